"""The writer that `--english-model` names."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from signloom.adapters.seq2seq.models import load_model
from signloom.adapters.seq2seq.usage import USAGE_FILE, Model, asl_source
from signloom.adapters.seq2seq.words import denies, sentences, source_words
from signloom.core.errors import InputError
from signloom.core.gloss import Face
from signloom.language.passage import checked_signs, write_passage
from signloom.language.stage import SETTINGS_FILE
from signloom.language.writer import EnglishWriter, Writer


class ModelWriter:
    def __init__(self, model: Model) -> None:
        self._model = model

    def english(self, gloss: Sequence[str], face: Sequence[Face] = ()) -> str:
        """A model of a table's gloss has never seen a face, and ASL's dictionary is not its language's."""
        if self._model.usage.reads != "gloss":
            return write_passage(gloss, face, self._asl_sentence)
        usage = self._model.usage
        parts = sentences(
            " ".join(usage.spellings.get(term, term) for term in checked_signs(gloss)), usage.longest
        )
        return " ".join(map(self._table_sentence, parts))

    def _asl_sentence(self, gloss: Sequence[str], face: Sequence[Face]) -> str:
        """The best that neither drops nor adds a negation. With none, the shipped writer's, which cannot."""
        denied = "negation" in face or denies(" ".join(gloss))
        faithful = (text for text in self._drafts(asl_source(gloss, face)) if denies(text) == denied)
        return next(faithful, "") or self._shipped.english(gloss, face)

    def _table_sentence(self, gloss: str) -> str:
        """The best that keeps a negation. With none, the signs themselves, since they may not be ASL's."""
        usual = self._model.usage.usual
        own = {word.lower() for term in gloss.lower().split() if denies(term) for word in usual.get(term, ())}
        faithful = (
            text
            for text in self._drafts(gloss)
            if not denies(gloss) or denies(text) or not own.isdisjoint(source_words(text))
        )
        return next(faithful, gloss)

    def _drafts(self, source: str) -> list[str]:
        return self._model.translate(source, self._model.usage.beams)

    @cached_property
    def _shipped(self) -> Writer:
        return Writer()


def load_writer(name: str) -> EnglishWriter:
    """A trained folder, a Hugging Face model's name or folder, or a cascade's TOML file."""
    if (Path(name) / SETTINGS_FILE).is_file() and not (Path(name) / USAGE_FILE).is_file():
        return Writer(Path(name))
    if (model := load_model(name, "--english-model")).usage.writes == "gloss":
        raise InputError(f"{name} writes gloss, not text. Give it to --gloss-model.")
    return ModelWriter(model)
