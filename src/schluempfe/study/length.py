"""How long a game takes at the table. Plain Python, so that the first page needs no compiling."""

import random
from collections.abc import Sequence
from functools import lru_cache

from schluempfe.bots.yardsticks import random_move
from schluempfe.language import Phrase
from schluempfe.rules import kernel
from schluempfe.rules.ruleset import Rules

PERSON_SECONDS = 5  # assumed for a turn: roll, choose, watch the Smurf walk
BOT_SECONDS = 1.5  # at normal speed
ENDLESS_TURNS = 2500  # a longer game hardly ends: it takes people over three hours
HARDLY_ENDS = Phrase("A game like this hardly ever ends.")
_SAMPLE_TURNS = 10_000  # good to about 5%

Seats = Sequence[str | None]  # a bot's name, or None for a person
Smurfs = int | Sequence[int]


def person_minutes(turns: float) -> float:
    return turns * PERSON_SECONDS / 60


def game_minutes(rules: Rules, seats: Seats, smurfs: Smurfs = 4, pace: float = 1) -> int | None:
    """From ten up, to the nearest five; None if the game hardly ends.

    `pace` multiplies the time that a bot's turn takes.
    """
    turns = mean_turns(rules, seats, smurfs)
    if turns is None:
        return None
    a_round = sum(BOT_SECONDS * pace if bot else PERSON_SECONDS for bot in seats)
    minutes = turns / len(seats) * a_round / 60
    return max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)


def mean_turns(rules: Rules, seats: Seats, smurfs: Smurfs = 4) -> float | None:
    """From a few games, always the same ones; None if the game hardly ends."""
    counts = [smurfs] * len(seats) if isinstance(smurfs, int) else smurfs
    a, b, c, d = [kernel.ALL_HOME >> 8 * n << 8 * n for n in counts] + [0] * (4 - len(seats))
    start = (a, b, c, d, rules.board.fly, 0, len(seats))
    lookup, bits = rules.lookup, random.Random(0).getrandbits
    games = turns = 0
    while turns < _SAMPLE_TURNS:
        state = start
        while not kernel.is_over(state) and turns < _SAMPLE_TURNS + ENDLESS_TURNS:
            roll = kernel.roll_from(lookup, bits(32))
            state = kernel.advance(state, random_move(lookup, state, roll, bits(32)))
            turns += 1
        games += kernel.is_over(state)
    return turns / games if turns <= games * ENDLESS_TURNS else None


@lru_cache(maxsize=256)
def expected_minutes(rules: Rules, players: int) -> int:
    return game_minutes(rules, [None] * players) or round(person_minutes(ENDLESS_TURNS))
