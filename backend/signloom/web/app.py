"""The app factory."""

import threading

from flask import Flask, Response, jsonify
from werkzeug.exceptions import HTTPException

from signloom.core import limits
from signloom.core.errors import InputError, SignloomError, TooLargeError
from signloom.glossary.errors import ForbiddenError, MissingError
from signloom.glossary.glossary import Glossary
from signloom.glossary.store import Store
from signloom.translator import Translator
from signloom.web import choices, explanation, keys, lan, live, pages, speech, takes, translation, words
from signloom.web.context import Context
from signloom.web.security import PROTOCOL, add_headers, holds_key, refuse_other_sites, refuse_strangers
from signloom.web.settings import Settings

RETRY_AFTER_S = 30
STATUSES: dict[type[InputError], int] = {ForbiddenError: 403, MissingError: 404, TooLargeError: 413}


def create_app(settings: Settings) -> Flask:
    app = Flask("signloom", static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = limits.MAX_UPLOAD_BYTES
    app.config["SOCK_SERVER_OPTIONS"] = {
        "max_message_size": limits.MAX_LIVE_FRAME_BYTES,
        "subprotocols": [PROTOCOL],
    }
    store = Store(settings.data_dir, settings.database_url)
    glossary = Glossary(store, holds_key, settings.count_spelled)
    translator = Translator(
        glossary=glossary,
        recogniser=settings.recogniser,
        gloss_model=settings.gloss_model,
        english_model=settings.english_model,
        speech_model=settings.speech_model,
    )
    app.extensions["signloom"] = Context(
        settings, store, translator, threading.Semaphore(limits.MAX_LIVE_SIGNERS)
    )
    for feature in (translation, speech, explanation, words, takes, choices, keys, live, lan, pages):
        app.register_blueprint(feature.blueprint)
    app.before_request(refuse_other_sites)
    app.before_request(refuse_strangers)
    app.after_request(add_headers)
    app.register_error_handler(SignloomError, _refusal)
    app.register_error_handler(HTTPException, _http_error)
    return app


def _refusal(error: SignloomError) -> Response:
    response = jsonify(message=str(error))
    if isinstance(error, InputError):
        response.status_code = STATUSES.get(type(error), 400)
    else:
        response.status_code = 503
        response.headers["Retry-After"] = str(RETRY_AFTER_S)
    return response


def _http_error(error: HTTPException) -> Response:
    response = jsonify(message=error.description)
    response.status_code = error.code or 500
    response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    return response
