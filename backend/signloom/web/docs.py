"""The OpenAPI spec, and Swagger UI to read and try it. Nothing is loaded from another site."""

import json
from functools import lru_cache
from importlib.resources import files
from typing import Any

from flask import Blueprint, Flask, Response, current_app, request, send_from_directory

from signloom.web import spec
from signloom.web.operations import Operation

SWAGGER_UI, OURS = str(files("flask_swagger_ui") / "dist"), str(files("signloom.web") / "docs_page")

blueprint = Blueprint("docs", __name__, url_prefix="/api")


@blueprint.get("/openapi.json")
@Operation(("application/json",))
def openapi() -> Response:
    """This API as an OpenAPI document."""
    return Response(_document(current_app._get_current_object()), mimetype="application/json")  # type: ignore[attr-defined]


@blueprint.get("/docs", strict_slashes=False)
@Operation(("text/html", "application/json"))
def page() -> Any:
    """These docs, or the OpenAPI document for a client that prefers JSON."""
    wants_json = request.accept_mimetypes.best_match(["text/html", "application/json"]) == "application/json"
    response = openapi() if wants_json else send_from_directory(OURS, "index.html")
    response.vary.add("Accept")
    return response


@blueprint.get("/docs/<name>")
def asset(name: str) -> Response:
    return send_from_directory(OURS if name == "start.js" else SWAGGER_UI, name)


@lru_cache(1)
def _document(app: Flask) -> str:
    return json.dumps(spec.document(app))
