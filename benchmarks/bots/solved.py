"""What the bots give away in a whole game of two players with two Smurfs each, which is solved.

A bot plays against the exact table, and its losses in all its decisions are added up, in points.
The usual run takes small boards that no training met: one of each size, or as many as its argument
says. `--classic` takes the classic board, whose 100 million positions need some minutes and 450 MB.
Solved tables stay in the cache folder.
"""

import hashlib
import random
import sys
import time
from collections import deque

import numpy as np

from benchmarks.bots.common import SEED, points, size
from benchmarks.common import report
from schluempfe import Position, Rules
from schluempfe.bots.brain import Brain
from schluempfe.bots.endgame.solver import solving
from schluempfe.bots.endgame.table import Endgame, blank_table
from schluempfe.bots.playout import Lineup, bot_turn, lineup
from schluempfe.bots.preparation import brain_for
from schluempfe.bots.search import evaluate, strong_move
from schluempfe.bots.training.random_boards import random_rules
from schluempfe.files import cache_folder
from schluempfe.jit import compiled
from schluempfe.rules import kernel
from schluempfe.rules.dice import draw, roll_bits
from schluempfe.rules.kernel import MOVER, Lookup, State

BOTS = ("expert", "strong", "casual", "greedy")
SMALL = range(12, 25)  # fields


def solved(rules: Rules) -> Endgame:
    table = blank_table(rules, smurfs=4)
    name = hashlib.sha256(rules.lookup.tobytes() + table.hands.tobytes()).hexdigest()[:32]
    path = cache_folder() / "solved-games" / f"{name}.npy"
    if path.exists():
        return table._replace(values=np.load(path))
    deque(solving(rules, table, settled=5e-7), maxlen=0)
    path.parent.mkdir(parents=True, exist_ok=True)
    np.save(draft := path.with_suffix(".draft.npy"), table.values)
    draft.replace(path)
    return table


@compiled
def given_away(
    lookup: Lookup, brain: Brain, perfect: Brain, seats: Lineup, state: State, key: int
) -> float:
    """By the bot in seat 0."""
    lost = 0.0
    for turn in range(kernel.MAX_TURNS):
        bits = draw(key, turn)
        best = strong_move(lookup, perfect, state, kernel.roll_from(lookup, roll_bits(bits)))
        after = kernel.advance(state, best)
        if state[MOVER] == 0:
            lost += evaluate(perfect, after)[1]
            after = kernel.advance(state, bot_turn(lookup, brain, seats, state, bits)[1])
            lost -= evaluate(perfect, after)[1]
        state = after
        if kernel.is_over(state):
            break
    return lost


def losses(rules: Rules, table: Endgame, bot: str, games: int) -> list[float]:
    brain, seats = brain_for(rules, 2), lineup([bot, bot], rules)
    perfect, lookup = brain._replace(endgame=table), rules.lookup_array
    starts = [Position.start(2, rules, mover, smurfs=2).state for mover in (0, 1)]
    return [
        given_away(lookup, brain, perfect, seats, starts[game % 2], draw(SEED, game))
        for game in range(games)
    ]


def measure(rules: Rules, games: int) -> dict[str, object]:
    began, table = time.process_time(), solved(rules)
    seconds, perfect = time.process_time() - began, brain_for(rules, 2)._replace(endgame=table)
    start = Position.start(2, rules, smurfs=2).state
    return {
        "fields": rules.board.size,
        "die": rules.board.die,
        "CPU seconds to solve or load": round(seconds),
        "first player wins": round(100 * evaluate(perfect, start)[0], 3),
    } | {bot: points(losses(rules, table, bot, games), 4) for bot in BOTS}


def board_of(fields: int, chance: random.Random) -> Rules:
    while (rules := random_rules(chance)).board.size != fields:
        pass
    return rules


if __name__ == "__main__":
    if sys.argv[1:] == ["--classic"]:
        report(measure(Rules(), 10_000))
    else:
        chance = random.Random(SEED)
        boards = [board_of(fields, chance) for _ in range(size(1)) for fields in SMALL]
        report([measure(rules, 1000) for rules in boards])
