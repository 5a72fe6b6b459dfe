import numpy as np
import pytest

from signloom.core.animation import HAND_POINTS, Animation, Part
from signloom.core.reading import ReadSign
from signloom.recognition.markers import with_markers

FPS = 15
TIMES = np.arange(3 * FPS) / FPS  # a second of rest, and two signs of a second each
LAST = TIMES >= 2
FACE = {1: (0, 0), 234: (-5, 0), 454: (5, 0), 33: (-3, -2), 263: (3, -2), 105: (-2, -4), 334: (2, -4)}


def marked(glosses, turn=0, brows=1, covered=False):
    face = np.tile([(*place, 0.0) for place in FACE.values()], (len(TIMES), 1, 1))
    face[:, 0, 0] += 10 * turn * LAST
    face[LAST, 5:, 1] = -2 - 2 * brows
    parts = {"face": Part(tuple(FACE), (face / 100 + 0.5).astype("f4"))}
    if covered:
        parts["right_hand"] = Part(HAND_POINTS, np.full((len(TIMES), 21, 3), 0.5, "f4"))
    signs = [
        ReadSign(gloss, 1 + place, 2 + place, 0.9, True, ()) for place, gloss in enumerate(glosses.split())
    ]
    return with_markers(signs, Animation(FPS, 100, 100, len(TIMES), parts), 0)


def shake(size, per_second=2.5):
    return size * np.sin(2 * np.pi * per_second * TIMES)


def test_a_head_shake_negates_the_sign_under_it():
    signs = marked("ME UNDERSTAND", shake(0.1))
    assert "negation" in signs[1].face
    assert all(sign.sure for sign in signs)


def test_a_doubtful_shake_is_not_sure_unless_a_sign_negates_anyway():
    faint = shake(0.036)
    assert [(sign.face, sign.sure) for sign in marked("ME UNDERSTAND", faint)][1] == ((), False)
    assert all(sign.sure for sign in marked("ME DON'T-KNOW", faint))


@pytest.mark.parametrize("head", [{}, {"turn": shake(0.2, 0.5)}, {"turn": shake(0.1), "covered": True}])
def test_a_still_head_a_slow_turn_and_a_hand_over_the_nose_negate_nothing(head):
    assert [(sign.face, sign.sure) for sign in marked("ME UNDERSTAND", **head)] == [((), True)] * 2


@pytest.mark.parametrize(
    ("glosses", "brows", "face"),
    [
        ("YOU DEAF", 1.15, ("yes-no",)),
        ("YOU DEAF", 1, ()),
        ("ME HAPPY", 1.15, ()),
        ("STORE OPEN", 1.3, ("yes-no",)),
        ("NAME WHAT", 0.9, ("wh",)),
        ("NAME WHAT", 1.3, ()),
    ],
)
def test_the_brows_ask(glosses, brows, face):
    assert marked(glosses, brows=brows)[-1].face == face
