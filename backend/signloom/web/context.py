"""What the routes share."""

import threading
from dataclasses import dataclass

from flask import current_app

from signloom.glossary.glossary import Glossary
from signloom.glossary.store import Store
from signloom.translator import Translator
from signloom.web.settings import Settings


@dataclass(frozen=True)
class Context:
    settings: Settings
    store: Store
    translator: Translator
    live_places: threading.Semaphore

    @property
    def glossary(self) -> Glossary:
        return self.translator.glossary


def context() -> Context:
    return current_app.extensions["signloom"]
