"""One job over many items: in processes on this machine, or on a Ray cluster."""

import io
import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any, TypeVar

from signloom.core.errors import InputError, SignloomError, needs_extra

AHEAD = 4  # items for each worker that may be begun before their results are used
RETRIES = 3  # of an item whose worker on the cluster died
CONNECT_WAIT_S = 5
# Ray reads these when it is imported. Without the second it finds its own address by a route to 8.8.8.8.
QUIET_RAY = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}

Item = TypeVar("Item")
Result = TypeVar("Result")
Wait = Callable[[], Any]
Pool = tuple[Callable[[Any], Wait], int]  # what begins an item, and the number of workers


@dataclass(frozen=True)
class Workers:
    jobs: int | None = None  # one for each core, unless given
    cluster: tuple[str, int] | None = None  # the host and port of a Ray cluster's head


@dataclass(frozen=True)
class Parcel:
    """A file in an item. Its bytes travel with it to a cluster, whose machines need not share a disk."""

    path: Path
    content: bytes | None = None

    def open(self) -> IO[bytes]:
        return self.path.open("rb") if self.content is None else io.BytesIO(self.content)


def spread(
    job: Callable[[Item], Result], items: Iterable[Item], workers: Workers
) -> Iterator[Result | InputError]:
    """Each item's result, or why it has none, in the order of `items`, which are taken as they are needed.

    `job` is a module's function, or a `partial` of one. It may be run twice on an item.
    """
    attempt = partial(_attempt, job)
    with (_on_cluster if workers.cluster else _on_this_machine)(attempt, workers) as (begin, count):
        begun: deque[Wait] = deque()
        for item in items:
            begun.append(begin(item))
            if len(begun) > AHEAD * count:
                yield _outcome(begun.popleft())
        while begun:
            yield _outcome(begun.popleft())


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _attempt(job: Callable[[Item], Result], item: Item) -> Result | SignloomError:
    try:
        return job(item)
    except SignloomError as error:
        return error
    except Exception as error:  # one file must not stand in the way of all that follow it
        return _unreadable(error)


def _unreadable(error: Exception) -> InputError:
    return InputError(f"It cannot be read: {error}")


def _outcome(wait: Wait) -> Any:
    if isinstance(result := wait(), SignloomError) and not isinstance(result, InputError):
        raise result
    return result


@contextmanager
def _on_this_machine(attempt: Callable[[Any], Any], workers: Workers) -> Iterator[Pool]:
    count = workers.jobs or cores()
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        yield (lambda item: pool.submit(attempt, item).result), count
    except BrokenExecutor as error:
        raise SignloomError("A worker died. Run this again to resume.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and ends with it even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


@contextmanager
def _on_cluster(attempt: Callable[[Any], Any], workers: Workers) -> Iterator[Pool]:
    assert workers.cluster
    host, port = workers.cluster
    address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    os.environ.update(QUIET_RAY)
    with needs_extra("ray"):
        import ray
    try:
        socket.create_connection(workers.cluster, CONNECT_WAIT_S).close()  # Ray would try for minutes
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (OSError, RuntimeError, ray.exceptions.RayError) as error:
        raise SignloomError(
            f"The Ray cluster at {address} cannot be joined. Run this on one of its machines. ({error})"
        ) from error
    ray.util.register_serializer(
        Parcel, serializer=lambda each: (each.path, each.path.read_bytes()), deserializer=lambda x: Parcel(*x)
    )
    task: Any = ray.remote(lambda item: attempt(item)).options(name="signloom", max_retries=RETRIES)

    def begin(item: object) -> Wait:
        try:
            return partial(fetch, task.remote(item))
        except OSError as error:
            return partial(_unreadable, error)

    def fetch(begun: Any) -> Any:
        try:
            return ray.get(begun)
        except ray.exceptions.WorkerCrashedError:
            return InputError(f"{RETRIES + 1} workers died while they read it.")

    with redirect_stdout(sys.stderr):  # Ray prints its news, such as a worker's death, until it is shut down
        try:
            yield begin, workers.jobs or max(int(ray.cluster_resources().get("CPU", 0)), 1)
        except ray.exceptions.RayError as error:
            cause = str(error).strip().rpartition("\n")[2]
            raise SignloomError(
                f"The cluster failed ({cause}). Check that each machine has this Signloom, and run it again."
            ) from error
        finally:
            ray.shutdown()
