"""What a route takes, needs and gives. One statement both checks its requests and goes into the spec."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Literal

from signloom.web import bodies
from signloom.web.security import require_admin, require_key

View = Callable[..., Any]
GUARDS = {"key": require_key, "admin": require_admin}


@dataclass(frozen=True)
class Operation:
    """A decorator for a view, whose docstring is its summary.

    The view is given the checked `query` and `body`. One that takes `text` or a `file` reads it itself.
    """

    gives: Any  # the shape of a JSON reply, or a tuple of media types
    query: Any = None
    body: Any = None  # JSON
    text: Any = None  # JSON with a `text`, or plain text; its other fields may come in the query
    file: str = ""  # what it holds
    needs: Literal["key", "admin", None] = None
    statuses: Mapping[int, str] = field(default_factory=lambda: {200: "Done"})

    def __call__(self, view: View) -> View:
        @wraps(view)
        def checked(*given: Any, **arguments: Any) -> Any:
            bodies.refuse_nulls()
            if self.needs:
                GUARDS[self.needs]()
            if self.query:
                arguments["query"] = bodies.shaped(self.query, bodies.query_fields())
            if self.body:
                arguments["body"] = bodies.shaped(self.body, bodies.json_fields())
            return view(*given, **arguments)

        checked.operation = self  # type: ignore[attr-defined]
        return checked
