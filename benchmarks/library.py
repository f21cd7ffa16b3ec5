"""The Python interface: a plain loop against OpenSpiel's, and saved games short and long."""

import itertools
import json
import random
import subprocess
import sys
import timeit
from functools import partial

from benchmarks.common import RULES, TABLES, against, rate, report
from benchmarks.peer_speed import peer
from schluempfe import Game, Rules

SEEDS = itertools.count()
chance = random.Random(1).random
NEW_SCRIPT = """
import random, sys, time
began = time.process_time()
from schluempfe import Game
loaded = time.process_time()
Game()
made, turns, chance = time.process_time(), 0, random.Random(1).random
while turns < 100_000:
    game = Game(int(sys.argv[1]), seed=turns)
    while game.position.winner is None:
        moves = game.position.moves(game.roll())
        game.play(moves[int(chance() * len(moves))])
    turns += game.turn_count
print([loaded - began, made - loaded, turns / (time.process_time() - made)])
"""


def one_game(rules: Rules, players: int) -> Game:
    game = Game(players, rules, next(SEEDS))
    while game.position.winner is None:
        moves = game.position.moves(game.roll())
        game.play(moves[int(chance() * len(moves))])
    return game


def turns_of_one_game(rules: Rules, players: int) -> int:
    return one_game(rules, players).turn_count


def new_script(players: int) -> dict[str, object]:
    """The start of a process, and its first 100,000 turns with nothing warmed up."""
    output = subprocess.check_output([sys.executable, "-c", NEW_SCRIPT, str(players)])
    loading, making, a_second = json.loads(output)
    return {
        "import_ms": round(loading * 1000),
        "first_game_ms": round(making * 1000),
        "first_turns": against(peer(players).python, a_second),
    }


def record_times(game: Game) -> dict[str, float]:
    text = game.dumps()
    saving, loading = (
        round(min(timeit.repeat(work, number=1, repeat=5)) * 1000, 2)
        for work in (game.dumps, lambda: Game.loads(text))
    )
    return {"turns": game.turn_count, "save_ms": saving, "load_ms": loading}


def game_of(turns: int, rules: Rules) -> Game:
    games = (one_game(rules, 4) for _ in itertools.count())
    return next(game for game in games if 0.95 * turns < game.turn_count < 1.05 * turns)


if __name__ == "__main__":
    long_rules = Rules(RULES["120 fields"].board, lap="free", cure="pass")
    report(
        {
            "peer": {players: round(peer(players).python) for players in (2, 4)},
            "a new script": {f"{players} players": new_script(players) for players in (2, 4)},
            "loop": {
                name: against(peer(n).python, rate(partial(turns_of_one_game, rules, n)))
                for name, (rules, n) in TABLES.items()
            },
            "records": [
                record_times(game_of(340, RULES["classic"])),
                record_times(game_of(3400, long_rules)),
            ],
        }
    )
