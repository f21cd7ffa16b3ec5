"""Gets a game's brain ready: reads its weights, solves its endgame and practises a new board."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from schluempfe.bots import array_cache
from schluempfe.bots.brain import Brain, assemble
from schluempfe.bots.endgame.storage import getting_table
from schluempfe.bots.evaluation import weights
from schluempfe.bots.evaluation.board_facts import board_facts
from schluempfe.bots.practice.routine import practising_board
from schluempfe.bots.shelf import Shelf, Steps, finished
from schluempfe.rules.ruleset import Rules


class _Source(NamedTuple):
    rules: Rules
    players: int
    path: Path
    version: int


def brain_for(rules: Rules, players: int) -> Brain:
    """With the best weights on disk now, and for two players their endgame."""
    return finished(getting_brain(rules, players))


def getting_brain(rules: Rules, players: int, endgame: bool = True) -> Steps[Brain]:
    path = weights.best_file(rules, players)
    brain = yield from _BRAINS.getting(_Source(rules, players, path, path.stat().st_mtime_ns))
    if endgame:
        return brain._replace(endgame=(yield from getting_table(rules, players)))
    return brain


def _making(source: _Source) -> Steps[Brain]:
    rules, players, path, _ = source
    facts = board_facts(rules)
    brain = assemble(weights.board_weights(path, rules, players, facts), facts)
    if path != weights.GENERAL:
        return brain
    game = (rules.lookup.tobytes(), bytes([rules.board.fly, players]), brain.weights.tobytes())
    kept = array_cache.cache_file("practice", 1, _method(), *game)
    if not array_cache.load(kept, brain.weights):
        table = yield from getting_table(rules, players)
        practised = yield from practising_board(rules, players, brain._replace(endgame=table))
        brain.weights[:] = practised.weights
        array_cache.save(kept, brain.weights)
    return brain


@cache
def _method() -> bytes:
    """The source that practice depends on, so that no move depends on what an older one left."""
    bots = Path(__file__).parent
    files = [*bots.rglob("*.py"), *bots.with_name("rules").glob("*.py")]
    return b"".join(file.read_bytes() for file in sorted(files))


_BRAINS = Shelf(_making, most=32)
