"""All that a page can receive on a table's line."""

from typing import Literal, TypedDict

from pydantic_core import to_json

from schluempfe.language import Phrase
from schluempfe.tables.protocol.state import State
from schluempfe.tables.protocol.table import Link, Table

Code = Literal["invalid", "forbidden", "missing", "stale", "limit", "damaged", "disk"]
Gesture = Literal["wave", "cheer", "groan"]


class Refused(TypedDict):
    type: Literal["error"]
    code: Code
    error: Phrase


class Notice(TypedDict):
    type: Literal["notice"]
    says: list[Phrase]


class Carried(Link):
    """A link that moves a seat to the device that opens it, once."""

    type: Literal["carry"]
    seat: int
    key: str


class Reaction(TypedDict):
    type: Literal["reaction"]
    seat: int
    picture: Gesture


class Pong(TypedDict):
    type: Literal["pong"]


Message = Table | State | Refused | Notice | Carried | Reaction | Pong


def encode(content: object) -> str:
    """JSON, with phrases left for the page to translate."""
    return to_json(content, fallback=Phrase.as_json).decode()
