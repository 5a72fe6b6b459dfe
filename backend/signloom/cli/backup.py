"""The commands that back up the store and restore it."""

import os
from pathlib import Path

import click

from signloom.cli import options


@click.command()
@click.argument("place", type=click.Path())
@click.option("--keep", type=click.IntRange(1), help="Delete all but this many of the folder's backups.")
@options.data_dir
def backup(place: str, keep: int | None, data_dir: Path) -> None:
    """Copy the whole store, even while a server runs.

    That is the signs, their history and consent, the review queue and the keys.
    PLACE is a new file, or a folder (end a new one with /) in which the backup gets a dated name.
    """
    from signloom.glossary.backup import back_up

    path, store = Path(place), options.store(data_dir)
    is_folder = path.is_dir() or place.endswith(("/", os.sep))
    if keep and not is_folder:
        raise click.UsageError(f"--keep is for a folder of backups. To make one, write {place}/")
    (path if is_folder else path.parent).mkdir(mode=0o700, parents=True, exist_ok=True)
    click.echo(back_up(store.database, path, keep))


@click.command()
@click.argument("place", type=click.Path(exists=True, path_type=Path))
@options.data_dir
def restore(place: Path, data_dir: Path) -> None:
    """Replace the store with a backup, even while a server runs.

    PLACE is a backup, or a folder whose newest backup is taken. What the store held is kept as a snapshot.
    """
    from signloom.glossary import backup

    file = backup.newest(place)
    before = backup.restore(options.store(data_dir, create=True).database, file)
    click.echo(f"Restored {file}." + (f" To undo this, restore {before}" if before else ""))


COMMANDS = (backup, restore)
