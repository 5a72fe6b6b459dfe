"""A loaded Whisper, and what it writes for a sound."""

import json
import zlib
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from signloom.core.animation import Floats
from signloom.core.runtime import CompiledNetwork
from signloom.language.speech import acoustics
from signloom.language.speech.download import WEIGHTS
from signloom.language.speech.graphs import MOST_TOKENS, Whisper

LOUDEST = 0.5  # every piece is brought to this peak
# Whisper's own marks of a failed piece. Its makers retry such a piece; we would rather write nothing.
NO_SPEECH_CHANCE = 0.6
LEAST_MEAN_LOG_CHANCE = -1.0
MOST_COMPRESSION = 2.4


class Transcriber:
    def __init__(self, files: Mapping[str, Path]) -> None:
        config = json.loads(files["config.json"].read_bytes())
        rules = json.loads(files["generation_config.json"].read_bytes())
        sizes = ("d_model", "num_mel_bins", "encoder_layers", "decoder_layers")
        self._whisper = Whisper(partial(_tensor, files[WEIGHTS]), *(config[size] for size in sizes))
        self._decoder = CompiledNetwork(self._whisper.decoder())  # first, as it needs the most room to build
        self._encoder = CompiledNetwork(self._whisper.encoder())
        self._tokenizer = Tokenizer.from_file(str(files["tokenizer.json"]))
        task = (
            [rules["lang_to_id"]["<|en|>"], rules["task_to_id"]["transcribe"]]
            if "lang_to_id" in rules
            else []
        )
        self._prompt: list[int] = [rules["decoder_start_token_id"], *task, rules["no_timestamps_token_id"]]
        self._end: int = rules["eos_token_id"]  # the tokens above it are not text
        self._no_speech = self._prompt[-1] - 1
        self._suppressed = [token for token in rules["suppress_tokens"] if token < self._end]

    def transcribe(self, piece: Floats) -> str:
        """The English in up to 30 s of sound, or nothing when Whisper doubts that there is any."""
        mel = acoustics.spectrogram(piece * (LOUDEST / np.abs(piece).max()), self._whisper.bands)
        tokens, mean_log_chance = self._decode(self._encoder(mel[None])[0])
        text = self._tokenizer.decode(tokens).strip()
        loops = len(text.encode()) > MOST_COMPRESSION * len(zlib.compress(text.encode()))
        is_words = any(letter.isalnum() for letter in text)
        return text if is_words and mean_log_chance > LEAST_MEAN_LOG_CHANCE and not loops else ""

    def _decode(self, heard: Floats) -> tuple[list[int], float]:
        """Greedily."""
        tokens, log_chances = list(self._prompt), []
        past = np.zeros((self._whisper.decoder_layers, MOST_TOKENS, self._whisper.width), np.float32)
        for place in range(MOST_TOKENS):
            (logits,), past[:, place] = self._decoder(
                np.array([tokens[place]]), np.array([place]), past, heard
            )
            if place == 0 and np.exp(_log_chance(logits, self._no_speech)) > NO_SPEECH_CHANCE:
                return [], 0
            if place < len(self._prompt) - 1:
                continue
            logits[self._suppressed] = logits[self._end + 1 :] = -np.inf
            tokens.append(int(logits.argmax()))
            log_chances.append(_log_chance(logits, tokens[-1]))
            if tokens[-1] == self._end:
                break
        return tokens[len(self._prompt) :], float(np.mean(log_chances))


def _tensor(file: Path, name: str) -> NDArray[Any]:
    """The file is closed again, or all that was read of it would stay in memory."""
    with safe_open(file, "numpy") as weights:
        return weights.get_tensor(name)


def _log_chance(logits: Floats, token: int) -> float:
    shifted = logits - logits.max()
    return float(shifted[token] - np.log(np.exp(shifted).sum()))
