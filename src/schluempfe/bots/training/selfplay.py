"""The compiled loops of training: games against itself, and learning from them."""

import numpy as np

from schluempfe.bots import search
from schluempfe.bots.brain import Brain
from schluempfe.bots.evaluation.board_facts import Array
from schluempfe.bots.evaluation.inputs import TOWERS, Work
from schluempfe.bots.evaluation.network import backward, forward
from schluempfe.bots.yardsticks import random_move
from schluempfe.jit import compiled, jitable
from schluempfe.jit.vectors import Floats, load, plus, stack_floats, stack_ints, stack_rows, store
from schluempfe.rules import kernel
from schluempfe.rules.dice import choice_bits, draw, roll_bits
from schluempfe.rules.kernel import FLY, MOVER, PLAYERS, Lookup, State

FORGETTING = 0.004  # of the squared gradients, in each step of Adam
_ODD_OPENINGS = 4  # one game in so many begins in a position that good play would not reach
_LONGEST_OPENING = 4  # turns for each player and each step from the start to the village
_SHORT_GAMES = 4  # one game in so many is played with fewer Smurfs; with two players, two are
_TRACE = 0.8  # λ
_EXPLORING = 50  # one move in so many is random


@jitable
def _fewer_smurfs(start: State, bits: int) -> State:
    """The start, perhaps with some Smurfs at home: two each, or any number for each seat."""
    if bits % _SHORT_GAMES > (start[PLAYERS] == 2):
        return start
    home = bits >> 8 if bits & 128 else 0b10101010
    hands = _with_home(home), _with_home(home >> 2), _with_home(home >> 4), _with_home(home >> 6)
    return kernel.from_hands(hands, start[FLY], start[MOVER], start[PLAYERS])


@jitable
def _with_home(bits: int) -> int:
    """A hand at the start, of which the two lowest bits count those at home."""
    return kernel.ALL_HOME << 8 * (4 - (bits & 3)) & 0xFFFFFFFF


@jitable
def _opening(lookup: Lookup, start: State, key: int) -> State:
    """The start, or the end of some random play in which players sit out unequally often."""
    state, bits = _fewer_smurfs(start, draw(key, -1)), draw(key, 0)
    longest = _LONGEST_OPENING * start[PLAYERS] * lookup[kernel.STEPS]
    for turn in range(1, 0 if bits % _ODD_OPENINGS else (bits >> 32) % (longest + 1)):
        step = draw(key, turn)
        move = random_move(
            lookup, state, kernel.roll_from(lookup, roll_bits(step)), choice_bits(step)
        )
        if step & 15 < bits >> 8 + 3 * state[MOVER] & 7:
            move = kernel.PASS
        after = kernel.advance(state, move)
        if not kernel.is_over(after):
            state = after
    return state


@compiled
def play(
    lookup: Lookup,
    brain: Brain,
    start: State,
    key: int,
    states: Array,
    targets: Floats,
    own: Floats,
) -> None:
    """Fill `states` from self-play, and `targets` with better chances for them, by seat.

    A target is the mean over all rolls of the chances after the best move, plus most of the next
    state's correction. That is TD(λ) with the luck of the dice taken out. `own` gets the
    network's chances for the next state, or -1 where the line of best play breaks off.
    """
    players, state, game = start[PLAYERS], start, 0
    for index in range(len(states)):
        kernel.store_row(states[index], state)
        bits = draw(key, index)
        rolled, played = kernel.roll_from(lookup, roll_bits(bits)), kernel.PASS
        for roll in brain.rolls:
            move, found = search.best_move(lookup, brain, state, roll.code, search.STRONG_DEPTH)
            for turn in range(players):
                seat = kernel.seat_after(state[MOVER], 1 + turn, players)
                targets[index, seat] += roll.chance * found[turn]
                if roll.code == rolled:
                    played, own[index, seat] = move, found[turn]
        if bits % _EXPLORING == 0:
            played, own[index, 0] = random_move(lookup, state, rolled, choice_bits(bits)), -1
        state = kernel.advance(state, played)
        while search.is_exact(brain, state):
            game += 1
            state, own[index, 0] = _opening(lookup, start, draw(key, -game)), -1
    for index in range(len(states) - 2, -1, -1):
        for seat in range(players if own[index, 0] >= 0 else 0):
            targets[index, seat] += _TRACE * (targets[index + 1, seat] - own[index, seat])


@compiled
def learn(brain: Brain, states: Array, targets: Floats, picks: Array, gradient: Floats) -> float:
    """Add the gradient for the picked states. Returns the sum of the squared errors."""
    work = Work(stack_ints(), stack_floats(), stack_ints(), stack_ints(), stack_rows())
    errors, squares = stack_floats(), 0.0
    for index in picks:
        state = kernel.from_row(states[index])
        mover, players = state[MOVER], state[PLAYERS]
        found = forward(brain.weights, brain.pairs, brain.odds, state, work)
        for seat in range(players):
            errors[seat] = found[seat] - targets[index, (mover + seat) % players]
            squares += errors[seat] ** 2 / players
        for tower in range(TOWERS):
            backward(brain.weights, tower, players, work, errors, gradient)
    return squares


@compiled
def spread(source: Floats, origins: Array, factors: Floats, ends: Array, target: Floats) -> None:
    """Add multiples of rows to other rows: a sparse matrix product."""
    for link in range(len(factors)):
        for tower in range(TOWERS):
            row, end = load(source, origins[link] * TOWERS + tower), ends[link] * TOWERS + tower
            store(target, end, plus(load(target, end), factors[link], row))


@compiled
def adam(weights: Floats, gradient: Floats, mean: Floats, square: Floats, rate: float) -> None:
    """One step of the Adam optimiser, on flat arrays. It clears the gradient."""
    single = np.float32
    for index in range(len(weights)):
        # The small additions keep unused weights' moments clear of slow subnormal numbers.
        mean[index] += single(0.1) * (gradient[index] - mean[index]) + single(1e-20)
        square[index] += single(FORGETTING) * (gradient[index] ** 2 - square[index]) + single(1e-20)
        weights[index] -= single(rate) * mean[index] / (np.sqrt(square[index]) + single(3e-4))
        gradient[index] = 0
