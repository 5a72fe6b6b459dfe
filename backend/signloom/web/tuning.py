"""How a worker on Linux shares its memory and its cores."""

import ctypes
import os
import platform
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from signloom.media.isolation import NICENESS

M_ARENA_MAX = -8  # from malloc.h
GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


@contextmanager
def tuned() -> Iterator[None]:
    """To go round the loading of the models."""
    if not GLIBC:
        yield
        return
    GLIBC.mallopt(M_ARENA_MAX, 1)  # else what one thread frees is of no use to the others
    with giving_back():
        yield
    # The runtime's own threads track video. They give way to Python's, which answer text.
    pythons = {thread.native_id for thread in threading.enumerate()}
    for native in {int(task.name) for task in Path("/proc/self/task").iterdir()} - pythons:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, native, os.nice(0) + NICENESS)
            os.sched_setscheduler(native, os.SCHED_BATCH, os.sched_param(0))


@contextmanager
def giving_back() -> Iterator[None]:
    """What the work has freed goes back to the system. glibc would keep all that lies below a live block."""
    try:
        yield
    finally:
        if GLIBC:
            GLIBC.malloc_trim(0)


@contextmanager
def giving_way() -> Iterator[None]:
    """This thread, and those that it starts, take no core from a running one when they wake.

    That one may hold Python's lock, and then every request would wait until it ran again.
    """
    if sys.platform != "linux" or os.sched_getscheduler(0) != os.SCHED_OTHER:
        yield
        return
    with suppress(OSError):  # a sandbox may forbid it
        os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    try:
        yield
    finally:
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_OTHER, os.sched_param(0))
