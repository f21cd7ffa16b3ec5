"""How long a game takes at the table. Plain Python, so that the first page needs no compiling."""

import random
from collections.abc import Sequence

from schluempfe.bots.distances import distances_for
from schluempfe.bots.plain import CASUAL, GENTLE, RANDOM, plain_move
from schluempfe.language import Phrase
from schluempfe.rules import kernel
from schluempfe.rules.position import Position, SmurfCounts
from schluempfe.rules.ruleset import Rules

PERSON_SECONDS = 5  # assumed for a turn: roll, choose, watch the Smurf walk
BOT_SECONDS = 1.5  # at normal speed
ENDLESS_TURNS = 2500  # a longer game hardly ends: it takes people over three hours
HARDLY_ENDS = Phrase("A game like this hardly ever ends.")
_SAMPLE_TURNS = 7000  # good to 5 or 10%; a turn that takes thought counts twice
# A person may be a small child. The bots not named here take about as many turns as `casual`.
_KINDS = {None: RANDOM, "random": RANDOM, "gentle": GENTLE}

Seats = Sequence[str | None]  # a bot's name, or None for a person


def person_minutes(turns: float) -> float:
    return turns * PERSON_SECONDS / 60


def game_minutes(
    rules: Rules, seats: Seats, smurfs: SmurfCounts = None, pace: float = 1
) -> int | None:
    """From ten up, to the nearest five; None if the game hardly ends.

    `pace` multiplies the time that a bot's turn takes.
    """
    turns = mean_turns(rules, seats, smurfs)
    if turns is None:
        return None
    a_round = sum(BOT_SECONDS * pace if bot else PERSON_SECONDS for bot in seats)
    minutes = turns / len(seats) * a_round / 60
    return max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)


def mean_turns(rules: Rules, seats: Seats, smurfs: SmurfCounts = None) -> float | None:
    """From a few games, always the same ones; None if the game hardly ends."""
    start = Position.start(len(seats), rules, smurfs=smurfs).state
    kinds = [_KINDS.get(seat, CASUAL) for seat in seats]
    lookup, distances, bits = rules.lookup, distances_for(rules), random.Random(0).getrandbits
    sample = _SAMPLE_TURNS * len(kinds) // sum(1 if kind == RANDOM else 2 for kind in kinds)
    games = turns = 0
    while turns < sample:
        state = kernel.with_mover(start, games % len(seats))
        while not kernel.is_over(state) and turns < sample + ENDLESS_TURNS:
            roll, kind = kernel.roll_from(lookup, bits(32)), kinds[state[kernel.MOVER]]
            move = plain_move(kind, lookup, distances, state, roll, bits(32))
            state, turns = kernel.advance(state, move), turns + 1
        games += kernel.is_over(state)
    return turns / games if turns <= games * ENDLESS_TURNS else None
