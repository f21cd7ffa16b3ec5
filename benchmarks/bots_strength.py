"""Games won against `greedy` on the shipped boards, in percent with 95% margins."""

import os

from benchmarks.bots_common import SEED, size
from benchmarks.common import report
from schluempfe import Rules, simulate


def share(bot: str, players: int, board: str, games: int) -> str:
    bots = [bot] + ["greedy"] * (players - 1)
    result = simulate(bots, games, Rules(board), SEED, os.cpu_count())
    low, high = result.intervals[0]
    return f"{100 * result.wins[0] / games:.2f} ± {50 * (high - low):.2f}"


if __name__ == "__main__":
    games = size(120_000)
    report(
        {
            f"{bot}, {board}, {players} players": share(bot, players, board, games)
            for bot, board in (("strong", "classic"), ("expert", "classic"), ("strong", "short"))
            for players in (2, 3, 4)
        }
    )
