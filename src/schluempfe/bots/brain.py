"""All that `strong` and `expert` know about one game, as a value that compiled code takes."""

from typing import Any, NamedTuple

from schluempfe.bots.endgame.table import UNSOLVED, Endgame
from schluempfe.bots.evaluation.board_facts import Array, BoardFacts
from schluempfe.jit.vectors import Floats, aligned


class Brain(NamedTuple):
    weights: Floats
    pairs: Array
    odds: Array
    rolls: Array
    endgame: Endgame

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, tuple(self)


def _unpickled(rows: Floats, *rest: Any) -> Brain:
    return Brain(aligned(rows), *rest)


def assemble(rows: Floats, facts: BoardFacts, endgame: Endgame = UNSOLVED) -> Brain:
    return Brain(aligned(rows), facts.pairs, facts.odds, facts.rolls, endgame)
