import contextlib
import io
import wave

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from recordings import KINDS, cards, encode

from signloom.core.errors import InputError, TooLargeError
from signloom.media.decode import Video


def frames_of(data, fps=30):
    return list(Video(io.BytesIO(data)).frames(fps))


def is_upright(image):
    red, green, _ = image[4, 4].astype(int)
    return red - green > 100


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_file_gives_every_frame_at_its_time(kind):
    frames = frames_of(encode(cards(25), fps=25, **KINDS[kind]))
    np.testing.assert_allclose([frame.time for frame in frames], np.arange(25) / 25, atol=0.002)
    assert frames[0].image.shape == (64, 96, 3)
    assert is_upright(frames[0].image)


@pytest.mark.parametrize("quarters", [1, 2, 3])
def test_a_phone_video_is_turned_upright(quarters):
    stored = np.rot90(cards(3, 64, 96), -quarters, axes=(1, 2))
    image = frames_of(encode(stored, "mov", "libx265", rotation=90 * quarters))[0].image
    assert image.shape == (96, 64, 3)
    assert is_upright(image)


@pytest.mark.parametrize("quarters", range(4))
def test_a_video_that_asks_to_be_mirrored_is_shown_so(quarters):
    shown = np.zeros((2, 96, 64, 3), np.uint8)
    shown[:, :48, :32] = 255
    stored = np.rot90(shown[:, :, ::-1], -quarters, axes=(1, 2))
    for frame in frames_of(encode(stored, rotation=90 * quarters, mirror=True)):
        assert np.abs(frame.image.astype(int) - shown[0]).mean() < 10


def test_a_variable_rate_keeps_its_real_times():
    times = [0, 0.04, 0.3, 0.34, 0.9, 1.0]
    frames = frames_of(encode(cards(6), "webm", "libvpx", times=times, live=True))
    np.testing.assert_allclose([frame.time for frame in frames], times, atol=0.002)


def test_60_fps_is_thinned_to_30():
    video = Video(io.BytesIO(encode(cards(60), fps=60)))
    assert (video.fps, video.seconds) == (30, pytest.approx(1))
    np.testing.assert_allclose([frame.time for frame in video.frames()], np.arange(30) / 30, atol=0.002)


def test_pixels_that_are_not_square_are_stretched():
    assert frames_of(encode(cards(2), aspect=2))[0].image.shape == (64, 192, 3)


def test_4k_is_shrunk_and_keeps_its_size_on_record():
    video = Video(io.BytesIO(encode(np.zeros((1, 2160, 3840, 3), np.uint8))))
    assert next(video.frames()).image.shape == (720, 1280, 3)
    assert video.size == (3840, 2160)


@pytest.mark.parametrize(
    "options",
    [{}, {"format": "matroska"}, KINDS["avi"], {"live": True, "movflags": "frag_keyframe+empty_moov"}],
)
def test_half_a_file_is_refused_as_truncated(options):
    whole = encode(np.random.default_rng(0).integers(0, 255, (60, 64, 96, 3), np.uint8), **options)
    with pytest.raises(InputError, match="truncated"):
        frames_of(whole[: len(whole) // 2])


def test_what_is_not_a_video_is_refused_as_such(tmp_path):
    (tmp_path / "other.mp4").write_bytes(encode(cards(3)))
    with wave.open(sound := io.BytesIO(), "wb") as writer:
        writer.setparams((1, 2, 8000, 0, "NONE", ""))
        writer.writeframes(bytes(1600))
    playlist = f"ffconcat version 1.0\nfile {tmp_path / 'other.mp4'}\n".encode()
    for data in (b"Dear diary", sound.getvalue(), playlist):
        with pytest.raises(InputError, match="not a video"):
            frames_of(data)
    with pytest.raises(InputError, match="empty"):
        frames_of(b"")


def test_too_long_a_video_is_refused_before_it_is_decoded():
    with pytest.raises(TooLargeError, match="30 minutes"):
        Video(io.BytesIO(encode(cards(2), "matroska", times=[0, 1900])))


SAMPLES = [encode(cards(5), **options) for options in KINDS.values()]


@settings(max_examples=150)
@given(st.sampled_from(SAMPLES), st.randoms())
def test_a_damaged_file_gives_pictures_or_a_clear_error(sample, random):
    damaged = bytearray(sample)
    for _ in range(4):
        damaged[random.randrange(len(damaged))] = random.randrange(256)
    with contextlib.suppress(InputError):
        assert frames_of(bytes(damaged))[0].image.shape[2] == 3


def test_a_tag_that_is_not_utf8_does_no_harm():
    tagged = encode(cards(5), "matroska").replace(b"Lavf", b"L\xe9\xff\xfe")
    assert len(list(Video(io.BytesIO(tagged)).frames())) == 5


@pytest.mark.parametrize("kind", KINDS)
def test_a_later_start_gives_the_same_frames_as_decoding_up_to_it(kind):
    video = Video(io.BytesIO(encode(cards(300, 32, 32), fps=25, **KINDS[kind])))
    expected, got = [frame for frame in video.frames(15) if frame.time >= 10.5], list(video.frames(15, 10.5))
    assert [frame.time for frame in got] == [frame.time for frame in expected]
    np.testing.assert_array_equal([frame.image for frame in got], [frame.image for frame in expected])
    assert not list(video.frames(start=13))


@pytest.mark.parametrize("size", [(4352, 2304), (8192, 4320)])
def test_too_many_pixels_are_refused_as_such(size):
    with pytest.raises(TooLargeError, match="4K"):
        Video(io.BytesIO(encode(np.zeros((1, *size[::-1], 3), np.uint8))))
