"""How a worker on Linux shares its memory and its cores."""

import ctypes
import os
import platform
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

M_ARENA_MAX = -8  # from malloc.h
NICENESS = 5
SWITCH_S = (
    0.001  # a quick request may wait this long for Python's lock, each time that it comes back from I/O
)


@contextmanager
def tuned() -> Iterator[None]:
    """To go round the loading of the models."""
    if platform.libc_ver()[0] != "glibc":
        yield
        return
    libc = ctypes.CDLL(None)
    libc.mallopt(M_ARENA_MAX, 1)  # else what one thread frees is of no use to the others
    yield
    libc.malloc_trim(0)
    sys.setswitchinterval(SWITCH_S)
    # The runtime's own threads track video. They give way to Python's, which answer text.
    pythons = {thread.native_id for thread in threading.enumerate()}
    for native in {int(task.name) for task in Path("/proc/self/task").iterdir()} - pythons:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, native, os.nice(0) + NICENESS)
