import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.errors import InputError
from signloom.signing.handshapes import body_places, handshapes, numbers
from signloom.signing.notation import Description, construct
from signloom.signing.skeleton import MIRROR, hand_points
from signloom.training.starter_signs.samples import stroke_count

shapes = st.sampled_from(sorted(handshapes()))
facings = st.sampled_from(["up/back", "up-in/forward", "in-forward/down", "forward/up", "down/back"])


@given(shapes, facings, st.sampled_from(sorted(body_places())))
def test_the_named_part_lands_on_the_named_place(shape, facing, place):
    points = hand_points(construct(Description("X", f"{shape} {facing} index@{place} up3")).poses)
    assert np.allclose(points[-1, 0, 8], body_places()[place] + (0, 3, 0), atol=0.01)


@given(shapes, facings)
def test_the_hands_meet(shape, facing):
    sign = Description("X", f"{shape} {facing} thumb@weak-pinky", f"{shape} up/in palm@centre")
    strong, weak = hand_points(construct(sign).poses)[-1]
    assert np.allclose(strong[4], weak[20] * MIRROR, atol=0.01)


@pytest.mark.parametrize(("movement", "strokes"), [("", 1), ("twice", 3), ("thrice", 5)])
def test_a_movement_repeats(movement, strokes):
    sign = Description("X", "S up/forward palm@front > down8", "", movement)
    assert stroke_count(hand_points(construct(sign).poses)) == strokes


@pytest.mark.parametrize(
    ("steps", "movement", "cause"),
    [
        ("fist up/back", "", '"fist"'),
        ("S up/back palm@knee", "", '"knee"'),
        ("S up/back", "wobble", '"wobble"'),
        ("S up/down", "", "along the fingers"),
    ],
)
def test_a_faulty_description_is_explained(steps, movement, cause):
    with pytest.raises(InputError, match=cause):
        construct(Description("X", steps, "", movement))


def test_cells_take_decimal_commas_and_name_their_faults():
    assert numbers("1,5 -2 0.25", 3, "here").tolist() == [1.5, -2, 0.25]
    for cell in ("1 2", "1 2 nan", "1 2 n/a"):
        with pytest.raises(InputError, match=r"here: .* 3 numbers"):
            numbers(cell, 3, "here")
