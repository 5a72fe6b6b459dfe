"""The app factory."""

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from signloom.core import limits
from signloom.glossary.glossary import Glossary
from signloom.glossary.store import Store
from signloom.translator import Translator
from signloom.web import (
    choices,
    docs,
    explanation,
    keys,
    live,
    monitoring,
    pages,
    refusals,
    security,
    speech,
    status,
    takes,
    translation,
    words,
)
from signloom.web.context import Context
from signloom.web.rates import RateLimit
from signloom.web.settings import Settings

FEATURES = (translation, live, explanation, speech, words, takes, choices, keys, status, docs, pages)
FORM_PARTS = 16  # each may be held in memory


def create_app(settings: Settings) -> Flask:
    app = Flask("signloom", static_folder=None)
    app.config.update(
        MAX_CONTENT_LENGTH=limits.MAX_UPLOAD_BYTES,
        MAX_FORM_PARTS=FORM_PARTS,
        SOCK_SERVER_OPTIONS=live.SOCKET_OPTIONS,
    )
    app.wsgi_app = ProxyFix(app.wsgi_app, x_for=settings.proxies, x_proto=settings.proxies)  # type: ignore[method-assign]
    store = Store(settings.data_dir, settings.database_url)
    translator = Translator(
        glossary=Glossary(store, security.holds_key, settings.count_spelled),
        recogniser=settings.recogniser,
        gloss_model=settings.gloss_model,
        english_model=settings.english_model,
        speech_model=settings.speech_model,
    )
    app.extensions["signloom"] = Context(settings, store, translator)
    for feature in (monitoring, refusals, *FEATURES):
        app.register_blueprint(feature.blueprint)
    if settings.rate_limit:
        app.before_request(RateLimit(settings.rate_limit).count)
    app.before_request(security.refuse_other_sites)
    app.before_request(security.refuse_strangers)
    app.after_request(security.add_headers)
    return app
