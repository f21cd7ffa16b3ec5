"""How fast `strong` and `expert` play on one core, also as a ratio to `greedy`'s turns."""

import itertools
import time

import numpy as np

from benchmarks.bots.common import games_of
from benchmarks.common import TABLES, against, rate, report
from schluempfe import Bot, Rules, simulate
from schluempfe.bots.bot import warm_up
from schluempfe.rules.notation import Roll

SEEDS = itertools.count()


def decision_milliseconds(rules: Rules, players: int) -> float:
    """The 99th percentile over turns with a choice, through `Bot.choose`."""
    expert, times = Bot("expert"), []
    for game in games_of(["strong"] * players, rules, 5):
        for position, (code, _) in zip(game.positions(), game.turns, strict=True):
            if len(position.moves(roll := Roll.from_code(code))) > 1:
                began = time.process_time()
                expert.choose(position, roll)
                times.append(time.process_time() - began)
    return round(1000 * np.percentile(times, 99), 2)


def speeds(rules: Rules, players: int) -> dict[str, object]:
    def against_greedy(bot: str, games: int, counted: str) -> float:
        bots = [bot] + ["greedy"] * (players - 1)
        return rate(lambda: getattr(simulate(bots, games, rules, next(SEEDS)), counted), 0.3)

    began = time.process_time()
    warm_up(rules, players)
    ready = time.process_time() - began
    greedy = against_greedy("greedy", 2000, "turns")
    return {
        "seconds to get ready": round(ready, 2),
        "strong, turns": against(greedy, against_greedy("strong", 500, "turns")),
        "expert, games a second": round(against_greedy("expert", 20, "games")),
        "expert, milliseconds a decision": decision_milliseconds(rules, players),
    }


if __name__ == "__main__":
    report({name: speeds(*table) for name, table in TABLES.items()})
