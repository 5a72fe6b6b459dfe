"""Decoders in processes of their own, so that one that crashes, hangs or swells costs only its own file."""

import logging
import multiprocessing.forkserver
import os
import pickle
import signal
import socket
import sys
import tempfile
from collections.abc import Callable, Generator
from contextlib import suppress
from typing import Any, BinaryIO, TypeVar

from signloom.core.errors import InputError
from signloom.core.limits import MAX_DECODER_BYTES, MAX_DECODER_STEP_S

Made = TypeVar("Made")
Sent = TypeVar("Sent")

# With what a child would import late: for PyAV, for multiprocessing, and for the `signloom` script.
PRELOADED = [
    *("signloom.media.audio", "signloom.media.decode", "signloom.media.pictures"),
    *("fractions", "multiprocessing.popen_forkserver", "pkgutil", "resource", "signloom.cli"),
]
GAVE_UP = "The decoder gave up: the file is damaged, or needs more time or memory than the limit."
NICENESS = 10  # work on video gives way to the threads that answer text
BUFFER_BYTES = 4 * 2**20  # a picture
LONGEST_FOLDER = 70  # that leaves room for the fork server's socket, whose path may have 104 bytes

log = logging.getLogger(__name__)
_isolating = False


def isolate_decoders() -> None:
    """From now on, for the whole process. Each decoder is forked from one that holds the libraries."""
    global _isolating
    multiprocessing.forkserver.set_forkserver_preload(PRELOADED)
    usual = tempfile.gettempdir()
    tempfile.tempdir = usual if len(usual) <= LONGEST_FOLDER else "/tmp"
    multiprocessing.forkserver.ensure_running()
    tempfile.tempdir = usual
    _isolating = True


def decoding(
    steps: Callable[..., Generator[Made, Sent, None]], *args: Any, ahead: bool = False
) -> Generator[Made, Sent, None]:
    """The generator `steps(*args)`, which runs in a process of its own if decoders are isolated.

    With `ahead`, it is sent nothing, and that process makes each item while the one before it is used.
    """
    return _from_process(steps, args, ahead) if _isolating else steps(*args)


def _from_process(steps: Callable[..., Any], args: tuple[Any, ...], ahead: bool) -> Generator[Any, Any, None]:
    ours, theirs = socket.socketpair()
    with ours, ours.makefile("rb") as answers:
        with theirs:
            process = multiprocessing.get_context("forkserver").Process(
                target=_answer, args=(theirs, steps, args), daemon=True
            )
            process.start()
        message = pickle.dumps(None) * (1 + ahead)
        while True:
            try:
                ours.sendall(message)
                answer = pickle.load(answers)
            except (ConnectionError, EOFError, pickle.UnpicklingError) as error:
                process.join(1)
                log.warning("A decoder ended with status %s", process.exitcode)
                raise InputError(GAVE_UP) from error
            if isinstance(answer, StopIteration):
                return
            if isinstance(answer, Exception):
                raise answer
            message = pickle.dumps((yield answer))


def _answer(channel: socket.socket, steps: Callable[..., Any], args: tuple[Any, ...]) -> None:
    """One step for each message, until the channel is closed."""
    _confine()
    channel.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, BUFFER_BYTES)
    generator = steps(*args)
    with suppress(ConnectionError, EOFError, MemoryError), channel.makefile("rwb") as file:
        while True:
            _step(generator, file)  # type: ignore[arg-type]


def _step(generator: Generator[Any, Any, None], file: BinaryIO) -> None:
    sent = pickle.load(file)
    signal.setitimer(signal.ITIMER_PROF, MAX_DECODER_STEP_S)  # its signal ends the process
    try:
        answer = generator.send(sent)
    except MemoryError:
        raise
    except Exception as error:
        answer = error
    pickle.dump(answer, file, protocol=5)  # which writes an array without a copy
    file.flush()


def _confine() -> None:
    import resource  # not on Windows, where the commands that read files work too

    os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would keep someone's video
    if sys.platform == "linux":
        given = resource.getrlimit(resource.RLIMIT_DATA)[0]
        if given == resource.RLIM_INFINITY or given > MAX_DECODER_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_DECODER_BYTES, MAX_DECODER_BYTES))
