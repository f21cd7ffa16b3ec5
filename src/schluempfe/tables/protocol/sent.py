"""All that a page can send on a table's line."""

from functools import cache
from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from schluempfe.rules.record import Speed
from schluempfe.rules.validation import Name, explain
from schluempfe.tables.protocol.received import Gesture
from schluempfe.tables.refusal import Refusal, unknown_message


class Wish(BaseModel, strict=True, extra="forbid", defer_build=True):
    cost: ClassVar[int] = 10  # against the line's rate
    players_only: ClassVar[bool] = True


class Numbered(Wish):
    """Counts only in the state that the page saw, so a double tap does nothing."""

    cost = 1
    n: int


class RollDie(Numbered):
    type: Literal["roll"]
    roll: str | None = None  # what a real die showed: "3" or "F3"; in the opening, a face


class PlayMove(Numbered):
    type: Literal["move"]
    move: str


class Unroll(Numbered):
    type: Literal["unroll"]


class Undo(Numbered):
    type: Literal["undo"]


class Consent(Wish):
    type: Literal["consent"]
    agree: bool


class Sit(Wish):
    players_only = False
    type: Literal["sit"]
    seat: int
    name: Name = ""
    also: bool = False  # a guest means to take a second seat, or the host an absent guest's


class Rename(Wish):
    type: Literal["rename"]
    seat: int
    name: Name


class Free(Wish):
    type: Literal["free"]
    seat: int


class StandIn(Wish):
    type: Literal["stand_in"]
    seat: int


class Resume(Wish):
    type: Literal["resume"]
    seat: int | None = None  # without it, all of one's own


class Carry(Wish):
    cost = 100  # a QR code takes milliseconds
    type: Literal["carry"]
    seat: int


class Claim(Wish):
    players_only = False
    type: Literal["claim"]
    key: str


class Close(Wish):
    type: Literal["close"]
    closed: bool = True


class Remove(Wish):
    type: Literal["remove"]
    seat: int | None = None  # without it, those who watch


class ChangeSettings(Wish):
    type: Literal["settings"]
    speed: Speed | None = None
    hints: bool | None = None


class Rematch(Wish):
    type: Literal["rematch"]


class React(Wish):
    type: Literal["react"]
    picture: Gesture


class Ping(Wish):
    cost = 1
    players_only = False
    type: Literal["ping"]


_Turns = RollDie | PlayMove | Unroll | Undo | Consent
_Seats = Sit | Rename | Free | StandIn | Resume | Carry | Claim | Close | Remove
Sent = _Turns | _Seats | ChangeSettings | Rematch | React | Ping


@cache
def _reader() -> TypeAdapter[Sent]:
    return TypeAdapter(Annotated[Sent, Field(discriminator="type")])


def parse(text: str) -> Sent:
    try:
        return _reader().validate_json(text)
    except ValidationError as error:
        raise refusal_for(error) from None


def refusal_for(error: ValidationError, keys: list[str] | None = None) -> Refusal:
    if not error.errors()[0]["loc"]:
        return unknown_message()
    return Refusal("invalid", explain(error, keys or [])[1])
