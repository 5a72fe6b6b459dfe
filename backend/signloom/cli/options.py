"""Options, files and progress bars that several commands share."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, cast

import click
from platformdirs import user_data_path

if TYPE_CHECKING:
    from signloom.core.animation import Animation
    from signloom.core.clip import Progress
    from signloom.glossary.store import Store
    from signloom.translator import Translator

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
DATABASE_URL = "signloom.database_url"


def setting(flag: str, **details: Any) -> Any:
    """An option that `SIGNLOOM_<FLAG>` can set too."""
    variable = "SIGNLOOM_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, envvar=variable, show_envvar=True, **details)


def output(*suffixes: str, required: bool = True) -> Any:
    def check(_: click.Context, __: click.Parameter, path: Path | None) -> Path | None:
        if path and path.suffix.lower() not in suffixes:
            raise click.BadParameter(f"the name must end in {', '.join(suffixes)}.")
        if path and not path.parent.is_dir():
            raise click.BadParameter(f"the folder {path.parent} does not exist.")
        return path

    kind = click.Path(dir_okay=False, path_type=Path)
    return click.option("-o", "--out", type=kind, required=required, callback=check, help=", ".join(suffixes))


def data_dir(command: Any) -> Any:
    """Where the store is. The command is given the folder, and `database_url()` gives the other setting."""

    def keep(context: click.Context, _: click.Parameter, url: str | None) -> None:
        context.meta[DATABASE_URL] = url

    url = setting(
        "--database-url",
        expose_value=False,
        callback=keep,
        help="PostgreSQL, in place of the data folder's store. Prefer the variable if it holds a password.",
    )
    folder = setting(
        "--data-dir", type=FOLDER, default=user_data_path("signloom"), help="Recorded signs and keys."
    )
    return folder(url(command))


recogniser = setting(
    "--recogniser",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A trained folder to read signing with.",
)
gloss_model = setting("--gloss-model", help="A trained folder to gloss text with.")
english_model = setting("--english-model", help="A Hugging Face name or a folder to write the English with.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print what the API returns.")


def database_url() -> str | None:
    return click.get_current_context().meta.get(DATABASE_URL)


def store(data_dir: Path) -> "Store":
    from signloom.glossary.store import Store

    opened = Store(data_dir, database_url())
    click.get_current_context().call_on_close(opened.close)
    return opened


def translator(data_dir: Path | None = None, **models: Any) -> "Translator":
    from signloom.glossary.glossary import Glossary
    from signloom.translator import Translator

    return Translator(glossary=Glossary.at(data_dir, database_url()), **models)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False))


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        with partial.open("wb") as file:
            yield file
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_animation(animation: "Animation", path: Path) -> None:
    from signloom.signing.export import Format, export

    with replacing(path) as file:
        export(animation, cast(Format, path.suffix.lower().removeprefix(".")), file)


@contextmanager
def video_progress(path: Path) -> Iterator["Progress"]:
    from tqdm import tqdm

    shape = "{l_bar}{bar}| {elapsed}<{remaining}"
    with tqdm(desc=path.name, total=1.0, bar_format=shape, delay=2, leave=False, disable=None) as bar:

        def show(done: float, total: float) -> None:
            bar.update(done / total - bar.n)

        yield show
