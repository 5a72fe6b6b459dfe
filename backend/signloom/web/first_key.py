"""The sign-in link of a new server's admin."""

import os
import sys
from pathlib import Path

LINK_FILE = "sign-in-link.txt"


def sign_in_link(url: str, secret: str) -> str:
    """The key is in the fragment, which browsers do not send and so no log holds."""
    return f"{url.rstrip('/')}/record#key={secret}"


def offer(link: str, data_dir: Path) -> None:
    """Show the link to a person, but never to a log."""
    if sys.stdout.isatty():
        print(f"Open this link to sign in as the admin. It is shown only once.\n\n  {link}\n", flush=True)
        return
    path = data_dir / LINK_FILE
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    with open(path, "x", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        print(link, file=file)
    print(f"The admin's sign-in link is in {path}", flush=True)
