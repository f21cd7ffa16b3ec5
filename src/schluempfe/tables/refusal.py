"""How a host says no."""

from typing import Any

from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.tables.protocol.received import Code, Refused

_STATUS: dict[Code, int] = {
    "invalid": 400,
    "forbidden": 403,
    "missing": 404,
    "stale": 409,
    "damaged": 410,
    "limit": 429,
    "disk": 507,
}


class Refusal(SchluempfeError):
    def __init__(self, code: Code, phrase: Phrase, status: int | None = None) -> None:
        super().__init__(phrase)
        self.code = code
        self.status = status or _STATUS[code]

    def __reduce__(self) -> tuple[Any, ...]:
        return Refusal, (self.code, self.phrase, self.status)

    @staticmethod
    def of(error: SchluempfeError) -> Refusal:
        return error if isinstance(error, Refusal) else Refusal("invalid", error.phrase)

    def as_message(self) -> Refused:
        return {"type": "error", "code": self.code, "error": self.phrase}


def no_such_game() -> Refusal:
    return Refusal("missing", Phrase("There is no such game here. Perhaps it was deleted."))


def nothing_at(path: str) -> Refusal:
    return Refusal("missing", Phrase("There is nothing at {path}.", path=quoted(path)))


def unknown_message() -> Refusal:
    return Refusal("invalid", Phrase("The game does not know this message."))


def too_fast() -> Refusal:
    return Refusal("limit", Phrase("That was too much at once. Wait a moment and try again."))


def too_busy() -> Refusal:
    return Refusal("limit", Phrase("The server is full right now. Please try again later."))


def too_long() -> Refusal:
    return Refusal("limit", Phrase("This game has become too long to go on here."))


def thinking_failed() -> Refusal:
    return Refusal("invalid", Phrase("The computer could not work that out. Try again."), 503)


def upload_too_large(most: int) -> Refusal:
    return Refusal("limit", Phrase("An upload may have at most {most} MiB.", most=most >> 20), 413)


def moved_on() -> Refusal:
    return Refusal("stale", Phrase("The game has moved on since you asked."))
