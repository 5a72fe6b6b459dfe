"""The commands that manage recorded signs."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from signloom.cli import options
from signloom.cli.workers import workers

if TYPE_CHECKING:
    from signloom.core.spread import Workers
    from signloom.glossary.records import Hand
    from signloom.glossary.store import Store

Item = TypeVar("Item")


@click.group()
def glossary() -> None:
    """Import, export, review and withdraw recorded signs."""


@glossary.command("import")
@click.argument("source", type=click.Path(exists=True, path_type=Path))
@click.option("--variant", default="", help="A region or another label for the new takes.")
@click.option("--signer", default="", help="Who is in the takes, so that they can be erased together.")
@click.option("--hand", type=click.Choice(["left", "right"]), help="The dominant hand.  [default: as seen]")
@workers
@options.data_dir
@options.as_json
def import_signs(
    source: Path,
    variant: str,
    signer: str,
    hand: "Hand | None",
    workers: "Workers",
    data_dir: Path,
    as_json: bool,
) -> None:
    """Publish a folder of videos, .pose or .msgpack files named by gloss, WLASL's folder, or an export.

    Run it again to resume: what is already in the glossary is not read twice.
    """
    from signloom.recording.importing import Common, import_folder

    store = options.store(data_dir)
    report = import_folder(source, store, Common(variant, signer, hand), workers, _progress)
    if as_json:
        options.print_json(
            {"imported": report.imported, "present": report.present, "skipped": report.skipped}
        )
    else:
        for file, reason in report.skipped.items():
            click.echo(f"Skipped {file}: {reason}")
        click.echo(
            f"{report.imported} imported, {report.present} already there, {len(report.skipped)} skipped."
        )
    if not report.imported + report.present and report.skipped:
        raise click.exceptions.Exit(1)
    _learn(store)


@glossary.command()
@click.argument("folder", type=options.FOLDER)
@options.data_dir
def export(folder: Path, data_dir: Path) -> None:
    """Write every take as a .msgpack file, with an index from which import restores everything."""
    from signloom.glossary.archive import write_archive

    click.echo(f"{write_archive(options.store(data_dir), folder, _progress)} takes exported to {folder}.")


@glossary.command()
@options.data_dir
def learn(data_dir: Path) -> None:
    """Teach a new recogniser the recorded signs, so that the first reading after an upgrade need not wait."""
    _learn(options.store(data_dir))


@glossary.command("list")
@click.argument("query", default="")
@options.data_dir
@options.as_json
def list_signs(query: str, data_dir: Path, as_json: bool) -> None:
    """List the signs whose gloss or English holds QUERY."""
    from signloom.glossary import listing
    from signloom.glossary.glossary import Glossary

    now = Glossary.at(data_dir, options.database_url()).now()
    found = listing.search(now, query, limit=len(now))
    if as_json:
        options.print_json(found)
        return
    for word in found["words"]:
        click.echo(f"{word['name']}\t{word['origin']}\t{', '.join(word['english'])}")


@glossary.command()
@options.data_dir
@options.as_json
def waiting(data_dir: Path, as_json: bool) -> None:
    """List the takes that wait for review."""
    from signloom.glossary import listing

    takes = options.store(data_dir).takes.waiting()
    if as_json:
        options.print_json(listing.takes(takes))
        return
    for take in takes:
        click.echo(f"{take.id}\t{take.created_at:%Y-%m-%d %H:%M} UTC\t{take.offer.name}")


@glossary.command()
@click.argument("take_id")
@options.output(".mp4", ".gif", ".pose", ".msgpack")
@options.data_dir
def show(take_id: str, out: Path, data_dir: Path) -> None:
    """Write a take to a file, to watch it."""
    options.write_animation(options.store(data_dir).takes.animation(take_id), out)


@glossary.command()
@click.argument("take_id")
@click.argument("verdict", type=click.Choice(["approve", "reject"]))
@options.data_dir
def review(take_id: str, verdict: str, data_dir: Path) -> None:
    """Publish a waiting take, or delete it."""
    from signloom.glossary.keys import OWNER

    takes = options.store(data_dir).takes
    if verdict == "approve":
        takes.approve(take_id, OWNER)
    else:
        takes.reject(take_id)


@glossary.command()
@click.argument("name")
@options.data_dir
def withdraw(name: str, data_dir: Path) -> None:
    """Stop using a recorded sign. Its history stays."""
    from signloom.glossary.glossary import Glossary
    from signloom.glossary.keys import OWNER

    store = options.store(data_dir)
    store.editor.withdraw(Glossary(store).now().resolve(name), OWNER)


@glossary.command()
@click.argument("take_ids", nargs=-1)
@click.option("--signer", default="", help="Every take of the person with this name.")
@click.option("--key", "key_id", type=click.IntRange(1, 2**31 - 1), help="Every take saved with this key.")
@click.confirmation_option(prompt="Erased takes cannot be brought back. Go on?")
@options.data_dir
def erase(take_ids: tuple[str, ...], signer: str, key_id: int | None, data_dir: Path) -> None:
    """Remove takes for good, from the history too."""
    from signloom.glossary.takes import saved_by, with_ids

    if not (
        erased := options.store(data_dir).takes.erase(
            with_ids(take_ids) | saved_by(key_id=key_id, signer=signer)
        )
    ):
        raise click.ClickException("No take matches. Give takes' ids, --signer or --key.")
    click.echo(f"{erased} erased.")


def _learn(store: "Store") -> None:
    from signloom.glossary.glossary import Glossary
    from signloom.translator import Translator

    Translator(glossary=Glossary(store)).learn(lambda takes: _progress(takes, len(takes), "Learning"))


def _progress(items: Iterable[Item], total: int, what: str) -> Iterable[Item]:
    """A log gets a line every ten seconds."""
    from tqdm import tqdm

    pause = 0.1 if sys.stderr.isatty() else 10
    return tqdm(items, what, total, unit=" takes", delay=1, mininterval=pause, smoothing=0.02)
