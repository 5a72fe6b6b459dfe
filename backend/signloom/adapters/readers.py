"""The reader that `--recogniser` names."""

import importlib
import tomllib
from pathlib import Path

from signloom.core.clip import Reader
from signloom.core.errors import SignloomError, needs_extra
from signloom.core.paths import RECIPE_FILE
from signloom.glossary.glossary import Glossary


def load_reader(folder: Path, glossary: Glossary) -> Reader:
    """A folder that `signloom train` made. Its recipe's task names the package here that serves it."""
    try:
        task = str(tomllib.loads((folder / RECIPE_FILE).read_text("utf-8-sig"))["task"])
        if task == "recogniser":
            from signloom.recognition.reader import LandmarkReader
            from signloom.recognition.recogniser import Recogniser

            return LandmarkReader(Recogniser(glossary, folder))
        if not task.isidentifier() or not (Path(__file__).parent / task / "reader.py").is_file():
            raise SignloomError(f"{folder} holds a model of the task {task}, which does not read signing.")
        with needs_extra("train"):
            return importlib.import_module(f"signloom.adapters.{task}.reader").load(folder)
    except (FileNotFoundError, tomllib.TOMLDecodeError, KeyError) as error:
        raise SignloomError(f"{folder} is not a folder that signloom train finished: {error}") from error
