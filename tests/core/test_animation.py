import contextlib

import msgpack
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from recordings import waving

from signloom.core.animation import UNITS, Animation, Part, Span
from signloom.core.clip import Sighting, animation_of
from signloom.core.errors import InputError, TooLargeError
from signloom.core.unpack import unpack

PACKED = waving([1] * 4).pack()


def changed(**fields):
    return msgpack.packb(msgpack.unpackb(PACKED) | fields)


@given(arrays("f4", (3, 2, 3), elements=st.floats(-7, 7, width=32) | st.just(np.nan)))
def test_an_animation_survives_packing_to_within_a_step(xyz):
    signs = (Span("HELLO", 0.0, 0.1),)
    back = unpack(Animation(30, 640, 480, 3, {"face": Part((4, 61), xyz)}, signs).pack())
    assert (back.fps, back.width, back.height, back.signs) == (30, 640, 480, signs)
    np.testing.assert_allclose(back.parts["face"].xyz, xyz, atol=0.51 / UNITS)


def test_the_bytes_are_as_documented():
    xyz = np.array([[[0.5, np.nan, -1]]], "f4")
    document = msgpack.unpackb(Animation(25, 4, 3, 1, {"pose": Part((0,), xyz)}).pack())
    assert document["parts"]["pose"] == {"points": [0], "xyz": b"\x00\x08\x00\x80\x00\xf0"}


def test_unknown_keys_and_parts_are_ignored():
    assert unpack(changed(note="hi", parts={"tail": 3}, signs=None)).parts == {}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (PACKED[:50], "cut short"),
        (msgpack.packb([1]), "map"),
        (changed(version=2), "version 2"),
        (changed(fps=0), "fps"),
        (changed(fps=float("nan")), "fps"),
        (changed(frames=5), "bytes"),
        (changed(parts={"pose": {"points": [40], "xyz": b""}}), "below 33"),
    ],
)
def test_a_bad_animation_names_its_fault(data, cause):
    with pytest.raises(InputError, match=cause):
        unpack(data)


def test_a_small_file_cannot_claim_endless_frames():
    with pytest.raises(TooLargeError):
        unpack(changed(frames=10**9, parts={}))


@given(st.integers(0, len(PACKED) - 1), st.binary(max_size=4))
def test_damage_gives_a_whole_animation_or_a_clear_error(place, noise):
    with contextlib.suppress(InputError):
        animation = unpack(PACKED[:place] + noise + PACKED[place + len(noise) :])
        assert all(len(part.xyz) == animation.frames for part in animation.parts.values())


@given(st.lists(st.integers(1, 300), max_size=20))
def test_each_frame_comes_from_the_nearest_sighting(gaps_ms):
    times = np.cumsum([0, *gaps_ms]) / 1000
    sightings = [Sighting(time, 4, 3, {"pose": np.full((1, 3), time)}) for time in times]
    taken = animation_of(sightings, 30, 40).parts["pose"].xyz[:, 0, 0]
    ticks = np.arange(40) / 30
    np.testing.assert_allclose(abs(taken - ticks), abs(times - ticks[:, None]).min(axis=1), atol=1e-5)
