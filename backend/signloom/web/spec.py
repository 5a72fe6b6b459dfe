"""The OpenAPI document, made from the routes' operations and pydantic's schemas of their shapes."""

import inspect
import re
from collections.abc import Iterator
from importlib.metadata import version
from typing import Any

from flask import Flask
from pydantic import TypeAdapter
from werkzeug.routing import Rule

from signloom.web.operations import Operation, View
from signloom.web.replies import Refusal

Json = dict[str, Any]

ABOUT = "A translator between American Sign Language and English. An error's JSON `message` names its cause."
PARAMETER = re.compile(r"<(?:([^:>]+):)?(\w+)>")
BYTES = {"type": "string", "format": "binary"}
WAIT = {"Retry-After": {"description": "Seconds to wait", "required": True, "schema": {"type": "integer"}}}
REFUSALS = {
    "429": ("Too many requests from this address", WAIT),
    "4XX": ("The request cannot be met as it is", {}),
    "503": ("Busy, or the store cannot be reached", WAIT),
}


def document(app: Flask) -> Json:
    routes = list(_routes(app))
    shapes = {shape for *_, view in routes for shape in _shapes(view.operation)}  # type: ignore[attr-defined]
    refs, definitions = TypeAdapter.json_schemas(
        [(shape, "validation", TypeAdapter(shape)) for shape in (Refusal, *shapes)],
        ref_template="#/components/schemas/{model}",
    )
    schemas, paths = {shape: ref for (shape, _), ref in refs.items()}, dict[str, Json]()
    for rule, method, view in routes:
        paths.setdefault(PARAMETER.sub(r"{\2}", rule.rule), {})[method] = _described(rule, view, schemas)
    refusals = {
        status: {"description": meaning, "headers": headers, "content": _content(Refusal, schemas)}
        for status, (meaning, headers) in REFUSALS.items()
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Signloom", "version": version("signloom"), "description": ABOUT},
        "tags": [{"name": name} for name in dict.fromkeys(_tag(rule) for rule, *_ in routes)],
        "paths": paths,
        "components": {
            "schemas": definitions["$defs"],
            "responses": refusals,
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
        },
    }


def _routes(app: Flask) -> Iterator[tuple[Rule, str, View]]:
    for rule in app.url_map.iter_rules():
        if hasattr(view := app.view_functions[rule.endpoint], "operation"):
            for method in sorted((rule.methods or set()) - {"HEAD", "OPTIONS"}):
                yield rule, method.lower(), view


def _shapes(operation: Operation) -> list[Any]:
    return [each for each in (operation.gives, operation.body, operation.text) if isinstance(each, type)]


def _tag(rule: Rule) -> str:
    return rule.endpoint.partition(".")[0]


def _described(rule: Rule, view: View, schemas: dict[Any, Json]) -> Json:
    operation: Operation = view.operation  # type: ignore[attr-defined]
    summary, _, description = (inspect.getdoc(view) or "").partition("\n\n")
    needs = {"key": " Needs a key.", "admin": " Needs an admin key.", None: ""}[operation.needs]
    answers = {
        str(status): {
            "description": meaning,
            "content": _content(operation.gives, schemas) if 200 <= status < 300 else {},
        }
        for status, meaning in operation.statuses.items()
    }
    body = _body(operation, schemas)
    return {
        "tags": [_tag(rule)],
        "summary": summary + needs,
        "description": description,
        "parameters": [*_in_path(rule), *_in_query(operation.query), *_in_query(operation.text)],
        "security": [{"key": []}] if operation.needs else [{}, {"key": []}],
        "responses": answers | {status: {"$ref": f"#/components/responses/{status}"} for status in REFUSALS},
    } | ({"requestBody": {"required": True, "content": body}} if body else {})


def _content(shape: Any, schemas: dict[Any, Json]) -> Json:
    if isinstance(shape, tuple):
        return {media_type: {} for media_type in shape}
    return {"application/json": {"schema": schemas[shape]}}


def _body(operation: Operation, schemas: dict[Any, Json]) -> Json:
    content = _content(operation.body or operation.text or (), schemas)
    if operation.text:
        content["application/json"]["example"] = {"text": "Hello, how are you?"}
        content["text/plain"] = {"schema": {"type": "string"}}
    if operation.file:
        file = BYTES | {"description": operation.file}
        content["application/octet-stream"] = {"schema": file}
        content["multipart/form-data"] = {
            "schema": {"type": "object", "properties": {"file": file}, "required": ["file"]}
        }
    return content


def _in_path(rule: Rule) -> Iterator[Json]:
    for converter, name in PARAMETER.findall(rule.rule):
        schema = {"type": "integer", "minimum": 0} if converter.startswith("int") else {"type": "string"}
        yield {"name": name, "in": "path", "required": True, "schema": schema}


def _in_query(shape: Any) -> Iterator[Json]:
    """A query has no room for a list, a map or null, and what is required goes in the body."""
    whole = TypeAdapter(shape).json_schema() if shape else {}
    for name, schema in whole.get("properties", {}).items():
        schema = schema.get("anyOf", [schema])[0]
        if schema["type"] not in ("array", "object") and name not in whole.get("required", ()):
            yield {"name": name, "in": "query", "schema": schema}
