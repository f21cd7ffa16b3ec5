"""The boards that every benchmark uses, and how a rate is taken."""

import json
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from schluempfe import Board, Rules

LARGE = Board(
    name="Large",
    die=(1, 2, 3, 4, 5),
    opening=10,
    right=14,
    left=22,
    main=62,
    back=12,
    pollen=(33, 72),
    papa=(105,),
    river=(50, 51, 84, 85, 86, 98),
    fly=66,
)
RULES = {"short": Rules("short"), "classic": Rules(), "120 fields": Rules(LARGE)}
TABLES = {
    f"{name}, {players} players": (rules, players)
    for name, rules in RULES.items()
    for players in (2, 4)
}


def rate(work: Callable[[], float], seconds: float = 0.5) -> float:
    """What `work` says it did, a CPU second: the median of three runs after one to warm up."""
    rates = []
    for _ in range(4):
        done, began = 0.0, time.process_time()
        while (spent := time.process_time() - began) < seconds:
            done += work()
        rates.append(done / spent)
    return statistics.median(rates[1:])


def against(peer: float, ours: float) -> dict[str, float]:
    return {"a_second": round(ours), "times_peer": round(ours / peer, 3)}


def report(figures: object) -> None:
    print(json.dumps(figures, indent=1, ensure_ascii=False))


@contextmanager
def board_file(board: Board) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "board.toml")
        path.write_text(board.to_toml(), encoding="utf-8")
        yield str(path)
