"""Word vectors to start from, so that a rare word is treated like the words that it resembles."""

import numpy as np

from signloom.core.animation import Floats
from signloom.language.vocabulary import Vocabulary
from signloom.training.grammar.parse import has_parser, load_parser


def word_vectors(vocabulary: Vocabulary, depth: int) -> Floats:
    """The parser's own vectors, cut to their `depth` strongest directions. With no parser they are zero."""
    vectors = np.zeros((len(vocabulary), depth), np.float32)
    if has_parser():
        full = np.array([load_parser().vocab.get_vector(word) for word in vocabulary.words])
        known = full.any(1)
        unit = full[known] / np.linalg.norm(full[known], axis=1, keepdims=True)
        unit -= unit.mean(0)
        reduced = unit @ np.linalg.eigh(unit.T @ unit)[1][:, -depth:]
        vectors[known] = reduced / reduced.std()
    return vectors
