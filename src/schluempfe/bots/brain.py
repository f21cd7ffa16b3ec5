"""All that `strong` and `expert` know about one game, as a value that compiled code takes."""

from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from schluempfe.bots.endgame.shelf import SHELF
from schluempfe.bots.endgame.table import UNSOLVED, Endgame
from schluempfe.bots.evaluation import weights
from schluempfe.bots.evaluation.board_facts import Array, BoardFacts, board_facts
from schluempfe.jit.vectors import Floats, aligned
from schluempfe.rules.ruleset import Rules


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


def brain_for(rules: Rules, players: int, endgame: bool = True) -> Brain:
    """With the best weights on disk now, and for two players their endgame, solved if need be."""
    path = weights.best_file(rules, players)
    brain = _brain_from(path, rules, players, path.stat().st_mtime_ns)
    return brain._replace(endgame=SHELF.table(rules)) if endgame and players == 2 else brain


@lru_cache(maxsize=32)
def _brain_from(path: Path, rules: Rules, players: int, version: int) -> Brain:
    facts = board_facts(rules)
    return assemble(weights.board_weights(path, rules, players, facts), facts)
