"""What the routes share."""

from dataclasses import dataclass, field

from flask import current_app

from signloom.glossary.glossary import Glossary
from signloom.glossary.store import Store
from signloom.translator import Translator
from signloom.web.capacity import Capacity
from signloom.web.settings import Settings


@dataclass(frozen=True)
class Context:
    settings: Settings
    store: Store
    translator: Translator
    capacity: Capacity = field(default_factory=Capacity)

    @property
    def glossary(self) -> Glossary:
        return self.translator.glossary


def context() -> Context:
    return current_app.extensions["signloom"]
