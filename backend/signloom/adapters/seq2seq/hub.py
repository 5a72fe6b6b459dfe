"""Hugging Face's sequence-to-sequence models, such as NLLB-200, AraT5 and mT5."""

import threading
from typing import Any

from signloom.adapters.seq2seq.usage import Asking, Usage
from signloom.core.errors import SignloomError, needs_extra

ENGLISH = "eng_Latn"  # NLLB's code. It has none for a sign language, so a gloss takes its spoken language's.
LONGEST = 256  # tokens


def load_pretrained(name: str, kind: str, setting: str) -> tuple[Any, Any]:
    """The tokenizer and the `kind` of model at a hub name or a folder, which `setting` gave."""
    with needs_extra("train"):
        import torch
        import transformers
    try:
        loader = getattr(transformers, f"AutoModelFor{kind}")
        model = loader.from_pretrained(
            name, dtype=torch.float32, use_safetensors=True, trust_remote_code=False
        )
        return transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False), model
    except (OSError, ValueError) as error:
        reason = str(error).splitlines()[0].rstrip(".")
        raise SignloomError(
            f"Cannot load {name}: {reason}. Give {setting} a model that can be downloaded, or a folder."
        ) from error


def load_translating(name: str, asking: Asking, setting: str) -> tuple[Any, Any]:
    """A tokenizer and a model, set to the languages that are asked for."""
    tokenizer, model = load_pretrained(name, "Seq2SeqLM", setting)
    model.generation_config.max_length = None
    if hasattr(tokenizer, "src_lang"):
        codes, known = (
            (asking.source_language or ENGLISH, asking.target_language or ENGLISH),
            tokenizer.get_vocab(),
        )
        if unknown := [code for code in codes if code not in known and f"__{code}__" not in known]:
            raise SignloomError(
                f"{name} has no language {unknown[0]}. Set source_language and target_language."
            )
        tokenizer.src_lang, tokenizer.tgt_lang = codes
        # The model must be made to start with the code, wherever a target does.
        if (first := tokenizer(text_target="").input_ids[0]) != tokenizer.eos_token_id:
            model.generation_config.forced_bos_token_id = first
    return tokenizer, model


class HubModel:
    def __init__(self, name: str, usage: Usage, setting: str) -> None:
        self.usage = usage
        self._tokenizer, self._model = load_translating(name, usage, setting)
        self._lock = threading.Lock()  # a fast tokenizer cannot be shared between threads

    def translate(self, source: str, count: int = 1) -> list[str]:
        usage, beams = self.usage, max(self.usage.beams, count)
        with self._lock:
            inputs = self._tokenizer(
                usage.prompt + usage.prepared(source), return_tensors="pt", return_token_type_ids=False
            )
            written = self._model.generate(
                **inputs,
                num_beams=beams,
                num_return_sequences=count,
                do_sample=False,
                max_new_tokens=min(LONGEST, 3 * inputs.input_ids.shape[1] + 20),
                **({"length_penalty": usage.length_penalty} if beams > 1 else {}),
            )
            return [text.strip() for text in self._tokenizer.batch_decode(written, skip_special_tokens=True)]
