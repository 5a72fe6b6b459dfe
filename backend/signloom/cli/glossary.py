"""The commands that manage recorded signs."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from signloom.cli import options, output
from signloom.cli.workers import workers

if TYPE_CHECKING:
    from signloom.core.spread import Workers
    from signloom.glossary.records import Hand
    from signloom.glossary.store import Store


@click.group()
def glossary() -> None:
    """Import, export, review and withdraw recorded signs."""


@glossary.command("import")
@click.argument("source", type=click.Path(exists=True, path_type=Path))
@click.option("--variant", default="", help="A region or another label for the new takes.")
@click.option("--signer", default="", help="Who is in the takes, so that they can be erased together.")
@click.option("--hand", type=click.Choice(["left", "right"]), help="The dominant hand.  [default: as seen]")
@click.option("--by-folder", is_flag=True, help="Name each take after its folder, as in cat/1.mp4.")
@workers
@options.data_dir
@options.as_json
def import_signs(
    source: Path,
    variant: str,
    signer: str,
    hand: "Hand | None",
    by_folder: bool,
    workers: "Workers",
    data_dir: Path,
    as_json: bool,
) -> None:
    """Publish a folder of recordings.

    SOURCE holds videos, .pose or .msgpack files named by gloss, or it is WLASL's folder or an export.
    Run it again to resume: what is already in the glossary is not read twice.
    """
    from signloom.recording.importing import Common, import_folder

    store, common = options.store(data_dir, create=True), Common(variant, signer, hand, by_folder)
    report = import_folder(source, store, common, workers, output.takes_progress)
    if as_json:
        options.print_json(asdict(report))
    else:
        for file, reason in report.skipped.items():
            click.echo(f"Skipped {file}: {reason}")
        if report.new:
            click.echo(f"New signs: {' '.join(report.new)}")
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
    """Write every take to a folder.

    Each is a .msgpack file, and from their index import restores the history too.
    """
    from signloom.glossary.archive import write_archive

    count = write_archive(options.store(data_dir), folder, output.takes_progress)
    click.echo(f"{count} takes exported to {folder}.")


@glossary.command()
@options.data_dir
def learn(data_dir: Path) -> None:
    """Teach a new recogniser the recorded signs. The first reading after an upgrade then need not wait."""
    _learn(options.store(data_dir))


@glossary.command("list")
@click.argument("query", default="")
@options.data_dir
@options.as_json
def list_signs(query: str, data_dir: Path, as_json: bool) -> None:
    """List the signs whose gloss or English holds QUERY."""
    from signloom.glossary import listing

    now = options.glossary(data_dir).now()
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
        offer, saved = take.offer, f"{take.created_at:%Y-%m-%d %H:%M} UTC"
        consent = "consent given" if offer.consent else "no consent"
        click.echo(f"{take.id}\t{saved}\t{offer.name}\t{consent}\t{offer.signer}")


@glossary.command()
@click.argument("take_id")
@options.out(".mp4", ".gif", ".pose", ".msgpack")
@options.data_dir
def show(take_id: str, out: Path, data_dir: Path) -> None:
    """Write a take to a file, to watch it."""
    output.write_animation(options.store(data_dir).takes.animation(take_id), out)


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
@click.option("--yes", is_flag=True, help="Do not ask first.")
@options.data_dir
def erase(take_ids: tuple[str, ...], signer: str, key_id: int | None, yes: bool, data_dir: Path) -> None:
    """Remove takes for good, from the history too."""
    from signloom.glossary.takes import saved_by, with_ids

    takes, chosen = options.store(data_dir).takes, with_ids(take_ids) | saved_by(key_id=key_id, signer=signer)
    found = takes.find(chosen)
    if unknown := set(take_ids) - {take.id for take in found}:
        raise click.ClickException(f"There is no take {min(unknown)}. Nothing was erased.")
    if not found:
        raise click.ClickException("No take matches. Give takes' ids, --signer or --key.")
    if not yes:
        click.echo(f"Takes to erase: {' '.join(take.offer.name for take in found)}")
        click.confirm("They cannot be brought back. Go on?", abort=True)
    click.echo(f"{takes.erase(chosen)} erased.")


def _learn(store: "Store") -> None:
    from signloom.glossary.glossary import Glossary
    from signloom.translator import Translator

    Translator(glossary=Glossary(store)).learn(
        lambda takes: output.takes_progress(takes, len(takes), "Learning")
    )
