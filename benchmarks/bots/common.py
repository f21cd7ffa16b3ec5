"""What the benchmarks of the bots share."""

import math
import statistics
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from schluempfe import Position, Rules
from schluempfe.bots.playout import lineup, new_log, play_game
from schluempfe.bots.preparation import brain_for
from schluempfe.rules import kernel
from schluempfe.rules.dice import draw

# Training draws its dice from NumPy's generator, so it has met none of this seed's games.
SEED = 1975


class Played(NamedTuple):
    rules: Rules
    start: Position
    winner: int
    turns: list[list[int]]  # the kernel's roll and move

    def positions(self) -> list[Position]:
        """Before each turn."""
        states = [self.start.state]
        for _, move in self.turns[:-1]:
            states.append(kernel.advance(states[-1], move))
        return [Position(self.rules, state) for state in states]


def games_of(bots: Sequence[str], rules: Rules, games: int) -> Iterator[Played]:
    """The first seat begins each game."""
    lookup, brain, log = rules.lookup_array, brain_for(rules, len(bots)), new_log()
    start, seats = Position.start(len(bots), rules), lineup(bots, rules)
    for game in range(games):
        winner, turns = play_game(lookup, brain, seats, start.state, draw(SEED, game), log)
        yield Played(rules, start, winner, log[:turns].tolist())


def size(usual: int) -> int:
    """The script's argument, if it has one, stands in for its usual number of games."""
    return int(sys.argv[1]) if len(sys.argv) > 1 else usual


def points(values: Sequence[float], digits: int = 2) -> str:
    """The mean of independent shares in percent, with its 95% margin."""
    margin = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{100 * statistics.fmean(values):.{digits}f} ± {100 * margin:.{digits}f}"


def spread(values: Sequence[float]) -> dict[str, float]:
    names = ("least", "tenth", "median", "ninth tenth", "most")
    return dict(zip(names, np.percentile(values, [0, 10, 50, 90, 100]).round(2), strict=True))
