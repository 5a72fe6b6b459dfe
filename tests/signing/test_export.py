import io
from dataclasses import replace

import av
import numpy as np
import pytest

from signloom.core.animation import Part
from signloom.core.errors import TooLargeError
from signloom.signing.body import animate
from signloom.signing.export import GIF_SIZE, MP4_SIZE, export
from signloom.signing.figure import colours
from signloom.signing.notation import Description, construct
from signloom.signing.painter import paint


def exported(animation, format):
    export(animation, format, file := io.BytesIO())
    return file.getvalue()


def share(picture, colour):
    return (picture == colours("normal")[colour]).all(-1).mean()


def posed(strong, weak):
    poses = construct(Description("X", strong, weak)).poses[:1]
    return next(paint(animate(poses, np.zeros((1, 8), np.float32), []), 480, 360))


@pytest.mark.parametrize(("format", "size"), [("mp4", MP4_SIZE), ("gif", GIF_SIZE)])
def test_a_video_shows_every_frame_of_the_figure(perform, format, size):
    animation = perform("HELLO")
    with av.open(io.BytesIO(exported(animation, format))) as video:
        frames = list(video.decode(video=0))
    assert frames[-1].time == pytest.approx((animation.frames - 1) / animation.fps)
    for frame, picture in zip(frames, paint(animation, *size), strict=True):
        assert np.abs(frame.to_ndarray(format="rgb24")[::4, ::4] - picture[::4, ::4].astype(int)).mean() < 3


def test_pose_format_reads_our_file(perform):
    pose_format = pytest.importorskip("pose_format", reason="needs the peers group")
    animation = perform("HELLO", "FRIEND")
    pose = pose_format.Pose.read(exported(animation, "pose"))
    hand = pose.get_components(["RIGHT_HAND_LANDMARKS"])
    assert pose.body.fps == animation.fps
    assert hand.header.components[0].points[8] == "INDEX_FINGER_TIP"
    pixels = animation.parts["right_hand"].xyz[..., :2] * (animation.width, animation.height)
    assert np.allclose(hand.body.data[:, 0, :, :2], pixels, atol=0.01)


def test_a_long_gif_is_refused(perform):
    with pytest.raises(TooLargeError, match="MP4"):
        exported(perform(*["BOOK"] * 200), "gif")


def test_a_hand_covers_the_face():
    away = "S up/back palm@rest"
    assert share(posed("5 up/back palm@nose", away), "face") < 0.7 * share(posed(away, away), "face")


def test_the_nearer_hand_hides_the_other():
    """The weak hand shows the back, so the palm's colour is the dominant hand's alone."""
    weak = "flat-B up/back palm@centre"
    before, behind = (posed(f"flat-B up/forward palm@centre {shift}6", weak) for shift in ("forward", "back"))
    assert share(before, "palm") > 20 * share(behind, "palm")


def test_a_tracked_animation_is_drawn_as_a_skeleton_without_its_lost_hand(perform):
    animation = perform("BOOK").cut(15, 16)
    parts = {name: Part(part.points, part.xyz * 0.9) for name, part in animation.parts.items()}
    parts["left_hand"] = Part(parts["left_hand"].points, parts["left_hand"].xyz * np.nan)
    picture = next(paint(replace(animation, parts=parts), 960, 720))
    assert share(picture, "right_hand") > 0 == share(picture, "left_hand") == share(picture, "shirt")
