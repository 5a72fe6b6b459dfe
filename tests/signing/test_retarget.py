from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from signloom.core.animation import Part
from signloom.glossary.inventory import inventory
from signloom.signing.figure import is_generated
from signloom.signing.geometry import length
from signloom.signing.retarget import retarget_take
from signloom.signing.signer import alone
from signloom.signing.skeleton import TIPS, hand_points
from signloom.signing.starter import starter
from signloom.training.corpus import Corpus
from signloom.training.starter_signs.measures import bone_variation


def filmed(animation, zoom=1.0, shift=0.0):
    """From further away, and off centre."""
    moved = np.array([shift, shift, 0], np.float32)
    parts = {name: Part(part.points, part.xyz * zoom + moved) for name, part in animation.parts.items()}
    return replace(animation, parts=parts)


def tips(motion):
    return hand_points(motion.poses)[:, 0][:, TIPS, :2]


@settings(max_examples=25)
@given(
    st.sampled_from(["MOTHER", "NAME", "WHERE", "PLEASE"]),
    st.floats(0.4, 1),
    st.floats(0, 0.2),
    st.booleans(),
)
def test_a_take_is_the_same_sign_from_any_distance_and_with_either_hand(name, zoom, shift, left_handed):
    signed = starter(inventory()[name][0])
    moved = retarget_take(filmed(alone(signed, left_handed), zoom, shift), left_handed)
    assert moved.hands == signed.hands
    gaps = length(tips(signed)[:, None] - tips(moved)).mean(2)
    assert np.median(gaps.min(1)) < 3
    assert np.median(gaps.min(0)) < 3


def test_a_take_with_no_hands_has_no_motion(signer):
    animation = signer.word("BOOK")
    assert signer.preview(replace(animation, parts={"pose": animation.parts["pose"]}), False) is None


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_take_of_a_few_frames_is_still_signed(signer, count):
    preview = signer.preview(signer.word("BOOK").cut(15, 15 + count), False)
    assert np.isfinite(preview.measure("right_hand")).all()


def test_real_takes_land_on_the_figures_body(corpus, signer):
    for take in Corpus(corpus).takes("wlasl-body")[::100]:
        preview = signer.preview(take.animation, False)
        assert is_generated(preview)
        assert not is_generated(take.animation)
        assert bone_variation(preview) < 0.02
