"""Games won against `greedy` on the shipped boards, in percent with 95% margins.

`less luck` is the same games' mean with each roll's luck taken off. The manual's figures are from
120,000 games, the argument that takes half an hour.
"""

import os

from benchmarks.bots.common import SEED, size
from benchmarks.common import report
from schluempfe import simulate


def share(bot: str, players: int, board: str, games: int) -> dict[str, str]:
    bots = [bot] + ["greedy"] * (players - 1)
    result = simulate(bots, games, board, SEED, os.cpu_count(), less_luck=True)
    intervals = {"won": result.intervals[0], "less luck": result.intervals_less_luck[0]}
    return {
        name: f"{50 * (low + high):.2f} ± {50 * (high - low):.2f}"
        for name, (low, high) in intervals.items()
    }


if __name__ == "__main__":
    games = size(3000)
    report(
        {
            f"{bot}, {board}, {players} players": share(bot, players, board, games)
            for bot, board in (("strong", "classic"), ("expert", "classic"), ("strong", "short"))
            for players in (2, 3, 4)
        }
    )
