"""A board together with its house rules."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, partial
from types import MappingProxyType
from typing import Any

from schluempfe.files import PathLike
from schluempfe.language import Phrase, quoted
from schluempfe.rules import kernel
from schluempfe.rules.board import Board
from schluempfe.rules.house import complete
from schluempfe.rules.notation import Move, NotationError, Roll
from schluempfe.rules.tables import checked_table, roll_outcomes

_REMEMBERED_HANDS = 1 << 14


@cache
def _classic() -> Board:
    return Board.load("classic")


class Rules:
    """`Rules(board, lap="free")`. Each house rule can be read back as an attribute."""

    def __init__(self, board: Board | PathLike | None = None, /, **house: Any) -> None:
        if board is None:
            board = house.pop("board", None) or _classic()
        self._board = board if isinstance(board, Board) else Board.load(board)
        self._house = complete(house)
        self._key = (self._board, tuple(self._house.items()))
        self._hash = hash(self._key)
        self.table = checked_table(*self._key)
        self.outcomes = tuple(map(Roll.from_code, roll_outcomes(self._board)))
        self._rolls = {roll: n / len(self.outcomes) for roll, n in Counter(self.outcomes).items()}
        self._by_text: dict[object, Roll] = {roll: roll for roll in self._rolls}
        self._legal: dict[int, dict[Move, int]] = {}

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
        if found := self._by_text.get(text):
            return found
        roll = Roll(str(text).strip().upper())
        if roll not in self._rolls:
            raise NotationError(
                Phrase(
                    "This die cannot roll {roll}. Its rolls are: {rolls}.",
                    roll=quoted(str(roll)),
                    rolls=", ".join(self._rolls),
                )
            )
        return roll

    def legal(self, state: kernel.State, roll: int) -> dict[Move, int]:
        """The kernel's moves for a roll, in order, each with its code. Do not change the result."""
        pieces = kernel.pieces_for(state, roll)
        key = pieces << 5 | roll
        found = self._legal.get(key)
        if found is None:
            if len(self._legal) >= _REMEMBERED_HANDS:
                self._legal.clear()
            found, totals = {}, kernel.choices(self.table, pieces, roll)
            for n in range(kernel.move_count(totals) or 1):
                code = kernel.nth_move(self.table, pieces, roll, totals, n)
                found[Move.from_code(code)] = code
            self._legal[key] = found
        return found

    def __getattr__(self, name: str) -> str:
        if name.startswith("_") or name not in self._house:
            raise AttributeError(f"Rules has no attribute {name!r}")
        return self._house[name]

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
