"""Fields, Smurfs, rolls and moves, and their text."""

import re
from functools import cache
from typing import NamedTuple, Self

from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.rules.kernel import BLACK, FIELD, FLY_MOVE, FLY_ROLL, START, VILLAGE

_FIELD = r"S|V|1[01][0-9]|120|[1-9][0-9]?"
_NAMED = {"S": START, "V": VILLAGE}


class NotationError(SchluempfeError):
    """Text that is no roll, move or valid position."""


class MoveError(SchluempfeError):
    """An action that the rules do not allow now."""


def field_text(field: int) -> str:
    return "S" if field == START else "V" if field == VILLAGE else str(field)


def _field(text: str) -> int:
    return _NAMED[text] if text in _NAMED else int(text)


class Smurf(NamedTuple):
    field: int  # START, a number or VILLAGE
    black: bool = False

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (match := re.fullmatch(rf"({_FIELD})(\*?)", str(text).upper())):
            raise NotationError(
                Phrase(
                    "{text} is no Smurf. Write S, V or a field number, with * for black.",
                    text=quoted(text),
                )
            )
        return cls(_field(match[1]), bool(match[2]))

    @property
    def code(self) -> int:
        return self.field | BLACK * self.black

    def __str__(self) -> str:
        return field_text(self.field) + "*" * self.black


SMURFS = [Smurf(code & FIELD, code >= BLACK) for code in range(256)]  # by the kernel's piece


class Roll(str):
    """A roll is its text, such as "5" or "F3", with the pips and the fly face at hand."""

    pips: int
    fly: bool
    code: int

    def __new__(cls, text: str | int) -> Self:
        text = str(text).strip().upper()
        if not re.fullmatch("F?[1-9]", text):
            raise NotationError(
                Phrase("{text} is no roll. Write it like 3 or F3.", text=quoted(text))
            )
        roll = super().__new__(cls, text)
        roll.pips, roll.fly = int(text[-1]), text[0] == "F"
        roll.code = roll.pips | FLY_ROLL * roll.fly
        return roll

    @staticmethod
    @cache
    def from_code(code: int) -> Roll:
        return Roll("F" * (code >= FLY_ROLL) + str(code % FLY_ROLL))


class Move(NamedTuple):
    """A move from one field to another. A pass goes from the start to the start."""

    origin: int
    target: int
    fly: bool = False

    @classmethod
    def parse(cls, text: str) -> Self:
        plain = str(text).strip().upper()
        if plain == "PASS":
            return cls(START, START)
        match = re.fullmatch(f"(F?)({_FIELD})-({_FIELD})", plain)
        if not match or match[3] == "S":
            raise NotationError(
                Phrase(
                    "{text} is no move. Write it like S-3, 31-V, F20-23 or pass.", text=quoted(text)
                )
            )
        return cls(_field(match[2]), _field(match[3]), bool(match[1]))

    @staticmethod
    @cache
    def from_code(code: int) -> Move:
        return Move(code & FIELD, code >> 8 & FIELD, bool(code & FLY_MOVE))

    @property
    def is_pass(self) -> bool:
        return self.target == START

    def __str__(self) -> str:
        if self.is_pass:
            return "pass"
        return f"{'F' * self.fly}{field_text(self.origin)}-{field_text(self.target)}"

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


def as_move(move: Move | str) -> Move:
    return move if isinstance(move, Move) else Move.parse(str(move))
