import gzip

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.animation import REST_LINE
from signloom.core.errors import InputError, TooLargeError
from signloom.core.gloss import Token
from signloom.core.unpack import unpack
from signloom.glossary.glossary import Glossary
from signloom.signing.body import FRAME_CM
from signloom.signing.joining import JOIN_SPEEDS
from signloom.signing.style import Style
from signloom.training.starter_signs.measures import bone_variation, fastest_fingertips

terms = st.sampled_from(sorted(Glossary().now().starters)) | st.sampled_from(
    ["fs-JAZZ", "42", "$7.25", "3RD"]
)
sentences = st.lists(terms, min_size=2, max_size=6)


def frames(animation, index):
    sign = animation.signs[index]
    return slice(round(sign.start * animation.fps), round(sign.end * animation.fps))


def hand(animation, point, side="right_hand"):
    """Centimetres towards the signer's right, up and forward, from between the shoulders."""
    middle = animation.measure("pose", [11, 12]).mean(1)
    return (middle - animation.measure(side, [point])[:, 0]) * FRAME_CM


def raised(animation):
    return hand(animation, 9)[:, 1] > -REST_LINE * 36


def brow_height(animation):
    brow, eye = animation.measure("face", [107, 133])[..., 1].T
    return (eye - brow) * FRAME_CM


@given(sentences)
def test_any_sentence_keeps_its_bones_and_has_no_jump(perform, glosses):
    animation = unpack(perform(*glosses).pack())
    assert [sign.gloss for sign in animation.signs] == glosses
    assert all(np.isfinite(part.xyz).all() for part in animation.parts.values())
    assert bone_variation(animation) < 0.02
    inside, between = fastest_fingertips(animation)
    assert between <= max(inside, JOIN_SPEEDS[0])


@given(sentences)
def test_a_left_handed_sentence_is_the_mirror_image(perform, glosses):
    right, left = perform(*glosses), perform(*glosses, left_handed=True)
    assert np.allclose(hand(left, 8, "left_hand") * (-1, 1, 1), hand(right, 8), atol=0.1)


def test_the_hands_rest_only_between_sentences(perform):
    one = perform("MOTHER", "FINISH", "HELP", "ME")
    two = perform("MOTHER", Token("FINISH", ends_sentence=True), "HELP", "ME")
    assert not raised(one)[[0, -1]].any()
    assert raised(one)[frames(one, 0).start : frames(one, 3).stop].all()
    gap = [animation.signs[2].start - animation.signs[1].end for animation in (one, two)]
    assert gap[0] < 0.5 < gap[1] - gap[0]
    assert hand(two, 0)[frames(two, 1).stop : frames(two, 2).start, 1].min() < -35


def test_a_second_of_signing_is_small(perform):
    animation = perform("TOMORROW", "MY", "MOTHER", "GO", "STORE", "fs-ZOE")
    assert len(gzip.compress(animation.pack())) / animation.seconds < 10_000


@pytest.mark.parametrize("verb", ["HELP", "GIVE", "ASK", "TELL", "SHOW", "SEND", "TEACH"])
def test_a_directional_verb_moves_from_who_acts_to_who_is_acted_on(perform, verb):
    def travel(agent, target):
        animation = perform(Token(verb, agent=agent, target=target))
        path = hand(animation, 9)[frames(animation, 0)]
        return path[-1] - path[0]

    assert travel("me", "you")[2] > 10
    assert travel("you", "me")[2] < -10
    assert travel("me", "ann")[0] > 10


def test_each_person_keeps_a_place(perform):
    animation = perform(*(Token("HE/SHE/IT", target=person) for person in ("ann", "bob", "ann")))
    ann, bob, again = (hand(animation, 8)[frames(animation, index)][-1, 0] for index in range(3))
    assert ann > 10 > -10 > bob
    assert again == pytest.approx(ann, abs=0.1)


@pytest.mark.parametrize(("face", "way"), [("wh", -1), ("yes-no", 1), ("topic", 1), ("condition", 1)])
def test_the_brows_carry_grammar_and_only_over_its_signs(perform, face, way):
    animation = perform("BOOK", "READ", Token("SCHOOL", face=(face,)))
    lift = brow_height(animation) - brow_height(animation)[0]
    assert np.median(lift[frames(animation, 2)]) * way > 0.8
    assert np.abs(lift[frames(animation, 0)]).max() < 0.1


def test_negation_shakes_the_head(perform):
    plain, denied = perform("UNDERSTAND", "BOOK"), perform(Token("UNDERSTAND", face=("negation",)), "BOOK")
    assert np.ptp(plain.measure("face", [1])[..., 0]) == 0
    turn = denied.measure("face", [1])[:, 0, 0] * FRAME_CM
    assert turn.min() < turn[0] - 2 < turn[0] + 2 < turn.max()


def test_a_sign_has_its_mouth_shape(perform):
    def opening(gloss):
        return np.ptp(perform(gloss).measure("face", [13, 14])[..., 1], axis=1).max() * FRAME_CM

    assert opening("BOOK") < 0.2 < 1.5 < opening("BIG")


@given(st.text("ABCDEFGHIKLMNOPQRSTUVWXY", min_size=2, max_size=12), st.floats(1, 8))
def test_spelling_is_steady_and_stays_beside_the_shoulder(perform, word, rate):
    animation = perform(f"fs-{word}", spelling_rate=rate)
    sign = animation.signs[0]
    assert sign.end - sign.start == pytest.approx(len(word) / rate, abs=0.5 / rate + 0.1)
    assert np.abs(hand(animation, 0)[frames(animation, 0), :2] - (25, 0)).max() < 10


def test_each_letter_is_held(perform):
    animation = perform("fs-CAB")
    steps = np.abs(np.diff(animation.measure("right_hand")[frames(animation, 0)], axis=0)).max((1, 2))
    holds = "".join(" -"[int(step < 1e-6)] for step in steps).split()
    assert len(holds) == 3
    assert min(map(len, holds)) >= 3


@pytest.mark.parametrize(("word", "point"), [("LL", 0), ("J", 20), ("Z", 8)])
def test_doubled_and_traced_letters_move(perform, word, point):
    animation = perform(f"fs-{word}")
    assert np.ptp(hand(animation, point)[frames(animation, 0), 0]) > 6


def test_a_gloss_with_no_sign_is_spelled(perform):
    assert np.array_equal(hand(perform("ZYZZYVA(bug)"), 8), hand(perform("fs-ZYZZYVA"), 8))


def test_another_variant_can_be_chosen(perform, signer):
    usual, other = (perform("BEFORE", variants={"BEFORE": variant}).pack() for variant in (1, 2))
    assert usual != other
    assert perform("BEFORE", variants={"BEFORE": 99}).pack() == usual
    assert signer.word("BEFORE", 2)
    assert signer.word("BEFORE", 99) is signer.word("NO-SUCH-SIGN") is None


@pytest.mark.parametrize(
    "style", [{"spelling_rate": 0}, {"spelling_rate": float("nan")}, {"variants": {"A": 0}}]
)
def test_a_bad_style_is_refused(style):
    with pytest.raises(InputError):
        Style(**style)


def test_a_passage_past_the_limit_is_refused(perform):
    with pytest.raises(TooLargeError, match="60 minutes"):
        perform(*["fs-ABCDEFGHIJKLMNOPQRST"] * 1000, spelling_rate=1)
