"""The command that runs a server."""

from typing import Any

import click

from signloom.cli import options
from signloom.cli.sign import speech_model
from signloom.core.limits import MAX_REQUESTS_A_MINUTE


@click.command()
@options.setting(
    "--host", help="Where to listen: 127.0.0.1 unless given, and with --lan the local network too."
)
@options.setting("--lan", is_flag=True, help="Serve phones on this network over HTTPS, and show a QR code.")
@options.setting("--port", type=click.IntRange(1, 65535), default=8000)
@options.setting(
    "--workers", type=click.IntRange(1), default=1, help="Processes. One keeps a few cores busy."
)
@options.setting(
    "--admin-key", help="An admin key to accept. Prefer the variable: other users can see flags."
)
@options.setting("--require-key", is_flag=True, help="Let only key holders translate and read the glossary.")
@options.setting("--count-spelled", is_flag=True, help="Keep a count of the words that are fingerspelled.")
@options.setting(
    "--rate-limit",
    type=click.IntRange(0),
    default=MAX_REQUESTS_A_MINUTE,
    help="API requests a minute from one address, for each worker. 0 is no limit.",
)
@options.setting(
    "--proxies",
    type=click.IntRange(0),
    default=0,
    help="How many proxies in front add to X-Forwarded-For. With 0 that header is ignored.",
)
@options.setting("--public-url", help="Where people reach it through a proxy, for the first sign-in link.")
@options.data_dir
@options.recogniser
@options.gloss_model
@options.english_model
@speech_model
def serve(host: str | None, lan: bool, port: int, workers: int, **settings: Any) -> None:
    """Serve the pages and the API."""
    from signloom.web import server
    from signloom.web.settings import Settings

    server.serve(Settings(database_url=options.database_url(), **settings), host, port, workers, on_lan=lan)
