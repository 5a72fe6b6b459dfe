"""The glosser that `--gloss-model` names."""

from pathlib import Path

from signloom.adapters.seq2seq.models import load_model
from signloom.adapters.seq2seq.usage import Model, rewritten
from signloom.adapters.seq2seq.words import MARKS, STOPS, sentences
from signloom.core.errors import InputError, TooLargeError
from signloom.core.gloss import Glossing, TextGlosser, canonical
from signloom.core.limits import MAX_TEXT_LENGTH
from signloom.glossary.glossary import Glossary
from signloom.language.glosser import Glosser
from signloom.language.planner import NETWORK_FILE
from signloom.language.typed import revise
from signloom.signing.spelling import spellable


class ModelGlosser:
    def __init__(self, model: Model, glossary: Glossary) -> None:
        self._model, self._glossary = model, glossary

    def gloss(self, text: str) -> Glossing:
        """A term that the glossary lacks is spelled. One in another script stays, to wait for its sign."""
        if len(text) > MAX_TEXT_LENGTH:
            raise TooLargeError(f"The text has {len(text):,} characters; the limit is {MAX_TEXT_LENGTH:,}.")
        parts = [part for part in sentences(text, self._model.usage.longest) if any(map(str.isalnum, part))]
        if not parts:
            raise InputError("The text has no words or numbers to sign.")
        gloss, now = " ".join(map(self._sentence, parts)), self._glossary.now()
        terms = {canonical(term.rstrip(MARKS)) for term in gloss.split()}
        signs = {
            term for term in terms if term in now or (any(map(str.isalpha, term)) and not spellable(term))
        }
        return revise(gloss, Glossing(()), signs)

    def _sentence(self, text: str) -> str:
        gloss = rewritten(self._model.translate(text)[0], self._model.usage.sign_rewrites)
        return gloss.rstrip("".join(STOPS)) + (" ?" if text.endswith(("?", "؟")) else " .")


def load_glosser(name: str, glossary: Glossary) -> TextGlosser:
    """A trained folder, a Hugging Face model's name or folder, or a cascade's TOML file."""
    if (Path(name) / NETWORK_FILE).is_file():
        return Glosser(glossary, Path(name))
    if (model := load_model(name, "--gloss-model")).usage.reads != "text":
        raise InputError(f"{name} reads gloss, not text. Give it to --english-model.")
    return ModelGlosser(model, glossary)
