"""Decoders that go wrong, in a module that their processes can import."""

import os
import signal


def crashes():
    yield os.kill(os.getpid(), signal.SIGSEGV)


def swells():
    yield len(bytes(3 * 2**30))


def hangs():
    """It brings its time limit forward, if it has one."""
    if signal.getitimer(signal.ITIMER_PROF)[0]:
        signal.setitimer(signal.ITIMER_PROF, 0.05)
        while True:
            pass
    yield
