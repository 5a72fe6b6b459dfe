"""The writer that `--english-model` names."""

from pathlib import Path

from signloom.adapters.hub_writer import HubWriter
from signloom.language.stage import SETTINGS_FILE
from signloom.language.writer import EnglishWriter, Writer


def load_writer(name: str) -> EnglishWriter:
    """A folder trained by the `gloss-to-english` recipe, or else a Hugging Face model's name or folder."""
    return Writer(Path(name)) if (Path(name) / SETTINGS_FILE).is_file() else HubWriter(name)
