"""What a study's extras cost beside plain `simulate`, and how long a page's questions take."""

import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from benchmarks.common import TABLES, rate, report
from schluempfe import Rules, analyse, simulate, tournament
from schluempfe.study.length import game_minutes
from schluempfe.study.report.measure import measure_in_steps

quick_rate = partial(rate, seconds=0.1)


def times_plain(bot: str, rules: Rules, players: int, games: int, **extra: bool) -> float:
    def speed(**options: bool) -> float:
        return quick_rate(lambda: simulate([bot] * players, games, rules, 1, **options).turns)

    return round(speed(**extra) / speed(), 3)


def milliseconds(work: Callable[[], object]) -> float:
    return round(1000 / quick_rate(lambda: len([work()])), 1)


def tournament_times_its_pairs(games: int) -> float:
    def pairs() -> None:
        for pair in ("random,casual", "random,greedy", "casual,greedy"):
            simulate(pair, games, seed=1, swap=True)

    whole = milliseconds(lambda: tournament("random,casual,greedy", games, seed=1))
    return round(whole / milliseconds(pairs), 2)


def peak_over_columns(games: int) -> float:
    tracemalloc.start()
    records = simulate(["random"] * 2, games, seed=1, records=True).records
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return round(peak / sum(column.nbytes for column in records.values()), 2)


def csv_times_plain(games: int) -> float:
    """The whole command, by the wall clock."""

    def seconds(*more: str) -> float:
        words = f"-m schluempfe simulate --players random,random --jobs 1 --games {games}".split()
        began = time.perf_counter()
        subprocess.run([sys.executable, *words, *more], check=True, capture_output=True)
        return time.perf_counter() - began

    with tempfile.TemporaryDirectory() as folder:
        file = str(Path(folder, "games.csv"))
        return round(statistics.median(seconds() / seconds("--csv", file) for _ in range(3)), 2)


def page_milliseconds(rules: Rules, players: int) -> dict[str, float]:
    next(measure_in_steps(rules, players))  # loads the compiled code
    marks = [time.process_time()]
    marks += [time.process_time() for _ in measure_in_steps(rules, players)]
    marks.append(time.process_time())
    seats = [None, *["casual"] * (players - 1)]
    return {
        "minutes": milliseconds(lambda: game_minutes(rules, seats)),
        "report": round(1000 * (marks[-1] - marks[0])),
        "its longest step": round(1000 * max(b - a for a, b in pairwise(marks))),
    }


if __name__ == "__main__":
    position = "S,5,12*,V/S,S,3,22 20 1"
    report(
        {
            "speed with records": {
                bot: {
                    name: times_plain(bot, *at, games, records=True) for name, at in TABLES.items()
                }
                for bot, games in (("random", 40_000), ("casual", 3000))
            },
            "speed with --csv, by games": {n: csv_times_plain(n) for n in (1000, 1_000_000)},
            "peak memory over the columns": peak_over_columns(1_000_000),
            "speed less luck": {
                bot: times_plain(bot, Rules(), 2, 100, less_luck=True)
                for bot in ("casual", "expert")
            },
            "a tournament's time over its pairs'": {
                games: tournament_times_its_pairs(games) for games in (10, 20_000)
            },
            "analyse, ms": {
                "one roll": milliseconds(lambda: analyse(position, 3)),
                "every roll": milliseconds(lambda: analyse(position, every_roll=True)),
            },
            "ms": {name: page_milliseconds(*table) for name, table in TABLES.items()},
        }
    )
