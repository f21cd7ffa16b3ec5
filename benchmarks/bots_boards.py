"""`expert` against one `greedy` on boards and house rules that it has never seen."""

import os
import random

from benchmarks.bots_common import SEED, points, size
from benchmarks.common import report
from schluempfe import simulate
from schluempfe.bots.training.random_boards import random_rules

if __name__ == "__main__":
    games, chance, boards = size(400), random.Random(SEED), []
    for rules in [random_rules(chance) for _ in range(20)]:
        result = simulate(["expert", "greedy"], games, rules, SEED, os.cpu_count(), swap=True)
        boards.append(
            {
                "fields": rules.board.size,
                "turns": round(result.turns / games),
                "unfinished": result.unfinished,
                "share": result.wins[0] / games,
                "interval": [round(end, 3) for end in result.intervals[0]],
            }
        )
    boards.sort(key=lambda board: board["share"])
    report({"mean over boards": points([board["share"] for board in boards], 1), "boards": boards})
