"""Compiled games between the built-in bots."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from schluempfe.bots.bot import Bot, Chooser
from schluempfe.bots.brain import Brain
from schluempfe.bots.distances import distances_for
from schluempfe.bots.plain import PLAIN_KINDS, plain_move
from schluempfe.bots.search import expert_move, strong_move
from schluempfe.jit import compiled, jitable
from schluempfe.rules import dice, kernel
from schluempfe.rules.kernel import MAX_TURNS, MOVER, PLAYERS, Lookup, State
from schluempfe.rules.ruleset import Rules

Integers = NDArray[np.int64]

# None is a seat whose moves come from Python.
_KINDS = (*PLAIN_KINDS, "strong", "expert", None)
STRONG, EXPERT, OUTSIDE = range(len(PLAIN_KINDS), len(_KINDS))


class Lineup(NamedTuple):
    kinds: int  # four bits a seat
    distances: Any


def lineup(names: Sequence[str | None], rules: Rules) -> Lineup:
    """Who sits where, as compiled code takes it."""
    kinds = sum(_KINDS.index(name) << 4 * seat for seat, name in enumerate(names))
    return Lineup(kinds, np.frombuffer(distances_for(rules), np.int32))


def built_in_name(bot: Chooser) -> str | None:
    """None for a user's bot, which may be a subclass of a built-in one."""
    return bot.name if type(bot) is Bot else None


def needs_brain(name: str | None) -> bool:
    return name in _KINDS[STRONG:OUTSIDE]


def key_for(seed: int) -> int:
    """The dice's key for a seed of any size."""
    return int.from_bytes(sha256(str(seed).encode()).digest()[:8]) >> 1


def new_log() -> Integers:
    """Room for one game: a row for each turn, with the kernel's roll and move."""
    return np.empty((MAX_TURNS, 2), np.int64)


@jitable
def opening_of(start: State, key: int, game: int, share: int) -> tuple[State, int]:
    """A numbered game's first state and its dice, which `share` games in a row have in common."""
    return kernel.with_mover(start, game % start[PLAYERS]), dice.draw(key, game // share)


@jitable
def kind_to_move(seats: Lineup, state: State) -> int:
    return seats.kinds >> 4 * state[MOVER] & 15


@jitable
def bot_turn(
    lookup: Lookup, brain: Brain | None, seats: Lineup, state: State, bits: int
) -> tuple[int, int]:
    """The roll that a draw makes, and the built-in bot's move.

    Without `strong` or `expert` the brain may be None, and then their code is not compiled.
    """
    roll, kind = kernel.roll_from(lookup, dice.roll_bits(bits)), kind_to_move(seats, state)
    if brain is not None and kind == STRONG:
        return roll, strong_move(lookup, brain, state, roll)
    if brain is not None and kind == EXPERT:
        return roll, expert_move(lookup, brain, state, roll)
    return roll, plain_move(kind, lookup, seats.distances, state, roll, dice.choice_bits(bits))


@compiled
def play_game(
    lookup: Lookup, brain: Brain | None, seats: Lineup, state: State, key: int, log: Integers
) -> tuple[int, int]:
    """Play on from a state; return the winner and the number of turns."""
    turns = 0
    while turns < MAX_TURNS and not kernel.is_over(state):
        roll, move = bot_turn(lookup, brain, seats, state, dice.draw(key, turns))
        log[turns, 0], log[turns, 1] = roll, move
        state = kernel.advance(state, move)
        turns += 1
    return kernel.winner_of(state), turns
