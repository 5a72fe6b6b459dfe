"""The built Astro pages, and the health check."""

from importlib.metadata import version

from flask import Blueprint, Response, send_from_directory

from signloom.core.errors import UnavailableError
from signloom.core.paths import PAGES
from signloom.web.context import context

YEAR_S = 365 * 24 * 3600
VERSION = version("signloom")

blueprint = Blueprint("pages", __name__)


@blueprint.get("/api/health")
def health() -> dict[str, object]:
    return {"status": "ok", "version": VERSION, "signs": len(context().translator.glossary.now())}


@blueprint.get("/")
@blueprint.get("/<any(read, record, glossary, conversation, 'how-it-works'):name>", strict_slashes=False)
def page(name: str = "index") -> Response:
    if not PAGES.is_dir():
        raise UnavailableError("The pages are not built. Run: npm ci && npm run build, in frontend/.")
    return send_from_directory(PAGES, f"{name}.html")


@blueprint.get("/assets/<name>")
def asset(name: str) -> Response:
    """An asset's name holds its hash."""
    return send_from_directory(PAGES / "assets", name, max_age=YEAR_S)
