"""Points of winning chance lost per decision, against the exact table for three Smurfs left."""

import random
import time
from collections.abc import Iterator
from contextlib import suppress

from benchmarks.bots_common import SEED, games_of, points, size
from benchmarks.common import report
from schluempfe import Bot, Position, Rules
from schluempfe.bots.endgame.solver import solve
from schluempfe.bots.endgame.table import Endgame, row_of
from schluempfe.bots.judge import is_exact
from schluempfe.rules.kernel import VILLAGE
from schluempfe.rules.notation import NotationError, Roll, Smurf

RULES = Rules()
Decision = tuple[Position, Roll]


def from_games() -> Iterator[Decision]:
    for game in games_of(["strong"] * 2, RULES, 10**9):
        for position, (roll, _) in zip(game.positions(), game.turns, strict=True):
            yield position, Roll.from_code(roll)


def at_random() -> Iterator[Decision]:
    chance = random.Random(SEED)
    while True:
        left = [Smurf(chance.randint(0, RULES.board.size), chance.random() < 0.5) for _ in range(3)]
        hands = [[*hand, *[Smurf(VILLAGE)] * 3][:4] for hand in (left[:1], left[1:])]
        with suppress(NotationError):
            fly = chance.randint(1, RULES.board.size)
            yield Position.of(hands, fly, chance.randrange(2)), chance.choice(RULES.outcomes)


def losses(exact: Endgame, decisions: Iterator[Decision], count: int) -> dict[str, str]:
    def chance(after: Position) -> float:
        if after.winner is not None:
            return 1.0
        return 1 - float(exact.values[row_of(exact, after.state), after.fly])

    lost: dict[str, list[float]] = {"greedy": [], "strong": [], "expert": []}
    for position, roll in decisions:
        if row_of(exact, position.state) < 0 or is_exact(position):
            continue
        if len(moves := position.moves(roll)) > 1:
            chances = {move: chance(position.after(move)) for move in moves}
            for name, each in lost.items():
                each.append(max(chances.values()) - chances[Bot(name).choose(position, roll)])
            if len(each) == count:
                break
    return {name: points(each, 4) for name, each in lost.items()}


if __name__ == "__main__":
    began = time.process_time()
    exact = solve(RULES, smurfs=3)
    report(
        {
            "CPU seconds to solve": round(time.process_time() - began),
            "in self-play": losses(exact, from_games(), size(20_000)),
            "in random positions": losses(exact, at_random(), size(20_000)),
        }
    )
