"""The Python interface: a plain loop against OpenSpiel's, and saved games short and long."""

import itertools
import random
import timeit
from functools import partial

from benchmarks.common import RULES, TABLES, against, rate, report
from benchmarks.peer_speed import peer
from schluempfe import Game, Rules

SEEDS = itertools.count()
chance = random.Random(1).random


def one_game(rules: Rules, players: int) -> Game:
    game = Game(players, rules, next(SEEDS))
    while game.position.winner is None:
        moves = game.position.moves(game.roll())
        game.play(moves[int(chance() * len(moves))])
    return game


def turns_of_one_game(rules: Rules, players: int) -> int:
    return one_game(rules, players).turn_count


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
    first_games = rate(partial(turns_of_one_game, RULES["classic"], 4), seconds=0.03)
    long_rules = Rules(RULES["120 fields"].board, lap="free", cure="pass")
    report(
        {
            "peer": {players: round(peer(players).python) for players in (2, 4)},
            "loop, before the switch to compiled code": against(peer(4).python, first_games),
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
