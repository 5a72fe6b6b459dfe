"""gunicorn's threaded worker, changed where a client could stall it or get its words into the log."""

import json
import socket
import struct
from contextlib import suppress
from http import HTTPStatus
from ssl import SSLError
from typing import Any

from gunicorn import util
from gunicorn.http.errors import LimitRequestHeaders, LimitRequestLine, ParseException
from gunicorn.workers.gthread import TConn, ThreadWorker

from signloom.core.limits import MAX_STALL_S, MAX_UPLOAD_BYTES
from signloom.web.logs import FAILED

GRACE_S = 20  # from the signal to stop until a worker is killed
LAST_WORDS_S = 3  # of them, to tell the clients whose work is not done
LINGER_S = 10
TOO_LONG = {
    LimitRequestLine: (HTTPStatus.REQUEST_URI_TOO_LONG, "The address is too long."),
    LimitRequestHeaders: (HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "The headers are too large."),
}


class Worker(ThreadWorker):  # type: ignore[misc]
    def handle(self, conn: TConn) -> Any:
        """gunicorn waits for headers without end, and closes a connection in the thread that accepts them.

        There it waits up to 2 s for the client, and reads only 64 KiB of a refused upload before it resets
        the connection, which loses the refusal.
        """
        conn.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, struct.pack("ll", MAX_STALL_S, 0))
        if kept := super().handle(conn):
            return kept
        util.close_graceful(conn.sock, LINGER_S, 2 * MAX_UPLOAD_BYTES)
        raise ConnectionAbortedError  # on which gunicorn only forgets the connection

    def handle_request(self, req: Any, conn: TConn) -> bool:
        conn.sock.settimeout(MAX_STALL_S)
        return super().handle_request(req, conn)

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: Exception) -> None:
        """gunicorn answers in HTML, and logs the client's address and what it sent."""
        if isinstance(exc, SSLError):  # a browser says so each time that it meets a self-signed certificate
            return
        if isinstance(exc, ParseException):
            status, message = TOO_LONG.get(type(exc), (HTTPStatus.BAD_REQUEST, "This is not valid HTTP."))
            self.log.warning("Refused a request: %s", type(exc).__name__)
        else:
            status, message = HTTPStatus.INTERNAL_SERVER_ERROR, FAILED
            self.log.exception("Error in a request")
        body = json.dumps({"message": message})
        head = f"Connection: close\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
        with suppress(OSError):
            client.sendall(f"HTTP/1.1 {status.value} {status.phrase}\r\n{head}\r\n\r\n{body}".encode())

    def handle_exit(self, sig: int, frame: Any) -> None:
        self._stop_work(GRACE_S - LAST_WORDS_S)
        super().handle_exit(sig, frame)

    def handle_quit(self, sig: int, frame: Any) -> None:
        self._stop_work(0)
        super().handle_quit(sig, frame)

    def _stop_work(self, after_s: float) -> None:
        if self.booted:
            self.wsgi.extensions["signloom"].capacity.stop(after_s)
