import io
import itertools
import os
import socket
import struct
import tempfile

import bad_decoders
import numpy as np
import pytest
import sounds
from recordings import cards, encode

from signloom.core.errors import InputError, TooLargeError
from signloom.media import isolation
from signloom.media.audio import samples
from signloom.media.decode import Video


@pytest.fixture
def isolated(monkeypatch):
    monkeypatch.setattr(isolation, "_isolating", False)  # which puts it back afterwards
    isolation.isolate_decoders()


def on_disk(data):
    file = tempfile.SpooledTemporaryFile(2**20)  # noqa: SIM115
    file.write(data)
    return file


def test_an_isolated_decoder_gives_the_same_pictures_sound_and_errors(isolated, monkeypatch):
    def decoded():
        video = Video(on_disk(encode(cards(9, 640, 480), rotation=90)))
        side_by_side = zip(video.frames(), video.frames(), strict=True)
        with pytest.raises(TooLargeError, match="30 minutes"):
            Video(on_disk(encode(cards(2), "matroska", times=[0, 1900])))
        sound = samples(on_disk(sounds.encode(sounds.tone(2.5), "flac")), 8000)
        return [(one.time, one.image, other.image) for one, other in side_by_side], video.size, sound

    apart = decoded()
    monkeypatch.setattr(isolation, "_isolating", False)
    np.testing.assert_equal(apart, decoded())


@pytest.mark.parametrize("decoder", [bad_decoders.crashes, bad_decoders.swells, bad_decoders.hangs])
def test_a_decoder_that_fails_costs_only_its_own_file(isolated, decoder):
    other = Video(on_disk(encode(cards(5)))).frames()
    next(other)
    with pytest.raises(InputError, match="gave up"):
        next(isolation.decoding(decoder))
    assert len(list(other)) == 4


def reference_movie(video, path):
    """A QuickTime file whose pictures are said to be in another file."""
    name = os.fsencode(path)
    alias = bytes(10) + bytes(28) + bytes(12) + bytes([len(path.name)]) + path.name.encode().ljust(63, b"\0")
    alias += bytes(16) + struct.pack(">HH", 1, 1) + bytes(16) + struct.pack(">HH", 2, len(name)) + name
    alias += bytes(len(name) % 2) + b"\xff\xff\0\0"
    data, entry = bytearray(video), video.index(b"dref") + 12
    data[entry : entry + 12] = struct.pack(">I4sI", 12 + len(alias), b"alis", 0) + alias
    for box in (b"moov", b"trak", b"mdia", b"minf", b"dinf", b"dref"):
        at = video.index(box) - 4
        struct.pack_into(">I", data, at, struct.unpack_from(">I", data, at)[0] + len(alias))
    return bytes(data)


def test_a_file_that_names_another_file_or_an_address_does_not_get_it_opened(tmp_path):
    video, pipe = encode(cards(3), "mov"), tmp_path / "other.ts"
    os.mkfifo(pipe)
    held = os.open(pipe, os.O_RDWR | os.O_NONBLOCK)
    os.write(held, bytes(4096))  # whatever opened it would take these
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        port = listener.getsockname()[1]
        lists = [
            "ffconcat version 1.0\nfile {}\n",
            "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXT-X-MEDIA-SEQUENCE:0\n#EXTINF:1,\n{}\n#EXT-X-ENDLIST\n",
            '<MPD profiles="urn:mpeg:dash:profile:isoff-on-demand:2011"><BaseURL>{}</BaseURL></MPD>',
        ]
        places = [pipe, f"file://{pipe}", f"http://127.0.0.1:{port}/other.ts"]
        files = [text.format(place).encode() for text, place in itertools.product(lists, places)]
        for data in [*files, reference_movie(video, pipe)]:
            for read in (lambda file: list(Video(file).frames()), lambda file: samples(file, 8000)):
                file = io.BytesIO(data)
                file.name = str(tmp_path / "list.m3u8")
                with pytest.raises(InputError):
                    read(file)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert len(os.read(held, 8192)) == 4096
    os.close(held)
