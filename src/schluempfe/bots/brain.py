"""All that `strong` and `expert` know about one game, as a value that compiled code takes."""

from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from schluempfe.bots.endgame import UNSOLVED, Endgame, endgame_for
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


def brain_for(rules: Rules, players: int) -> Brain:
    """With the best weights on disk now. The first call for two players solves their endgame."""
    path = weights.best_file(rules, players)
    with _lock_for(rules, players):
        return brain_from(path, rules, players, path.stat().st_mtime_ns)


@lru_cache(maxsize=64)
def _lock_for(rules: Rules, players: int) -> Lock:
    """Threads that want the same brain build it once, and hold up no others."""
    return Lock()


@lru_cache(maxsize=32)
def brain_from(path: Path, rules: Rules, players: int, version: int = 0) -> Brain:
    facts = board_facts(rules)
    rows = weights.board_weights(path, rules, players, facts)
    return assemble(rows, facts, endgame_for(rules, facts) if players == 2 else UNSOLVED)
