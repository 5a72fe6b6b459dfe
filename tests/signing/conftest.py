import pytest

from signloom.core.gloss import Token
from signloom.glossary.glossary import Glossary
from signloom.signing.signer import Signer
from signloom.signing.style import Style


@pytest.fixture(scope="session")
def signer():
    return Signer(Glossary())


@pytest.fixture(scope="session")
def perform(signer):
    """Takes glosses or tokens, and the style's fields."""

    def performed(*terms, **style):
        tokens = [Token(term) if isinstance(term, str) else term for term in terms]
        return signer.perform(tokens, Style(**style))

    return performed
