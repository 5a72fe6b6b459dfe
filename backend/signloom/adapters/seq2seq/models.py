"""The model that a name stands for: a trained folder, a hub name, or a cascade of them."""

import tomllib
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from signloom.adapters.seq2seq.hub import HubModel
from signloom.adapters.seq2seq.scratch import LEXICON_FILE, ScratchModel
from signloom.adapters.seq2seq.usage import USAGE_FILE, Asking, Model, Usage
from signloom.core.errors import InputError
from signloom.core.paths import RECIPE_FILE
from signloom.core.unpack import first_problem


class Link(Asking):
    """A stage of a cascade. What it leaves unsaid is as the model was trained."""

    model: str = Field(min_length=1)


class _CascadeFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    stage: list[Link] = Field(min_length=1)


class Cascade:
    """Each model translates the best of the one before."""

    def __init__(self, links: Sequence[Link], setting: str) -> None:
        self._models = [load_link(link, setting) for link in links]
        last = self._models[-1].usage
        self.usage = self._models[0].usage.model_copy(
            update=last.model_dump(include={"writes", "sign_rewrites", "lost_letters"})
        )

    def translate(self, source: str, count: int = 1) -> list[str]:
        for model in self._models[:-1]:
            (source,) = model.translate(source)
        return self._models[-1].translate(source, count)


def load_model(name: str, setting: str) -> Model:
    """`setting` is where the name was given, for the errors."""
    if not name.lower().endswith(".toml"):
        return load_link(Link(model=name), setting)
    path = Path(name)
    try:
        links = _CascadeFile.model_validate(tomllib.loads(path.read_text("utf-8-sig"))).stage
    except ValidationError as error:
        raise InputError(f"{path} is not a cascade: {first_problem(error)}.") from error
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read the cascade {path}: {error}.") from error
    for link in links:
        if (beside := path.parent / link.model).is_dir():
            link.model = str(beside)
    return Cascade(links, f"each stage of {path}")


def load_link(link: Link, setting: str) -> Model:
    folder, usage = Path(link.model), Usage()
    if (folder / USAGE_FILE).is_file():
        try:
            usage = Usage.model_validate_json((folder / USAGE_FILE).read_text("utf-8-sig"))
        except ValidationError as error:
            raise InputError(f"{folder / USAGE_FILE}: {first_problem(error)}.") from error
    elif (folder / RECIPE_FILE).is_file():
        raise InputError(f"{folder} holds no finished text model that {setting} can serve.")
    usage = usage.model_copy(update=link.model_dump(exclude_unset=True, exclude={"model"}))
    if (folder / LEXICON_FILE).is_file():
        return ScratchModel(folder, usage)
    return HubModel(link.model, usage, setting)
