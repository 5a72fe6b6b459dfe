"""The commands that run and look after a server."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from signloom.cli import options

if TYPE_CHECKING:
    from signloom.glossary.keys import Role
    from signloom.glossary.store import Store


@click.command()
@options.setting("--host", default="127.0.0.1")
@options.setting("--port", type=click.IntRange(1, 65535), default=8000)
@options.setting(
    "--workers", type=click.IntRange(1), default=1, help="Processes. One keeps a few cores busy."
)
@options.setting(
    "--admin-key", help="An admin key to accept. Prefer the variable: other users can see flags."
)
@options.data_dir
@options.english_model
def serve(
    host: str, port: int, workers: int, admin_key: str | None, data_dir: Path, english_model: str | None
) -> None:
    """Serve the pages and the API."""
    from signloom.web import server
    from signloom.web.settings import Settings

    server.serve(Settings(data_dir, english_model, admin_key), host, port, workers)


@click.group()
def keys() -> None:
    """Manage who may change the glossary."""


@keys.command()
@click.argument("label")
@click.option("--role", type=click.Choice(["signer", "admin"]), default="signer")
@options.data_dir
def add(label: str, role: "Role", data_dir: Path) -> None:
    """Make a key and print it. Its owner signs in at /record#key=KEY."""
    click.echo(_store(data_dir).keys.add(role, label))


@keys.command("list")
@options.data_dir
def list_keys(data_dir: Path) -> None:
    """List the valid keys."""
    for key in _store(data_dir).keys.valid():
        click.echo(f"{key.id}\t{key.role}\t{key.label}")


@keys.command()
@click.argument("key_id", type=int)
@options.data_dir
def revoke(key_id: int, data_dir: Path) -> None:
    """Stop a key from working."""
    if not _store(data_dir).keys.revoke(key_id):
        raise click.ClickException(f"There is no valid key {key_id}.")


@click.group()
def glossary() -> None:
    """Review the signs that visitors record."""


@glossary.command()
@options.data_dir
def waiting(data_dir: Path) -> None:
    """List the takes that wait for review."""
    for take in _store(data_dir).waiting():
        click.echo(f"{take.id}\t{take.created_at:%Y-%m-%d %H:%M} UTC\t{take.name}")


@glossary.command()
@click.argument("take_id", type=int)
@options.output(".mp4", ".gif", ".pose", ".msgpack")
@options.data_dir
def show(take_id: int, out: Path, data_dir: Path) -> None:
    """Write a take to a file, to watch it."""
    options.write_animation(_store(data_dir).take(take_id), out)


@glossary.command()
@click.argument("take_id", type=int)
@click.argument("verdict", type=click.Choice(["approve", "reject"]))
@options.data_dir
def review(take_id: int, verdict: str, data_dir: Path) -> None:
    """Publish a waiting take, or delete it."""
    store = _store(data_dir)
    if not (store.approve if verdict == "approve" else store.reject)(take_id):
        raise click.ClickException(f"Take {take_id} is not waiting for review.")


def _store(data_dir: Path) -> "Store":
    from signloom.glossary.store import Store

    return Store(data_dir)


COMMANDS: list[click.Command] = [serve, keys, glossary]
