"""How the server says no."""

from typing import Any, Literal

from schluempfe.language import Phrase, SchluempfeError

Code = Literal["invalid", "forbidden", "missing", "stale", "limit", "damaged", "disk"]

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

    @staticmethod
    def of(error: SchluempfeError) -> "Refusal":
        return error if isinstance(error, Refusal) else Refusal("invalid", error.phrase)

    def as_json(self) -> dict[str, Any]:
        return {"type": "error", "code": self.code, "error": self.phrase.as_json()}


def no_such_game() -> Refusal:
    return Refusal("missing", Phrase("There is no such game here. Perhaps it was deleted."))


def too_fast() -> Refusal:
    return Refusal("limit", Phrase("That was too much at once. Wait a moment and try again."))


def too_busy() -> Refusal:
    return Refusal("limit", Phrase("The server is full right now. Please try again later."))


def too_long() -> Refusal:
    return Refusal("limit", Phrase("This game has become too long to go on here."))
