"""What a route is: a function whose annotations say what it takes and answers.

The first parameter is the `Call`. `body` is bytes or a pydantic model. The others come from the
path or the query. The answer is a TypedDict, a `File` or None.
"""

import inspect
import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, get_type_hints

from pydantic import TypeAdapter, ValidationError

from schluempfe.language import Phrase, quoted
from schluempfe.tables.protocol.sent import refusal_for
from schluempfe.tables.refusal import Refusal

MAX_MODEL_BYTES = 32 * 1024


class File(NamedTuple):
    text: str
    media_type: str
    headers: Mapping[str, str] = {}


def svg_file(svg: str, lasting: bool = True) -> File:
    return File(svg, "image/svg+xml", {"cache-control": "private, max-age=3600"} if lasting else {})


def download(text: str, name: str) -> File:
    return File(text, "application/json", {"content-disposition": f'attachment; filename="{name}"'})


@dataclass
class Route:
    name: str  # such as "GET tables/{id}/turns"
    handler: Callable[..., Awaitable[Any]]
    status: int
    for_guests: bool
    _readers: dict[str, TypeAdapter[Any]] = field(default_factory=dict)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(self.name)))

    @cached_property
    def parameters(self) -> list[inspect.Parameter]:
        return list(inspect.signature(self.handler).parameters.values())[1:]

    @cached_property
    def types(self) -> dict[str, Any]:
        return get_type_hints(self.handler, include_extras=True)

    def arguments(self, given: Mapping[str, str], body: bytes) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for each in self.parameters:
            if each.name == "body":
                found["body"] = _read_body(self.types["body"], body)
            elif each.kind is each.VAR_KEYWORD:
                found = {key: value for key, value in given.items() if key != "call"} | found
            elif each.name in given:
                found[each.name] = self._read(each.name, given[each.name])
            elif each.default is each.empty:
                raise Refusal("invalid", Phrase("The key {key} is missing.", key=quoted(each.name)))
        return found

    def _read(self, name: str, text: str) -> Any:
        if self.types[name] is str:
            return text
        if name not in self._readers:
            self._readers[name] = TypeAdapter(self.types[name])
        try:
            return self._readers[name].validate_python(text)
        except ValidationError:
            phrase = Phrase("{key} cannot be {value}.", key=quoted(name), value=quoted(text))
            raise Refusal("invalid", phrase) from None


def _read_body(kind: Any, body: bytes) -> Any:
    if kind is bytes:
        return body
    if len(body) > MAX_MODEL_BYTES:
        raise Refusal("limit", Phrase("This request is too large."), 413)
    try:
        return kind.model_validate_json(body)
    except ValidationError as error:
        raise refusal_for(error, list(kind.model_fields)) from None


class Routes(list[Route]):
    def add[Handler: Callable[..., Awaitable[Any]]](
        self, name: str, status: int = 200, for_guests: bool = False
    ) -> Callable[[Handler], Handler]:
        """`for_guests` opens a route to those who were invited to a family's own device."""

        def register(handler: Handler) -> Handler:
            self.append(Route(name, handler, status, for_guests))
            return handler

        return register
