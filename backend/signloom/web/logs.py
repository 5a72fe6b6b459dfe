"""The server's log, on standard error."""

import logging
import threading
import traceback
from typing import Any

from gunicorn import glogging

FAILED = "The server failed. Its log says where."


class WordlessFormatter(logging.Formatter):
    """A traceback keeps its code and its errors' types, but not their messages, which may quote a user."""

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler's
        return super().format(record)

    def formatException(self, ei: Any) -> str:
        error, seen, lines = ei[1], set(), list[str]()
        while error and id(error) not in seen:
            seen.add(id(error))
            name = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
            name += f" (errno {error.errno})" if isinstance(error, OSError) else ""
            lines += ["Caused by " * bool(lines), name, "\n", *traceback.format_tb(error.__traceback__)]
            error = error.__cause__ or error.__context__
        return "".join(lines).rstrip()


class Logger(glogging.Logger):  # type: ignore[misc]
    """Sends gunicorn's lines, ours and every library's through one formatter."""

    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers.clear()
        self.error_log.propagate = True
        handler = logging.StreamHandler()
        handler.setFormatter(WordlessFormatter(self.error_fmt, self.datefmt))
        logging.basicConfig(handlers=[handler], force=True)
        logging.getLogger("signloom").setLevel(logging.INFO)
        threading.excepthook = lambda failed: logging.error("Error in a thread", exc_info=failed.exc_value)
