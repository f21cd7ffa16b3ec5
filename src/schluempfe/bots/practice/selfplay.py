"""The compiled loops of practice and training: games against itself, and learning from them."""

import math

import numpy as np

from schluempfe.bots import search
from schluempfe.bots.brain import Brain
from schluempfe.bots.evaluation.board_facts import Array
from schluempfe.bots.evaluation.inputs import TOWERS, Work
from schluempfe.bots.evaluation.network import backward, forward
from schluempfe.bots.practice.openings import Openings, opening
from schluempfe.bots.yardsticks import random_move
from schluempfe.jit import compiled
from schluempfe.jit.vectors import Floats, load, plus, stack_floats, stack_ints, stack_rows, store
from schluempfe.rules import kernel
from schluempfe.rules.dice import choice_bits, draw, roll_bits
from schluempfe.rules.kernel import MOVER, PLAYERS, Lookup

_FORGETTING = 0.004  # of the squared gradients, in each step of Adam
_TRACE = 0.8  # λ
_EXPLORING = 50  # one move in so many is random


@compiled
def play(
    lookup: Lookup,
    brain: Brain,
    openings: Openings,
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
    state = kernel.from_row(openings.origins[0])
    players, left = state[PLAYERS], 0
    for index in range(len(states)):
        if not left:
            state, left = opening(lookup, brain, openings, draw(key, ~index)), openings.stretch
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
        state, left = kernel.advance(state, played), left - 1
        if not left or search.is_exact(brain, state):
            left, own[index, 0] = 0, -1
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


def damping(step: int, warm_up: int) -> float:
    """The share of the rate in an early step of `adam`, whose means have hardly formed."""
    return min(1, step / warm_up) * math.sqrt(1 - (1 - _FORGETTING) ** step)


@compiled
def adam(weights: Floats, gradient: Floats, mean: Floats, square: Floats, rate: float) -> None:
    """One step of the Adam optimiser, on flat arrays. It clears the gradient."""
    single, tiny = np.float32, np.float32(1e-20)
    for index in range(len(weights)):
        # The small additions keep unused weights' moments clear of slow subnormal numbers.
        mean[index] += single(0.1) * (gradient[index] - mean[index]) + tiny
        square[index] += single(_FORGETTING) * (gradient[index] ** 2 - square[index]) + tiny
        weights[index] -= single(rate) * mean[index] / (np.sqrt(square[index]) + single(3e-4))
        gradient[index] = 0
