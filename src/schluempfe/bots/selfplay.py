"""The compiled loops of training: games against itself, and learning from them."""

import numpy as np

from schluempfe.bots import search
from schluempfe.bots.brain import Brain
from schluempfe.bots.inputs import Work
from schluempfe.bots.lanes import Floats, load, plus, stack_floats, stack_ints, stack_rows, store
from schluempfe.bots.network import backward, forward
from schluempfe.bots.survey import Array
from schluempfe.bots.yardsticks import random_move
from schluempfe.jit import compiled, jitable
from schluempfe.rules import kernel
from schluempfe.rules.dice import choice_bits, draw, roll_bits
from schluempfe.rules.kernel import MOVER, PLAYERS, State, Table

_ODD_OPENINGS = 4  # one game in so many begins in a position that good play would not reach
_LONGEST_OPENING = 60  # turns a player, on a board whose start is 28 steps from the village
_EXPLORING = 50  # one move in so many is random


@jitable
def _opening(table: Table, start: State, key: int) -> State:
    """The start, or the end of some random play in which players sit out unequally often."""
    state, bits = start, draw(key, 0)
    longest = _LONGEST_OPENING * start[PLAYERS] * table[kernel.STEPS] // 14
    for turn in range(1, 0 if bits % _ODD_OPENINGS else (bits >> 32) % (longest + 1)):
        step = draw(key, turn)
        move = random_move(
            table, state, kernel.roll_from(table, roll_bits(step)), choice_bits(step)
        )
        if step & 15 < bits >> 8 + 3 * state[MOVER] & 7:
            move = kernel.PASS
        after = kernel.advance(state, move)
        if not kernel.is_over(after):
            state = after
    return state


@compiled(_nrt=False)
def play(
    table: Table, brain: Brain, start: State, key: int, trace: float, states: Array, targets: Floats
) -> None:
    """Fill `states` from games of self-play, and `targets` with better chances for them.

    A target is the mean over all rolls of the chances after the best move, plus the share `trace`
    of the next state's correction. That is TD(λ) with the luck of the dice taken out.
    """
    players, depth = start[PLAYERS], np.int64(1)
    state, game = start, 0
    # First pass: `targets[:, 1]` holds the network's own chances, `[:, 2, 0]` the link onward.
    for index in range(len(states)):
        own, mean = search.evaluate(brain, state), search.chances(table, brain, state, depth)
        for place in range(len(state)):
            states[index, place] = state[place]
        for seat in range(players):
            targets[index, 0, seat], targets[index, 1, seat] = mean[seat], own[seat]
        bits = draw(key, index)
        roll, exploring = kernel.roll_from(table, roll_bits(bits)), bits % _EXPLORING == 0
        if exploring:
            move = random_move(table, state, roll, choice_bits(bits))
        else:
            move = search.strong_move(table, brain, state, roll)
        state = kernel.advance(state, move)
        targets[index, 2, 0] = 0 if exploring else trace
        while search.is_exact(brain, state):
            game += 1
            state, targets[index, 2, 0] = _opening(table, start, draw(key, -game)), 0
    for index in range(len(states) - 2, -1, -1):
        for seat in range(players):
            then = (seat or players) - 1
            correction = targets[index + 1, 0, then] - targets[index + 1, 1, then]
            targets[index, 0, seat] += targets[index, 2, 0] * correction


@compiled(_nrt=False)
def learn(brain: Brain, states: Array, targets: Floats, picks: Array, gradient: Floats) -> float:
    """Add the gradient for the picked states. Returns the sum of the squared errors."""
    work = Work(stack_ints(), stack_floats(), stack_ints(), stack_ints(), stack_rows())
    errors, squares = stack_floats(), 0.0
    for index in picks:
        a, b, c, d, fly, mover, players = states[index]
        state = (a, b, c, d, fly, mover, players)
        found = forward(brain.weights, brain.pairs, brain.odds, state, work)
        for seat in range(players):
            errors[seat] = found[seat] - targets[index, 0, seat]
            squares += errors[seat] ** 2 / players
        backward(brain.weights, players, work, errors, gradient)
    return squares


@compiled(_nrt=False)
def spread(source: Floats, origins: Array, factors: Floats, ends: Array, target: Floats) -> None:
    """Add multiples of rows to other rows: a sparse matrix product."""
    for link in range(len(factors)):
        row = load(source, origins[link])
        store(target, ends[link], plus(load(target, ends[link]), factors[link], row))


@compiled(_nrt=False)
def adam(weights: Floats, gradient: Floats, mean: Floats, square: Floats, rate: float) -> None:
    """One step of the Adam optimiser, on flat arrays. It clears the gradient."""
    single = np.float32
    for index in range(len(weights)):
        # The small additions keep unused weights' moments clear of slow subnormal numbers.
        mean[index] += single(0.1) * (gradient[index] - mean[index]) + single(1e-20)
        square[index] += single(0.004) * (gradient[index] ** 2 - square[index]) + single(1e-20)
        weights[index] -= single(rate) * mean[index] / (np.sqrt(square[index]) + single(1e-3))
        gradient[index] = 0
