"""Compiled games between the built-in bots."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from schluempfe.bots.brain import Brain
from schluempfe.bots.search import best_move, chances, expert_depth, expert_move, strong_move
from schluempfe.bots.yardsticks import greedy_move, random_move
from schluempfe.jit import compiled, jitable
from schluempfe.rules import dice, kernel
from schluempfe.rules.kernel import MAX_TURNS, MOVER, PLAYERS, Lookup, State

Integers = NDArray[np.int64]

KINDS = ("random", "greedy", "strong", "expert")
RANDOM, GREEDY, STRONG, EXPERT = range(4)
UNFINISHED = -1
LOSS_UNIT = 2.0**-32  # chances are summed as integers, so that the order of games cannot matter


def lineup(names: Sequence[str]) -> int:
    """Who sits where, two bits a seat."""
    return sum(KINDS.index(name) << 2 * seat for seat, name in enumerate(names))


def new_log() -> Integers:
    """Room for one game: a row for each turn, with the kernel's roll and move."""
    return np.empty((MAX_TURNS, 2), np.int64)


@jitable
def winner_of(state: State) -> int:
    """The winner at the end of a playout."""
    return kernel.last_mover(state) if kernel.is_over(state) else UNFINISHED


@jitable
def opening_of(fly: int, players: int, key: int, game: int, share: int) -> tuple[State, int]:
    """A numbered game's first state and its dice, which `share` games in a row have in common."""
    return kernel.start_state(fly, game % players, players), dice.draw(key, game // share)


@compiled()
def play_game(
    lookup: Lookup, brain: Brain | None, seats: int, state: State, key: int, log: Integers
) -> tuple[int, int]:
    """Play on from a state; return the winner and the number of turns.

    Without `strong` or `expert` the brain may be None, and then their code is not compiled.
    """
    turns = 0
    while turns < MAX_TURNS and not kernel.is_over(state):
        bits = dice.draw(key, turns)
        roll = kernel.roll_from(lookup, dice.roll_bits(bits))
        kind = seats >> 2 * state[MOVER] & 3
        move = kernel.PASS
        if kind == RANDOM:
            move = random_move(lookup, state, roll, dice.choice_bits(bits))
        elif kind == GREEDY:
            move = greedy_move(lookup, state, roll)
        elif brain is not None:
            move = (
                strong_move(lookup, brain, state, roll)
                if kind == STRONG
                else expert_move(lookup, brain, state, roll)
            )
        log[turns, 0], log[turns, 1] = roll, move
        state = kernel.advance(state, move)
        turns += 1
    return winner_of(state), turns


@compiled()
def play_games(
    lookup: Lookup,
    brain: Brain | None,
    seats: int,
    deal: tuple[int, int, int, int],
    first: int,
    log: Integers,
    results: Integers,
) -> None:
    """Fill each row of the results with the winner and turns of one game, numbered from `first`."""
    fly, players, key, share = deal
    for row in range(len(results)):
        state, game_key = opening_of(fly, players, key, first + row, share)
        results[row, 0], results[row, 1] = play_game(lookup, brain, seats, state, game_key, log)


@compiled()
def add_losses(lookup: Lookup, brain: Brain, state: State, log: Integers, losses: Any) -> None:
    """Add to each seat's row its decisions in a logged game, and their loss against expert's."""
    depth = expert_depth(state[PLAYERS])
    for turn in range(len(log)):
        roll, move = log[turn, 0], log[turn, 1]
        after = kernel.advance(state, move)
        if kernel.move_count(kernel.choices(lookup, kernel.pieces_for(state, roll), roll)) > 1:
            best, best_chances = best_move(lookup, brain, state, roll, depth)
            losses[state[MOVER], 0] += 1
            if best != move:
                own = state[PLAYERS] - 1
                lost = best_chances[own] - chances(lookup, brain, after, depth)[own]
                losses[state[MOVER], 1] += int(lost / LOSS_UNIT)
        state = after
