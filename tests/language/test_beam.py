from itertools import product

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from signloom.language.beam import search

END, CHOICES, STEPS = 0, 3, 4


def scores_after(choices, seed):
    return np.log(np.random.default_rng([seed, len(choices), *choices]).dirichlet(np.ones(CHOICES)))


@given(st.integers(0, 1000), st.sampled_from([0, 0.6, 1.5]))
def test_a_wide_beam_finds_what_trying_everything_does(seed, penalty):
    def merit(choices):
        steps = enumerate((*choices, END))
        return (
            sum(scores_after(choices[:at], seed)[choice] for at, choice in steps)
            / (len(choices) + 1) ** penalty
        )

    def advance(drafts):
        return np.array([scores_after(draft.choices, seed) for draft in drafts])

    every = [choices for length in range(STEPS) for choices in product(range(1, CHOICES), repeat=length)]
    found = search(advance, END, STEPS, width=100, length_penalty=penalty, keep=3)
    assert [draft.choices for draft in found] == sorted(every, key=merit, reverse=True)[:3]


def test_a_sentence_that_never_ends_is_cut_short():
    (draft,) = search(lambda drafts: np.array([[-np.inf, -1, -2]] * len(drafts)), END, STEPS)
    assert draft.choices == (1,) * STEPS
