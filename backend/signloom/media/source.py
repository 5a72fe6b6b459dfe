"""Opening a file that anyone may have written, as media and as nothing else."""

import os
from multiprocessing.reduction import DupFd
from typing import IO, Any

import av
from av.container import InputContainer

from signloom.core.errors import InputError
from signloom.core.limits import MAX_PIXELS

# PyAV passes on what the file's own methods raise, as for a seek to a negative place.
DAMAGE = (av.FFmpegError, OSError, ValueError)
DECODER_OPTIONS = {"max_pixels": str(2 * MAX_PIXELS)}  # decoders pad their pictures


class Source:
    """A seekable file without its name, so that its content alone decides its type.

    It keeps a place of its own, and can be handed to a decoder's process.
    """

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._size, self._place = file, file.seek(0, os.SEEK_END), 0

    def open(self, formats: str) -> InputContainer:
        """Playlists and concat lists are media to FFmpeg too, and would open other files and addresses."""
        if not self._size:
            raise InputError("The file is empty.")
        self._place = 0
        allowed = {"format_whitelist": formats, "protocol_whitelist": "none"}
        return av.open(self, "r", options=DECODER_OPTIONS, container_options=allowed)  # it decodes, to probe

    def read(self, size: int = -1) -> bytes:
        data = self._read(size) if self._place < self._size else b""
        self._place += len(data)
        return data

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._place = offset + (0, self._place, self._size)[whence]
        return self._place

    def tell(self) -> int:
        return self._place

    def _read(self, size: int) -> bytes:
        self._file.seek(self._place)
        return self._file.read(size)

    def __reduce__(self) -> tuple[Any, ...]:
        descriptor = self._file.fileno()
        self._file.flush()
        return _Handed, (DupFd(descriptor), self._size)


class _Handed(Source):
    """Its descriptor shares a place with the sender's, which it must not move."""

    def __init__(self, descriptor: Any, size: int) -> None:
        self._descriptor, self._size, self._place = descriptor.detach(), size, 0

    def _read(self, size: int) -> bytes:
        return os.pread(self._descriptor, size, self._place)
