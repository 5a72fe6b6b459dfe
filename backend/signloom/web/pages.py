"""The built Astro pages."""

from flask import Blueprint, Response, send_from_directory

from signloom.core.errors import UnavailableError
from signloom.core.paths import PAGES

NAMES = ("read", "record", "glossary", "conversation", "how-it-works")
YEAR_S = 365 * 24 * 3600

blueprint = Blueprint("pages", __name__)


@blueprint.get("/")
def page(name: str = "index") -> Response:
    if not PAGES.is_dir():
        raise UnavailableError("The pages are not built. Run: npm ci && npm run build, in frontend/.")
    return send_from_directory(PAGES, f"{name}.html")


for name in NAMES:
    blueprint.add_url_rule(f"/{name}", view_func=page, defaults={"name": name}, strict_slashes=False)


@blueprint.get("/assets/<name>")
def asset(name: str) -> Response:
    """An asset's name holds its hash."""
    return send_from_directory(PAGES / "assets", name, max_age=YEAR_S)
