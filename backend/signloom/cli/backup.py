"""The commands that back up the store and restore it."""

import os
from pathlib import Path

import click

from signloom.cli import options
from signloom.core.paths import STORE_FILE


@click.command()
@click.argument("place", type=click.Path())
@click.option("--keep", type=click.IntRange(1), help="Delete all but this many of the folder's backups.")
@options.data_dir
def backup(place: str, keep: int | None, data_dir: Path) -> None:
    """Copy the signs, their history and consent, the review queue and the keys, even while a server runs.

    PLACE is a new file, or a folder (end a new one with /) in which the backup gets a dated name.
    """
    from signloom.glossary.backup import back_up

    if not options.database_url() and not (data_dir / STORE_FILE).exists():
        raise click.ClickException(f"{data_dir} holds no glossary to back up. Check --data-dir.")
    folder = Path(place) if place.endswith(("/", os.sep)) else Path(place).parent
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    click.echo(back_up(options.store(data_dir).database, Path(place), keep))


@click.command()
@click.argument("place", type=click.Path(exists=True, path_type=Path))
@options.data_dir
def restore(place: Path, data_dir: Path) -> None:
    """Put a backup in the place of all that the store holds, even while a server runs.

    PLACE is a backup, or a folder whose newest backup is taken. What the store held is kept as a snapshot.
    """
    from signloom.glossary import backup

    file = backup.newest(place)
    before = backup.restore(options.store(data_dir).database, file)
    click.echo(f"Restored {file}." + (f" To undo this, restore {before}" if before else ""))


COMMANDS = (backup, restore)
