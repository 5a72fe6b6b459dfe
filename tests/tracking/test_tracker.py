import tracemalloc

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from recordings import images_of, wlasl_video

from signloom.core.clip import Frame, animation_of
from signloom.tracking.crop import Crop
from signloom.tracking.framing import advice, is_dark

HANDS = ("left_hand", "right_hand")


@pytest.fixture(scope="module")
def track(translator):
    def run(images):
        frames = (Frame(index / 30, image) for index, image in enumerate(images))
        return animation_of(translator.tracker.track(frames), 30, len(images))

    return run


@pytest.fixture(scope="module")
def images(corpus):
    """A two-handed sign whose hands meet."""
    return images_of(wlasl_video(corpus, "HELP", "train"))


@pytest.fixture(scope="module")
def plain(track, images):
    return track(images)


def pixels(animation, part, points=range(21)):
    return animation.measure(part, points)[..., :2] * animation.height


def shoulder_width(animation):
    return np.nanmedian(np.linalg.norm(np.diff(pixels(animation, "pose", [11, 12]), axis=1), axis=-1))


def assert_same_hands(found, plain, frames=slice(None)):
    """`found` holds each side's points in the pixels of `plain`."""
    for side in HANDS:
        expected = pixels(plain, side)[frames]
        gaps = np.linalg.norm(found[side] - expected, axis=-1) / shoulder_width(plain)
        assert np.isfinite(gaps).sum() > 0.8 * np.isfinite(expected[..., 0]).sum() > 0
        assert np.nanmedian(gaps) < 0.04


@given(st.complex_numbers(max_magnitude=10), st.floats(-3.2, 3.2))
def test_a_point_found_in_a_crop_is_placed_where_it_was(shift, angle):
    image = np.zeros((100, 120, 3), np.uint8)
    cv2.circle(image, (70, 40), 2, (255, 255, 255), -1)
    crop = Crop(70 + 40j + shift, 50 * np.exp(1j * angle))
    rows, columns = np.nonzero(crop.cut(image, 100)[0, ..., 0] > 127)
    np.testing.assert_allclose(
        crop.place(np.array([[columns.mean(), rows.mean()]]), 100), [[70, 40]], atol=0.5
    )


def test_an_empty_room_has_no_landmarks(track):
    assert track(np.full((10, 90, 160, 3), 128, np.uint8)).parts == {}


def test_it_agrees_with_stock_holistic(images, plain):
    mediapipe = pytest.importorskip("mediapipe", reason="needs the peers group")
    with mediapipe.solutions.holistic.Holistic() as holistic:
        results = [holistic.process(image) for image in images]

    def theirs(part, count):
        found = [getattr(result, f"{part}_landmarks") for result in results]
        points = [[(p.x, p.y) for p in each.landmark] if each else [(np.nan,) * 2] * count for each in found]
        return np.array(points) * (plain.width, plain.height)

    assert_same_hands({side: theirs(side, 21) for side in HANDS}, plain)
    for part, count, points in (("pose", 33, range(13)), ("face", 468, range(468))):
        gaps = np.linalg.norm(theirs(part, count)[:, points] - pixels(plain, part, points), axis=-1)
        assert np.nanmedian(gaps) < 0.02 * shoulder_width(plain)


def test_a_mirror_swaps_the_hands(track, images, plain):
    mirrored = track([np.ascontiguousarray(image[:, ::-1]) for image in images])
    found = {
        side: pixels(mirrored, other) * (-1, 1) + (plain.width, 0)
        for side, other in zip(HANDS, HANDS[::-1], strict=True)
    }
    assert_same_hands(found, plain)


def test_hands_that_vanish_are_not_made_up_and_are_found_again(track, images, plain):
    middle = len(images) // 2
    chin = int(np.nanmax(pixels(plain, "face", [152])[..., 1]))
    covered = [image.copy() for image in images]
    for image in covered[middle - 5 : middle]:
        image[chin:] = 90
    tracked = track(covered)
    assert all(np.isnan(pixels(tracked, side)[middle - 5 : middle]).all() for side in HANDS)
    assert_same_hands({side: pixels(tracked, side)[middle:] for side in HANDS}, plain, slice(middle, None))


def test_a_close_up_without_hips_or_elbows(track, corpus):
    whole = images_of(wlasl_video(corpus, "DRINK", "train"))
    plain = track(whole)
    bottom = int(np.nanmedian(pixels(plain, "pose", [11])[..., 1]) + 0.35 * shoulder_width(plain))
    expected = pixels(plain, "right_hand")
    in_view = expected[:, 0, 1] < bottom
    found = pixels(track([image[:bottom] for image in whole]), "right_hand")
    gaps = np.linalg.norm(found - expected, axis=-1).mean(axis=1)[in_view]
    assert np.mean(gaps < 0.06 * shoulder_width(plain)) > 0.85


def test_a_late_signer_takes_over_from_someone_in_the_background(track, corpus, images, plain):
    height, width = images[0].shape[:2]
    bystander = images_of(wlasl_video(corpus, "DRINK", "train"))[0]
    behind = np.full((height, height // 2, 3), 128, np.uint8)
    middle = slice(
        bystander.shape[1] // 2 - len(bystander) // 2, bystander.shape[1] // 2 + len(bystander) // 2
    )
    behind[: height // 2] = cv2.resize(bystander[:, middle], (height // 2, height // 2))
    room = [np.full_like(images[0], 128)] * 20 + images
    tracked = track([np.hstack([image, behind]) for image in room])
    assert np.nanmedian(pixels(tracked, "pose", [0])[:15, 0, 0]) > width
    assert_same_hands({side: pixels(tracked, side)[20:] for side in HANDS}, plain)


def test_a_long_video_needs_no_more_memory_than_a_short_one(translator):
    def peak(count):
        frames = (Frame(index / 30, np.zeros((360, 640, 3), np.uint8)) for index in range(count))
        tracemalloc.start()
        assert sum(1 for _ in translator.tracker.track(frames)) == count
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(400) < 2 * peak(40)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda image: image, None),
        (lambda image: image // 8, "too_dark"),
        (lambda image: np.full_like(image, 128), "nobody"),
        (lambda image: image[: len(image) * 11 // 20], "too_close"),
    ],
)
def test_framing_advice(translator, images, change, expected):
    image = change(images[0])
    (sighting,) = translator.tracker.track([Frame(0, image)])
    assert advice(sighting, dark=is_dark(image)) == expected
