"""Recipes: small TOML files that say what to train, and how.

A recipe's `task` names a folder of this package. That folder's `task` module has `train(run)`, and its
`evaluation` module has `evaluate(exam)`, which scores what is served.
"""

import importlib
import os
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from signloom.core.errors import InputError, needs_extra
from signloom.core.paths import MODELS, RECIPE_FILE
from signloom.core.unpack import first_problem
from signloom.training.schedule import Schedule

if TYPE_CHECKING:
    from signloom.training.corpus import Corpus
    from signloom.training.scores import Answers

CHECKPOINT_FILE = "checkpoint.pt"
TRIAL_STEPS = 20
Scores = dict[str, dict[str, float]]  # test set -> measure -> figure
Results = Mapping[str, "Mapping[str, float | str] | Answers"]


class Recipe(BaseModel):
    model_config = ConfigDict(extra="forbid")

    task: str = Field(pattern=r"^[a-z][a-z0-9_]*$")
    schedule: Schedule = Schedule()
    options: dict[str, Any] = {}  # the task's own


@dataclass(frozen=True)
class Run:
    recipe: Recipe
    corpus: "Corpus"
    out: Path
    max_steps: int | None = None  # stop here; the same command without it resumes

    @property
    def is_trial(self) -> bool:
        """Whether it pauses so soon that it only shows that the recipe runs. Part of the data will do."""
        return self.max_steps is not None and self.max_steps < min(TRIAL_STEPS, self.recipe.schedule.steps)

    @property
    def rank(self) -> int:
        """This process's number under `torchrun`."""
        return int(os.environ.get("RANK", 0))

    @property
    def leads(self) -> bool:
        """Whether this is the process that writes the run's files."""
        return self.rank == 0


@dataclass(frozen=True)
class Exam:
    recipe: Recipe  # names the test sets
    model: Path  # answers them. In a comparison it may come from another recipe.
    corpus: "Corpus"
    split: str


def find_recipe(name: str) -> Path:
    """The recipe file of a path, a model folder, a shipped recipe's name or `NAME/small`."""
    for path in (Path(name), Path(name) / RECIPE_FILE, MODELS / name / RECIPE_FILE, MODELS / f"{name}.toml"):
        if path.is_file():
            return path
    shipped = ", ".join(sorted(path.parent.name for path in MODELS.glob(f"*/{RECIPE_FILE}")))
    raise InputError(f"There is no recipe or model called {name}. The shipped ones are {shipped}.")


def read_recipe(path: Path, changes: Sequence[str] = ()) -> Recipe:
    """Each change is like `schedule.steps=200`. A value that is not TOML is text."""
    try:
        tables = tomllib.loads(path.read_text("utf-8-sig"))
    except ValueError as error:
        raise InputError(f"{path} is not UTF-8 TOML: {error}.") from error
    for change in changes:
        _change(tables, change)
    with explained(path):
        recipe = Recipe.model_validate(tables)
    if not (Path(__file__).parent / recipe.task / "task.py").exists():
        raise InputError(f"{path}: there is no task called {recipe.task}.")
    return recipe


def write_recipe(recipe: Recipe, folder: Path) -> None:
    import tomli_w

    (folder / RECIPE_FILE).write_text(
        tomli_w.dumps(recipe.model_dump(exclude_unset=True, exclude_none=True)), "utf-8"
    )


def train(
    name: str, corpus: Path, out: Path, max_steps: int | None = None, changes: Sequence[str] = ()
) -> None:
    path = find_recipe(name)
    recipe = read_recipe(path, changes)
    if (out / CHECKPOINT_FILE).exists() and (out / RECIPE_FILE).exists():
        begun = read_recipe(out / RECIPE_FILE)
        if (begun.task, begun.options) != (recipe.task, recipe.options):
            raise InputError(f"{out} holds a run with another task or other options. Choose another --out.")
    with needs_extra("train"), explained(path, "options."):
        from signloom.training.corpus import Corpus

        task = importlib.import_module(f"signloom.training.{recipe.task}.task")
        out.mkdir(parents=True, exist_ok=True)
        run = Run(recipe, Corpus(corpus), out, max_steps)
        if run.leads and (changes or path.resolve() != (out / RECIPE_FILE).resolve()):
            write_recipe(recipe, out)
        task.train(run)


def evaluate(
    name: str, corpus: Path, split: str, against: str | None = None, changes: Sequence[str] = ()
) -> dict[str, dict[str, float | str]]:
    """Each test set's figures. `against` another model, also its figures, and the differences."""
    path, rival = find_recipe(name), against and find_recipe(against).parent
    recipe = read_recipe(path, changes)
    with needs_extra("evaluate"), explained(path, "options."):
        from signloom.training.corpus import Corpus
        from signloom.training.scores import Answers, difference

        examine = importlib.import_module(f"signloom.training.{recipe.task}.evaluation").evaluate
        ours = examine(exam := Exam(recipe, path.parent, Corpus(corpus), split))
        theirs = examine(replace(exam, model=rival)) if rival else {}
    scores = {}
    for test, result in ours.items():
        other = theirs.get(test)
        for title, each in {test: result, f"{test}: {against}": other}.items():
            if each is not None:
                scores[title] = each.scores() if isinstance(each, Answers) else dict(each)
        if isinstance(result, Answers) and isinstance(other, Answers):
            gains = difference(result, other).items()
            scores[f"{test}: difference [95% interval]"] = {measure: str(gain) for measure, gain in gains}
    return scores


def _change(tables: dict[str, Any], change: str) -> None:
    name, equals, text = change.partition("=")
    *outer, key = name.strip().split(".")
    if not equals or outer[:1] not in (["schedule"], ["options"]):
        raise InputError(f"--set takes schedule.NAME=VALUE or options.NAME=VALUE, and not {change}.")
    for part in outer:
        if not isinstance(tables := tables.setdefault(part, {}), dict):
            raise InputError(f"--set {change}: {part} is not a table.")
    tables[key] = text
    with suppress(tomllib.TOMLDecodeError):
        tables[key] = tomllib.loads(f"value = {text}")["value"]


@contextmanager
def explained(path: Path, table: str = "") -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise InputError(f"{path}: {table}{first_problem(error)}.") from error
