"""Looks ahead through the dice, and picks moves. Every player plays for their own chance."""

from typing import Any

import numpy as np

from schluempfe.bots.brain import Brain
from schluempfe.bots.endgame.table import row_of
from schluempfe.bots.evaluation.board_facts import Array
from schluempfe.bots.evaluation.inputs import Work
from schluempfe.bots.evaluation.network import Chances as Chances
from schluempfe.bots.evaluation.network import forward
from schluempfe.jit import compiled, jitable
from schluempfe.jit.vectors import Floats, stack_floats, stack_ints, stack_rows
from schluempfe.rules import kernel
from schluempfe.rules.kernel import ALL_HOME, FLY, PLAYERS, Lookup, State

# No look ahead. Numba drops the search for None, so that the search itself can pick moves this way.
STRONG_DEPTH = None
EXPERT_DEPTH = -1  # as far as `expert` looks past its own move


@jitable
def turns_ahead(rolls: int, state: State, depth: int) -> int:
    """How far a search from this state looks. Few Smurfs and few rolls leave `expert` more time."""
    if depth != EXPERT_DEPTH:
        return depth
    if state[PLAYERS] > 2:
        return 1
    few = max(kernel.still_out(state[0]), kernel.still_out(state[1])) <= 2
    return 2 + few * (int(rolls < 10) + int(rolls < 8))


@jitable
def is_exact(brain: Brain, state: State) -> bool:
    return kernel.is_over(state) or row_of(brain.endgame, state) >= 0


@compiled
def evaluate(brain: Brain, state: State) -> Chances:
    """The chances with no look ahead."""
    if kernel.is_over(state):
        a, b, c, d = state[:4]
        return (
            1.0 * (a == ALL_HOME),
            1.0 * (b == ALL_HOME),
            1.0 * (c == ALL_HOME),
            1.0 * (d == ALL_HOME),
        )
    row = row_of(brain.endgame, state)
    if row >= 0:
        chance = np.float64(brain.endgame.values[row, state[FLY]])
        return chance, 1 - chance, 0.0, 0.0
    return _estimate(brain.weights, brain.pairs, brain.odds, state)


@compiled
def _estimate(weights: Floats, pairs: Array, odds: Array, state: State) -> Chances:
    """A function of its own: inlined, the network's speed varies with the code around it."""
    work = Work(stack_ints(), stack_floats(), stack_ints(), stack_ints(), stack_rows())
    return forward(weights, pairs, odds, state, work)


@jitable
def chances(lookup: Lookup, brain: Brain, state: State, depth: int) -> Chances:
    """The chances before the roll, as the mean over `depth` turns played as `strong` would."""
    return _looking_ahead(lookup, brain, state, turns_ahead(len(brain.rolls), state, depth))


@compiled
def _looking_ahead(lookup: Lookup, brain: Brain, state: State, depth: int) -> Chances:
    """Never call it with a constant: Numba would make a second version, and fail to link them."""
    if depth == 0 or is_exact(brain, state):
        return evaluate(brain, state)
    last = state[PLAYERS] - 1
    own = b = c = d = 0.0
    for roll in brain.rolls:
        if depth == 1:
            best = best_move(lookup, brain, state, roll.code, STRONG_DEPTH)[1]
        else:
            after = kernel.advance(state, strong_move(lookup, brain, state, roll.code))
            best = _looking_ahead(lookup, brain, after, depth - 1)
        own += roll.chance * best[last]
        b += roll.chance * best[0]
        c += roll.chance * best[1] * (last > 1)
        d += roll.chance * best[2] * (last > 2)
    share = 1 / (own + b + c + d)
    return own * share, b * share, c * share, d * share


@jitable
def best_move(
    lookup: Lookup, brain: Brain, state: State, roll: int, depth: int | None
) -> tuple[int, Chances]:
    """The first move with the mover's highest chance, and the chances of the state after it."""
    pieces = kernel.pieces_for(state, roll)
    totals = kernel.choices(lookup, pieces, roll)
    last, chosen, best = state[PLAYERS] - 1, kernel.PASS, (-1.0, -1.0, -1.0, -1.0)
    for n in range(max(kernel.move_count(totals), 1)):
        move = kernel.nth_move(lookup, pieces, roll, totals, n)
        after = kernel.advance(state, move)
        found = evaluate(brain, after) if depth is None else chances(lookup, brain, after, depth)
        if found[last] > best[last]:
            chosen, best = move, found
    return chosen, best


@jitable
def _move_at(lookup: Lookup, brain: Brain, state: State, roll: int, depth: int | None) -> int:
    """The move of `best_move`, with no time spent on a forced one."""
    pieces = kernel.pieces_for(state, roll)
    totals = kernel.choices(lookup, pieces, roll)
    if kernel.move_count(totals) < 2:
        return kernel.nth_move(lookup, pieces, roll, totals, 0)
    return best_move(lookup, brain, state, roll, depth)[0]


@jitable
def strong_move(lookup: Lookup, brain: Brain, state: State, roll: int) -> int:
    """Rolls come in two widths, and each would be compiled for itself."""
    return _strong_move(lookup, brain, state, np.int64(roll))


# Two functions, since the search calls one and is called by the other: Numba cannot link a
# function that calls itself through another.
@compiled
def _strong_move(lookup: Lookup, brain: Brain, state: State, roll: Any) -> int:
    return _move_at(lookup, brain, state, roll, STRONG_DEPTH)


@compiled
def expert_move(lookup: Lookup, brain: Brain, state: State, roll: int) -> int:
    return _move_at(lookup, brain, state, roll, EXPERT_DEPTH)
