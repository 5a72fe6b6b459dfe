"""Recipes: small TOML files that say what to train, and how.

A recipe's `task` names a folder of this package. That folder's `task` module has `train(run)`, and its
`evaluation` module has `evaluate(model, corpus, split)`, which scores what is served and needs no torch.
"""

import importlib
import shutil
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt, ValidationError

from signloom.core.errors import InputError, needs_extra
from signloom.core.paths import MODELS
from signloom.core.unpack import first_problem

if TYPE_CHECKING:
    from signloom.training.corpus import Corpus

RECIPE_FILE = "recipe.toml"
Scores = dict[str, dict[str, float]]  # test set -> measure -> figure


class Schedule(BaseModel):
    model_config = ConfigDict(extra="forbid")

    steps: PositiveInt = 1000
    learning_rate: PositiveFloat = 1e-3
    weight_decay: float = 0.01
    warm_up: float = 0.05  # share of the steps; a linear decay to zero fills the rest
    muon: bool = False  # orthogonalise the updates of hidden matrices, and leave the rest to AdamW
    mixed_precision: bool = True  # bf16, on a processor that has it
    check_every: PositiveInt = 500  # steps between validations and checkpoints
    seed: int = 0


class Recipe(BaseModel):
    model_config = ConfigDict(extra="forbid")

    task: str = Field(pattern=r"^[a-z_]+$")
    schedule: Schedule = Schedule()
    options: dict[str, Any] = {}  # the task's own


@dataclass(frozen=True)
class Run:
    recipe: Recipe
    corpus: "Corpus"
    out: Path
    max_steps: int | None = None  # stop here; the same command without it resumes


def find_recipe(name: str) -> Path:
    """The recipe file of a shipped model's name, a model folder or a path."""
    for path in (Path(name), Path(name) / RECIPE_FILE, MODELS / name / RECIPE_FILE):
        if path.is_file():
            return path
    shipped = ", ".join(sorted(path.parent.name for path in MODELS.glob(f"*/{RECIPE_FILE}")))
    raise InputError(f"There is no recipe or model called {name}. The shipped ones are {shipped}.")


def read_recipe(path: Path) -> Recipe:
    try:
        recipe = Recipe.model_validate(tomllib.loads(path.read_text("utf-8-sig")))
    except ValidationError as error:
        raise InputError(f"{path}: {first_problem(error)}.") from error
    except ValueError as error:
        raise InputError(f"{path} is not UTF-8 TOML: {error}.") from error
    if not (Path(__file__).parent / recipe.task / "task.py").exists():
        raise InputError(f"{path}: there is no task called {recipe.task}.")
    return recipe


def train(name: str, corpus: Path, out: Path, max_steps: int | None = None) -> None:
    path = find_recipe(name)
    recipe = read_recipe(path)
    with needs_extra("train"):
        from signloom.training.corpus import Corpus

        task = importlib.import_module(f"signloom.training.{recipe.task}.task")
    out.mkdir(parents=True, exist_ok=True)
    if path.resolve() != (out / RECIPE_FILE).resolve():
        shutil.copyfile(path, out / RECIPE_FILE)
    try:
        task.train(Run(recipe, Corpus(corpus), out, max_steps))
    except ValidationError as error:
        raise InputError(f"{path}: options.{first_problem(error)}.") from error


def evaluate(name: str, corpus: Path, split: str) -> Scores:
    path = find_recipe(name)
    with needs_extra("evaluate"):
        from signloom.training.corpus import Corpus

        evaluation = importlib.import_module(f"signloom.training.{read_recipe(path).task}.evaluation")
    return evaluation.evaluate(path.parent, Corpus(corpus), split)
