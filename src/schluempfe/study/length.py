"""How long a game takes at the table. Plain Python, so that the first page needs no compiling."""

import random
from functools import lru_cache

from schluempfe.bots.yardsticks import greedy_move
from schluempfe.rules import kernel
from schluempfe.rules.ruleset import Rules

SECONDS_A_TURN = 5  # assumed for a person: roll, choose, watch the Smurf walk
_SAMPLE_TURNS = 3000


def minutes(turns: float) -> float:
    return turns * SECONDS_A_TURN / 60


@lru_cache(maxsize=256)
def expected_minutes(rules: Rules, players: int) -> int:
    """A rough figure from a few games between `greedy` bots; from ten up, to the nearest five."""
    dice, games, turns = random.Random(0), 0, 0
    while turns < _SAMPLE_TURNS:
        state, limit = kernel.start_state(rules.board.fly, 0, players), turns + kernel.MAX_TURNS
        while turns < limit and not kernel.is_over(state):
            roll = kernel.roll_from(rules.lookup, dice.getrandbits(32))
            state = kernel.advance(state, greedy_move(rules.lookup, state, roll))
            turns += 1
        games += 1
    estimate = minutes(turns / games)
    return max(1, round(estimate)) if estimate < 10 else 5 * round(estimate / 5)
