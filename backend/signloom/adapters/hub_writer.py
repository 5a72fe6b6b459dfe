"""Gloss to English with a Hugging Face sequence-to-sequence model, such as NLLB-200."""

import threading
from collections.abc import Sequence
from typing import Any

from signloom.core.errors import SignloomError, needs_extra
from signloom.core.gloss import Face
from signloom.language.cues import spelled_word
from signloom.language.passage import write_passage

ENGLISH = "eng_Latn"  # NLLB's code. It has none for ASL, so a gloss goes in as English too.
BEAMS = 4
MAX_NEW_TOKENS = 96


def prompt(gloss: Sequence[str], face: Sequence[Face]) -> str:
    """A gloss as the model reads it. Pretrained vocabularies cut words in capitals to pieces."""
    words = [spelled_word(term).title() or term.lower() for term in gloss]
    return " ".join([*words, *(f"({marker})" for marker in face)])


def load_pretrained(name: str) -> tuple[Any, Any]:
    """The tokenizer and the model, from a hub name or a folder."""
    with needs_extra("train"):
        import torch
        from transformers import AutoModelForSeq2SeqLM, AutoTokenizer
    try:
        model = AutoModelForSeq2SeqLM.from_pretrained(name, dtype=torch.float32)
        tokenizer = AutoTokenizer.from_pretrained(name)
    except (OSError, ValueError) as error:
        reason = str(error).splitlines()[0]
        raise SignloomError(f"Cannot load {name} as a sequence-to-sequence model: {reason}") from error
    if ENGLISH in tokenizer.get_vocab():
        tokenizer.src_lang = tokenizer.tgt_lang = ENGLISH
        model.generation_config.forced_bos_token_id = tokenizer.convert_tokens_to_ids(ENGLISH)
    model.generation_config.max_length = None
    return tokenizer, model


class HubWriter:
    def __init__(self, name: str) -> None:
        self._tokenizer, self._model = load_pretrained(name)
        self._lock = threading.Lock()  # a fast tokenizer cannot be shared between threads

    def english(self, gloss: Sequence[str], face: Sequence[Face] = ()) -> str:
        return write_passage(gloss, face, self._sentence)

    def _sentence(self, gloss: Sequence[str], face: Sequence[Face]) -> str:
        with self._lock:
            inputs = self._tokenizer(prompt(gloss, face), return_tensors="pt", return_token_type_ids=False)
            written = self._model.generate(
                **inputs, num_beams=BEAMS, do_sample=False, max_new_tokens=MAX_NEW_TOKENS
            )
            return self._tokenizer.decode(written[0], skip_special_tokens=True).strip()
