"""Where games of self-play begin, and how far they go."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from schluempfe.bots import search
from schluempfe.bots.brain import Brain
from schluempfe.bots.evaluation.board_facts import Array
from schluempfe.bots.yardsticks import random_move
from schluempfe.jit import jitable
from schluempfe.rules import kernel
from schluempfe.rules.dice import choice_bits, draw, roll_bits
from schluempfe.rules.kernel import MOVER, SMURFS_EACH, Lookup, State
from schluempfe.rules.ruleset import Rules

_ODD_OPENINGS = 4  # one game in so many begins in a position that good play would not reach
_LONGEST_OPENING = 4  # turns for each player and each step from the start to the village
_NEARBY = 64  # turns


class Openings(NamedTuple):
    origins: Array  # states, none of them exact
    odd: int  # one game in so many begins with random play
    longest: int  # turns of that
    stretch: int  # turns after which a game is left


def whole_games(rules: Rules, players: int, brain: Brain, full: int, halved: int) -> Openings:
    """For each game with any number of Smurfs a seat, so many have four each, and two each."""
    mixed = list(product(range(1, SMURFS_EACH + 1), repeat=players))
    games = dict.fromkeys(mixed, 1)
    games[(SMURFS_EACH,) * players] += full * len(mixed)
    games[(SMURFS_EACH // 2,) * players] += halved * len(mixed)
    starts = {_start(rules, smurfs): count for smurfs, count in games.items()}
    counts = [0 if search.is_exact(brain, start) else count for start, count in starts.items()]
    longest = _LONGEST_OPENING * players * rules.lookup[kernel.STEPS]
    origins = np.array(list(starts), np.int64).repeat(counts, axis=0)
    return Openings(origins, _ODD_OPENINGS, longest, kernel.MAX_TURNS)


def near(states: Sequence[State]) -> Openings:
    """A game's positions, and those that other rolls and moves would have made of them."""
    return Openings(np.array(states, np.int64), 1, 2, _NEARBY)


def _start(rules: Rules, smurfs: tuple[int, ...]) -> State:
    a, b, c, d = (kernel.ALL_HOME << 8 * out & 0xFFFFFFFF for out in (*smurfs, 4, 4)[:4])
    return kernel.from_hands((a, b, c, d), rules.board.fly, 0, len(smurfs))


@jitable
def opening(lookup: Lookup, brain: Brain, openings: Openings, key: int) -> State:
    """An origin, or the end of some random play in which players sit out unequally often."""
    bits = draw(key, 0)
    state = kernel.from_row(openings.origins[roll_bits(draw(key, -1)) % len(openings.origins)])
    for turn in range(0 if bits % openings.odd else 1 + roll_bits(bits) % openings.longest):
        step = draw(key, 1 + turn)
        move = random_move(
            lookup, state, kernel.roll_from(lookup, roll_bits(step)), choice_bits(step)
        )
        if step & 15 < bits >> 8 + 3 * state[MOVER] & 7:
            move = kernel.PASS
        after = kernel.advance(state, move)
        if not search.is_exact(brain, after):
            state = after
    return state
