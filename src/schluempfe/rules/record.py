"""The file format of a saved game."""

import json
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, Field, StrictInt, StrictStr, ValidationError
from typing_extensions import TypedDict

from schluempfe.language import Phrase
from schluempfe.rules.schema import Name, RecordError, check_format, explain

FORMAT = 1
MAX_RECORD_BYTES = 16 * 1024 * 1024
MAX_RECORD_TURNS = 100_000

Colour = Literal["red", "yellow", "green", "purple"]
COLOURS: tuple[Colour, ...] = get_args(Colour)


class Player(BaseModel, frozen=True, extra="forbid", defer_build=True):
    name: Name = ""
    colour: Colour | None = None  # None takes the first one that is free
    bot: Name | None = None


class RecordedTurn(TypedDict):
    roll: StrictStr
    move: StrictStr


class Record(BaseModel, extra="forbid", defer_build=True):
    format: Literal[1]
    board: dict[str, Any]
    rules: dict[str, Any]
    players: Annotated[list[Player], Field(fail_fast=True)]
    opening: Annotated[
        list[Annotated[list[StrictInt | None], Field(fail_fast=True)]], Field(fail_fast=True)
    ]
    first: StrictInt  # who began, from 1
    turns: Annotated[list[RecordedTurn], Field(fail_fast=True)]
    seen: Annotated[list[StrictStr], Field(fail_fast=True)]  # rolled but not played

    @classmethod
    def parse(cls, content: str | bytes) -> Self:
        if len(content) > MAX_RECORD_BYTES:
            raise RecordError(
                Phrase("A saved game has at most {most} MiB.", most=MAX_RECORD_BYTES >> 20)
            )
        try:
            keys = json.loads(content)
        except UnicodeDecodeError:
            raise RecordError(Phrase("The saved game is not UTF-8 text.")) from None
        except (ValueError, RecursionError) as error:
            raise RecordError(
                Phrase("The saved game is not valid JSON: {reason}.", reason=str(error))
            ) from None
        if not isinstance(keys, dict):
            raise RecordError(Phrase("This file is no saved game: it holds no JSON object."))
        check_format(keys, FORMAT, RecordError)
        try:
            record = cls.model_validate(keys)
        except ValidationError as error:
            raise RecordError(explain(error, list(cls.model_fields))[1]) from None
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


def too_long() -> Phrase:
    return Phrase("A game has at most {most} turns.", most=MAX_RECORD_TURNS)
