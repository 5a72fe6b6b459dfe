"""A masked language model's guesses at a blank."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import torch
from torch import Tensor
from tqdm import tqdm

from signloom.adapters.seq2seq.hub import load_pretrained
from signloom.training.devices import device, half_format
from signloom.training.sampling import evenly

AT_ONCE = 64  # sentences
GUESSES = 60  # of each kind


class MaskedModel:
    def __init__(self, name: str) -> None:
        self._tokenizer, model = load_pretrained(name, "MaskedLM", "options.augment.masked_model")
        self._model = model.to(device(), half_format())
        self.mask: str = self._tokenizer.mask_token
        self._word = cache(self._whole_word)

    def fill(self, texts: Sequence[str], listed: Sequence[str]) -> Iterator[tuple[list[str], list[str]]]:
        """For the blank of each text: the likeliest of the `listed` words, and of the model's own.

        A listed word is scored by how much likelier its tokens are at this blank than at others. Without
        that, the same few short words would fill every blank.
        """
        if not texts:
            return
        pieces = self._tokenizer(
            [f" {word}" for word in listed], add_special_tokens=False, padding=True, return_tensors="pt"
        )
        weights = pieces.attention_mask / pieces.attention_mask.sum(1, keepdim=True)
        usual = self._scores(evenly(texts, AT_ONCE)).mean(0)
        for start in tqdm(range(0, len(texts), AT_ONCE), desc="Filling blanks", leave=False, disable=None):
            scores = self._scores(texts[start : start + AT_ONCE])
            ranks = (_best(((scores - usual)[:, pieces.input_ids] * weights).sum(-1)), _best(scores))
            for known, tokens in zip(*ranks, strict=True):
                yield [listed[index] for index in known], list(filter(None, map(self._word, tokens)))

    @torch.no_grad()
    def _scores(self, texts: Sequence[str]) -> Tensor:
        batch = self._tokenizer(list(texts), padding=True, truncation=True, return_tensors="pt").to(device())
        blanks = (batch.input_ids == self._tokenizer.mask_token_id).int().argmax(1)

        # Scoring the whole vocabulary at every place would cost more than the rest of the model.
        def only_the_blanks(_: object, __: object, output: Any) -> None:
            output.last_hidden_state = output.last_hidden_state[range(len(texts)), blanks, None]

        with self._model.base_model.register_forward_hook(only_the_blanks):
            return self._model(**batch).logits[:, 0].float().log_softmax(-1).cpu()

    def _whole_word(self, token: int) -> str:
        word = self._tokenizer.decode([token]).strip()
        is_whole = word.isalpha() and self._tokenizer.encode(f" {word}", add_special_tokens=False) == [token]
        return word if is_whole else ""


def _best(scores: Tensor) -> list[list[int]]:
    return scores.topk(min(GUESSES, scores.shape[1])).indices.tolist()
