"""Wall seconds of the commands with a warm cache, beside the time that importing Numba takes.

`--long` takes every board and number of players.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import timeit
from pathlib import Path

from benchmarks.common import LARGE, TABLES, board_file, report
from benchmarks.library import game_of, one_game
from schluempfe import Game, Rules, review


def python_seconds(*words: str, typed: bytes = b"") -> float:
    """The median of three runs, so one that has to compile does not count."""

    def run() -> None:
        subprocess.run([sys.executable, *words], input=typed, check=True, capture_output=True)

    return round(statistics.median(timeit.repeat(run, number=1, repeat=3)), 3)


def times(game: Game, folder: Path) -> dict[str, float]:
    saved, players = str(folder / "game.json"), len(game.players)
    game.save(saved)
    house = [f"--rule={name}={value}" for name, value in game.rules.house.items()]
    with board_file(game.rules.board) as path:
        rules = ["--board", path, *house]
        seats = ",".join(["human", *["expert"] * (players - 1)])
        commands = {
            "review": ["review", saved],
            "analyse": ["analyse", str(game.turn(20).position), "--roll", "3", *rules],
            "analyse --every-roll": [
                "analyse",
                str(game.turn(20).position),
                "--every-roll",
                *rules,
            ],
            "tournament": ["tournament", "--players", "gentle,random,casual", *rules],
            "play 20 turns": ["play", "--players", seats, *rules],
            "board check": ["board", "check", *rules],
            "board draw --print": ["board", "draw", "--print", *rules],
            "board report": ["board", "report", "--players", str(players), *rules],
        }
        figures = {
            name: python_seconds("-m", "schluempfe", *words, typed=b"1\n" * 20)
            for name, words in commands.items()
        }
    in_python = min(timeit.repeat(lambda: review(game), number=1, repeat=2))
    return {"turns": game.turn_count, "review()": round(in_python, 3), **figures}


if __name__ == "__main__":
    long = "--long" in sys.argv
    names = TABLES if long else ("classic, 2 players", "120 fields, 4 players")
    games = {name: one_game(*TABLES[name]) for name in names}
    if long:
        games["ten times as long"] = game_of(3400, Rules(LARGE, lap="free", cure="pass"))
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SCHLUEMPFE_DATA"] = scratch
        figures = {name: times(game, Path(scratch)) for name, game in games.items()}
    report({"import numba": python_seconds("-c", "import numba"), **figures})
