"""Predicted against real winning rates, by tenth of the prediction, in self-play of `strong`."""

import random

import numpy as np

from benchmarks.bots.common import SEED, games_of, size
from benchmarks.common import report
from schluempfe import Rules
from schluempfe.bots.judge import position_chances

SAMPLED = 1 / 40  # of the positions; neighbours in a game tell little more


def calibration(rules: Rules, players: int, games: int) -> dict[str, object]:
    chance = random.Random(SEED)
    counts, misses = np.zeros((2, games, 10))
    for index, game in enumerate(games_of(["strong"] * players, rules, games)):
        sample = [each for each in game.positions() if chance.random() < SAMPLED]
        for chances in position_chances(sample):
            for seat, predicted in enumerate(chances):
                tenth = min(int(10 * predicted), 9)
                counts[index, tenth] += 1
                misses[index, tenth] += (seat == game.winner) - predicted
    gaps = misses.sum(0) / counts.sum(0)
    # A game's positions share its result, so games are the independent units.
    margins = 1.96 * np.sqrt(((misses - gaps * counts) ** 2).sum(0)) / counts.sum(0)
    return {
        "largest gap": round(100 * abs(gaps).max(), 2),
        "real minus predicted": [
            f"{100 * gap:+.2f} ± {100 * margin:.2f}"
            for gap, margin in zip(gaps, margins, strict=True)
        ],
    }


if __name__ == "__main__":
    report({f"{n} players": calibration(Rules(), n, size(40_000)) for n in (2, 3, 4)})
