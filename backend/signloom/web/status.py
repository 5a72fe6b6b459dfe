"""The routes that tell how the server is, and where."""

import logging
import threading
from importlib.metadata import version

from cachetools import TTLCache, cached
from flask import Blueprint, Response

from signloom.core.errors import UnavailableError
from signloom.translator import Translator
from signloom.web import lan, monitoring, replies
from signloom.web.context import context
from signloom.web.operations import Operation

VERSION = version("signloom")
TRUSTED_S = 30  # models that worked are not tried again for this long

blueprint = Blueprint("server", __name__)
log = logging.getLogger(__name__)


@blueprint.get("/api/health")
@Operation(replies.Health)
def health() -> replies.Health:
    """Reads the store and runs the models. If either fails, 503 says which."""
    signs = len(context().glossary.now())
    _try_models(context().translator)
    return {"status": "ok", "version": VERSION, "signs": signs, "checks": {"store": "ok", "models": "ok"}}


@blueprint.get("/metrics")
@Operation(("text/plain",))
def metrics() -> Response:
    """Prometheus metrics, summed over the workers."""
    return monitoring.exposition()


@blueprint.get("/api/lan")
@Operation(replies.PhoneAddress)
def phone_address() -> replies.PhoneAddress:
    """Where a phone finds this server, and the same as a QR code. Both are null without `--lan`."""
    if not (url := context().settings.lan_url):
        return {"url": None, "qr_code": None}
    return {"url": url + lan.PAGE, "qr_code": lan.qr_code(url).svg_data_uri(light="white")}


@cached(TTLCache(1, TRUSTED_S), lock=threading.Lock())
def _try_models(translator: Translator) -> None:
    try:
        translator.warm_up()
    except UnavailableError:
        raise
    except Exception as error:
        log.exception("A model fails")
        raise UnavailableError("A model fails. The server's log says which.") from error
