"""The backup file. docs/app.md describes it for users."""

import json
from typing import Annotated, Any, Self, TypedDict

from pydantic import BaseModel, Field, ValidationError

from schluempfe.language import Phrase
from schluempfe.rules.validation import RecordError, check_format, explain

KIND = "schluempfe backup"
FORMAT = 1
MOST_ENTRIES = 2000  # of each kind, in one request
LINEAGE = 12  # the letters at the start of a table's id that stay the same in every copy

_YEAR_2200 = 7_258_118_400


class SavedGame(BaseModel, strict=True, extra="forbid", defer_build=True):
    id: Annotated[str, Field(pattern=f"^[a-z2-7]{{{LINEAGE}}}$")]
    updated: Annotated[int, Field(ge=0, le=_YEAR_2200)]  # Unix seconds
    game: dict[str, Any]  # a saved game, with a format of its own


class SavedBoard(BaseModel, strict=True, extra="forbid", defer_build=True):
    id: Annotated[str, Field(pattern="^[0-9a-f]{16}$")]
    updated: Annotated[int, Field(ge=0, le=_YEAR_2200)]
    board: str  # a board file


class Backup(BaseModel, strict=True, extra="forbid", defer_build=True):
    kind: str
    format: int
    boards: Annotated[list[SavedBoard], Field(fail_fast=True, max_length=MOST_ENTRIES)]
    games: Annotated[list[SavedGame], Field(fail_fast=True, max_length=MOST_ENTRIES)]

    @classmethod
    def of(cls, games: list[SavedGame], boards: list[SavedBoard]) -> Self:
        return cls.model_construct(kind=KIND, format=FORMAT, boards=boards, games=games)

    @classmethod
    def parse(cls, content: bytes) -> Self:
        try:
            keys = json.loads(content)
        except ValueError, RecursionError:
            keys = None
        if isinstance(keys, dict) and "turns" in keys:
            raise RecordError(Phrase("This is one saved game, not a backup. Open it as a game."))
        if not isinstance(keys, dict) or keys.get("kind") != KIND:
            raise RecordError(Phrase("This file is no backup of this game."))
        check_format(keys, FORMAT, RecordError)
        try:
            return cls.model_validate(keys)
        except ValidationError as error:
            cause = explain(error, list(cls.model_fields))[1]
            raise RecordError(Phrase("This backup is damaged. {cause}", cause=cause)) from None

    def text(self) -> str:
        return self.model_dump_json() + "\n"


class Restored(TypedDict):
    games: int
    boards: int
    known: int  # those that are here already, or here in a later state
    problems: list[Phrase]  # why others were left out
