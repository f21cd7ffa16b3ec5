"""The file format of a saved game."""

import json
from typing import Annotated, Any, Final, Literal, Self, TypedDict, get_args

from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr, ValidationError

from schluempfe.language import Phrase, quoted
from schluempfe.rules.syntax import json_fault, text_of
from schluempfe.rules.validation import (
    Checked,
    Name,
    RecordError,
    check_format,
    explain,
    wrong_kind,
)

FORMAT: Final = 2
MAX_RECORD_BYTES = 16 * 1024 * 1024
MAX_RECORD_TURNS = 100_000
MAX_KEYS = 50  # in one object; each unknown one would cost an error's memory

Colour = Literal["red", "yellow", "green", "purple"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
Speed = Literal["slow", "normal", "fast", "instant"]


class Player(Checked, frozen=True):
    name: Name = ""
    colour: Colour | None = None  # None takes the first one that is free
    bot: Name | None = None


class Settings(Checked, frozen=True):
    """How a game is played. The rules do not read them; whoever runs the game does."""

    real_die: StrictBool = False
    hints: StrictBool = True
    speed: Speed = "normal"


class RecordedTurn(TypedDict):
    roll: StrictStr
    move: StrictStr


class Record(BaseModel, extra="forbid", defer_build=True):
    format: Literal[1, 2]
    board: dict[str, Any]
    rules: dict[str, Any]
    settings: Settings | None = None  # format 1 has none
    players: Annotated[list[Player], Field(fail_fast=True, max_length=len(COLOURS))]
    opening: Annotated[
        list[Annotated[list[StrictInt | None], Field(fail_fast=True)]], Field(fail_fast=True)
    ]
    first: Annotated[StrictInt, Field(ge=1, le=len(COLOURS))]  # who began, from 1
    start: StrictStr | None = None  # format 1 has none, and begins with four Smurfs each
    turns: Annotated[list[RecordedTurn], Field(fail_fast=True)]
    # Rolled but not played. None holds the place of a face that was withdrawn.
    seen: Annotated[list[StrictStr | None], Field(fail_fast=True)]

    @classmethod
    def parse(cls, content: str | bytes) -> Self:
        if not isinstance(content, str | bytes):
            raise wrong_kind("content", "str, bytes", content)
        if len(content) > MAX_RECORD_BYTES:
            raise RecordError(
                Phrase("A saved game has at most {most} MiB.", most=MAX_RECORD_BYTES >> 20)
            )
        # JSON may be UTF-16, which is how PowerShell saves a command's output.
        encoding = json.detect_encoding(content) if isinstance(content, bytes) else ""
        keys = _json_value(text_of(content, RecordError, encoding))
        if not isinstance(keys, dict):
            raise RecordError(Phrase("This file is no saved game: it holds no JSON object."))
        check_format(keys, FORMAT, RecordError)
        try:
            record = cls.model_validate(keys)
        except ValidationError as error:
            raise RecordError(explain(error, list(cls.model_fields))[1]) from None
        if record.format > 1 and record.start is None:
            raise RecordError(Phrase("The key {key} is missing.", key="'start'"))
        if len(record.turns) + len(record.seen) > MAX_RECORD_TURNS:
            raise RecordError(too_long())
        return record

    def text(self) -> str:
        """JSON with one line for each key, player and turn."""
        encode = json.JSONEncoder(ensure_ascii=False).encode
        lines = []
        for key, value in self.model_dump().items():
            if key in ("players", "turns") and value:
                rows = ",\n".join(f"    {encode(row)}" for row in value)
                lines.append(f'  "{key}": [\n{rows}\n  ]')
            else:
                lines.append(f'  "{key}": {encode(value)}')
        return "{\n" + ",\n".join(lines) + "\n}\n"


def _json_value(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_unambiguous)
    except RecordError:
        raise
    except (ValueError, RecursionError) as error:
        cause = json_fault(text, error)
        raise RecordError(
            Phrase("The saved game is not valid JSON. {cause}", cause=cause)
        ) from None


def _unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON lets the last of two equal keys win, which could drop a game's turns unnoticed."""
    if len(pairs) > MAX_KEYS:
        raise RecordError(Phrase("This file is no saved game: it has too many keys."))
    found = dict(pairs)
    if len(found) < len(pairs):
        keys = [key for key, _ in pairs]
        raise RecordError(
            Phrase("The key {key} is there twice.", key=quoted(max(keys, key=keys.count)))
        )
    return found


def too_long() -> Phrase:
    return Phrase("A game has at most {most} turns.", most=MAX_RECORD_TURNS)
