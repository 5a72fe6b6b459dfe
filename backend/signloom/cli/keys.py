"""The commands that manage keys."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from signloom.cli import options

if TYPE_CHECKING:
    from signloom.glossary.keys import Role


@click.group()
def keys() -> None:
    """Manage who may change the glossary."""


@keys.command()
@click.argument("label")
@click.option("--role", type=click.Choice(["signer", "admin"]), default="signer")
@options.data_dir
def add(label: str, role: "Role", data_dir: Path) -> None:
    """Make a key and print it. Its owner signs in at /record#key=KEY."""
    click.echo(options.store(data_dir, create=True).keys.add(role, label))


@keys.command("list")
@options.data_dir
@options.as_json
def list_keys(data_dir: Path, as_json: bool) -> None:
    """List the valid keys."""
    valid = options.store(data_dir).keys.valid()
    if as_json:
        options.print_json({"keys": [asdict(key) for key in valid]})
        return
    for key in valid:
        click.echo(f"{key.id}\t{key.role}\t{key.label}")


@keys.command()
@click.argument("key_id", type=int)
@options.data_dir
def revoke(key_id: int, data_dir: Path) -> None:
    """Stop a key from working."""
    options.store(data_dir).keys.revoke(key_id)
