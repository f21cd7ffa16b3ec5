"""`simulate` in turns a second, against OpenSpiel's native loop."""

import itertools
import json
import statistics
import subprocess
import sys
import tracemalloc

from benchmarks.common import TABLES, against, rate, report
from benchmarks.peer_speed import peer
from schluempfe import Rules, simulate

SEEDS = itertools.count()


def speed(players: list[str], rules: Rules, games: int) -> dict[str, float]:
    turns = rate(lambda: simulate(players, games, rules, next(SEEDS)).turns, 0.25)
    return against(peer(len(players)).native, turns)


def by_command(jobs: int) -> float:
    """By the wall clock."""
    words = f"simulate --players random,random,random,random --games 600000 --jobs {jobs} --json"
    result = json.loads(
        subprocess.check_output([sys.executable, "-m", "schluempfe", *words.split()])
    )
    return result["turns"] / result["seconds"]


def peak_mib(games: int) -> float:
    tracemalloc.start()
    simulate(["random"] * 2, games, seed=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return round(peak / 2**20, 1)


if __name__ == "__main__":
    figures: dict[str, object] = {
        "peer": {players: round(peer(players).native) for players in (2, 4)}
    }
    for bot, games in (("random", 40_000), ("greedy", 5000), ("casual", 5000), ("strong", 200)):
        figures[bot] = {name: speed([bot] * n, rules, games) for name, (rules, n) in TABLES.items()}
    pairs = [(by_command(1), by_command(2)) for _ in range(3)]
    figures["command, one job"] = against(peer(4).native, statistics.median(a for a, _ in pairs))
    figures["two jobs over one"] = round(statistics.median(b / a for a, b in pairs), 2)
    figures["peak MiB by games"] = {games: peak_mib(games) for games in (300_000, 3_000_000)}
    report(figures)
