import contextlib
import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from recordings import waving

from signloom.core.animation import UNITS
from signloom.core.errors import InputError
from signloom.recording.pose_file import read_pose
from signloom.signing.pose_file import write_pose

TAKE = waving([1, 1, 0, 1])


def written():
    write_pose(TAKE, file := io.BytesIO())
    return file.getvalue()


def assert_is_the_take(animation):
    assert (animation.fps, animation.width, animation.frames) == (TAKE.fps, TAKE.width, TAKE.frames)
    for name, part in TAKE.parts.items():
        np.testing.assert_allclose(
            animation.measure(name, part.points), TAKE.measure(name, part.points), atol=1 / UNITS
        )


def test_our_own_file_reads_back():
    assert_is_the_take(read_pose(io.BytesIO(written())))


def test_a_file_written_by_pose_format_with_its_parts_in_another_order():
    pose = pytest.importorskip("pose_format").Pose.read(written())
    pose.get_components(["RIGHT_HAND_LANDMARKS", "POSE_LANDMARKS"]).write(file := io.BytesIO())
    assert_is_the_take(read_pose(io.BytesIO(file.getvalue())))


@given(st.integers(0, 700), st.binary(max_size=4), st.booleans())
def test_a_damaged_file_is_read_or_refused_with_a_reason(place, noise, cut):
    data = written()
    with contextlib.suppress(InputError):
        damaged = data[:place] + noise + (b"" if cut else data[place + len(noise) :])
        animation = read_pose(io.BytesIO(damaged))
        assert not cut and animation.parts
