"""A board together with its house rules."""

import os
from collections import Counter
from collections.abc import Mapping
from functools import cache, cached_property, partial
from types import MappingProxyType
from typing import Any

from schluempfe.files import PathLike
from schluempfe.language import Phrase, quoted
from schluempfe.rules.boards.board import Board
from schluempfe.rules.boards.lookup import roll_outcomes
from schluempfe.rules.engine import Lister, engine_for
from schluempfe.rules.house import complete
from schluempfe.rules.notation import NotationError, Roll
from schluempfe.rules.validation import wrong_kind


@cache
def _classic() -> Board:
    return Board.read("classic")


class Rules:
    """`Rules(board, lap="free")`. `lookup` and `listers` are the way to the kernel."""

    def __init__(self, board: RulesLike = None, /, **house: Any) -> None:
        if board is None:
            board = house.pop("board", None)
        if isinstance(board, Rules):
            house = {**board.house, **house}
            board = board.board
        if board is None:
            board = _classic()
        self._board = board if isinstance(board, Board) else Board.read(board)
        self._house = complete(house)
        self._key = (self._board, tuple(self._house.items()))
        self._hash = hash(self._key)
        engine = engine_for(*self._key)
        self.lookup = engine.lookup
        self.outcomes = tuple(map(Roll.from_code, roll_outcomes(self._board)))
        self._rolls = {roll: n / len(self.outcomes) for roll, n in Counter(self.outcomes).items()}
        self.listers: dict[object, Lister] = {
            roll: engine.listers[roll.code] for roll in self._rolls
        }
        self._by_text: dict[str, Roll] = {roll: roll for roll in self._rolls}

    @cached_property
    def lookup_array(self) -> Any:
        """The lookup as compiled code takes it."""
        import numpy as np

        return np.frombuffer(self.lookup, np.int32)

    @property
    def board(self) -> Board:
        return self._board

    @property
    def house(self) -> Mapping[str, str]:
        return MappingProxyType(self._house)

    @property
    def rolls(self) -> Mapping[Roll, float]:
        """Every distinct roll, with its probability."""
        return MappingProxyType(self._rolls)

    def roll(self, text: str | int) -> Roll:
        """The roll with this text, if the board's die can show it."""
        if isinstance(text, str) and (found := self._by_text.get(text)):
            return found
        roll = Roll(text)
        if roll not in self._rolls:
            raise NotationError(
                Phrase(
                    "This die cannot roll {roll}. Its rolls are: {rolls}.",
                    roll=quoted(str(roll)),
                    rolls=", ".join(self._rolls),
                )
            )
        return roll

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._key == other._key

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return (partial(Rules, **self._house), (self._board,))

    def __repr__(self) -> str:
        house = ", ".join(f"{name}={value!r}" for name, value in self._house.items())
        return f"<Rules on {self._board.name!r}: {house}>"


@cache
def default_rules() -> Rules:
    return Rules()


RulesLike = Rules | Board | PathLike | None


def as_rules(rules: RulesLike) -> Rules:
    """A board, its name or its path stands for that board with the default house rules."""
    if isinstance(rules, Rules):
        return rules
    if rules is None:
        return default_rules()
    if isinstance(rules, Board | str | os.PathLike):
        return Rules(rules)
    raise wrong_kind("rules", "Rules, Board, str", rules)
