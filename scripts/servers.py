"""A fresh server for a benchmark, on Linux."""

import socket
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL, Popen
from urllib.error import URLError
from urllib.request import urlopen

SIGNLOOM = str(Path(sys.executable).with_name("signloom"))
ADMIN_KEY = "benchmark"


@dataclass(frozen=True)
class Server:
    address: str
    pid: int
    ready_after: float  # seconds from the command to a healthy answer

    @property
    def worker(self) -> int:
        return int(Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text().split()[0])

    def megabytes(self, figure: str = "VmHWM") -> int:
        """The worker's peak memory, or with `VmRSS` what it holds now."""
        status = Path(f"/proc/{self.worker}/status").read_text()
        return int(status.partition(f"{figure}:")[2].split()[0]) // 1024


@contextmanager
def serving(*flags: str) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as data:
        command = [SIGNLOOM, "serve", f"--port={port}", f"--data-dir={data}", f"--admin-key={ADMIN_KEY}"]
        started = time.perf_counter()
        with Popen([*command, *flags], stdout=DEVNULL, stderr=DEVNULL) as server:
            try:
                while not _is_healthy(port):
                    if server.poll() is not None:
                        raise SystemExit(f"The server did not start: {' '.join(command)}")
                    time.sleep(0.02)
                yield Server(f"127.0.0.1:{port}", server.pid, time.perf_counter() - started)
            finally:
                server.terminate()


def _is_healthy(port: int) -> bool:
    try:
        urlopen(f"http://127.0.0.1:{port}/api/health").close()
    except URLError:
        return False
    return True
