"""Options that several commands share, and what they open."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from platformdirs import user_data_path

from signloom.core.paths import STORE_FILE

if TYPE_CHECKING:
    from signloom.glossary.glossary import Glossary
    from signloom.glossary.store import Store
    from signloom.translator import Translator

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
DATABASE_URL = "signloom.database_url"


def setting(flag: str, **details: Any) -> Any:
    """An option that `SIGNLOOM_<FLAG>` can set too."""
    variable = "SIGNLOOM_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, envvar=variable, show_envvar=True, **details)


def out(*suffixes: str, required: bool = True) -> Any:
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


def store(data_dir: Path, *, create: bool = False) -> "Store":
    """Only a command that adds to a store makes one, so that a misspelled folder is not taken as empty."""
    from signloom.glossary.store import Store

    if not (create or database_url() or (data_dir / STORE_FILE).exists()):
        raise click.ClickException(f"{data_dir} holds no glossary. Check --data-dir.")
    opened = Store(data_dir, database_url())
    click.get_current_context().call_on_close(opened.close)
    return opened


def glossary(data_dir: Path) -> "Glossary":
    from signloom.glossary.glossary import Glossary

    opened = Glossary.at(data_dir, database_url())
    source = click.get_current_context().get_parameter_source("data_dir")
    if not opened.store and source is click.core.ParameterSource.COMMANDLINE:
        click.echo(f"{data_dir} holds no glossary, so only the starter signs are used.", err=True)
    return opened


def translator(data_dir: Path | None = None, **models: Any) -> "Translator":
    from signloom.translator import Translator

    return Translator(glossary=glossary(data_dir) if data_dir else None, **models)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False))
