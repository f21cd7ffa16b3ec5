"""The evaluation: a network of two layers that gives every seat's winning chance.

The first layer looks at the game from each seat, with the same weights for all. The second
compares the seats. Both add to one score a seat, and the chances are the softmax of the scores.
Two such towers side by side share the inputs and the scores, at half the cost of one twice as wide.
"""

import math

import numpy as np

from schluempfe.bots.evaluation.board_facts import Array
from schluempfe.bots.evaluation.inputs import (
    FIRST_OUT,
    SECOND,
    SECOND_BIAS,
    SECOND_OUT,
    SHARED,
    TOWERS,
    Work,
    first_place,
    list_inputs,
)
from schluempfe.jit import jitable
from schluempfe.jit.vectors import (
    WIDTH,
    Floats,
    Lanes,
    load,
    lowest_bit,
    plus,
    positive_bits,
    store,
    times,
    total,
    where_positive,
    zeros,
)
from schluempfe.rules.kernel import PLAYERS, State

Chances = tuple[float, float, float, float]  # the mover's first, like the hands of a state

# A tower's rows in `Work.units`: by seat before and after squaring, then the second layer.
_ROOTS, _FIRST, _SECOND, _TOWER_ROWS = 0, 4, 8, 9
_LEAST = 1e-12  # keeps an estimate from ever equalling a certain win


@jitable
def _row(weights: Floats, row: int, tower: int) -> Lanes:
    return load(weights, row * TOWERS + tower)


@jitable
def _add(gradient: Floats, row: int, tower: int, factor: float, lanes: Lanes) -> None:
    store(gradient, row * TOWERS + tower, plus(_row(gradient, row, tower), factor, lanes))


@jitable
def forward(weights: Floats, pairs: Array, odds: Array, state: State, work: Work) -> Chances:
    list_inputs(pairs, odds, state, work)
    players, units = state[PLAYERS], work.units
    place = first_place(players)
    for tower in range(TOWERS):
        base, shared = tower * _TOWER_ROWS, zeros()
        for index in range(work.bounds[2 * SHARED], work.bounds[2 * SHARED + 1]):
            shared = plus(shared, work.factors[index], _row(weights, work.rows[index], tower))
        for seat in range(players):
            root = shared
            for index in range(work.bounds[2 * seat], work.bounds[2 * seat + 1]):
                root = plus(root, work.factors[index], _row(weights, work.rows[index], tower))
            store(units, base + _ROOTS + seat, root)
            store(units, base + _FIRST + seat, where_positive(root, times(root, root)))
        second = _row(weights, SECOND_BIAS + place, tower)
        for seat in range(players):
            active = positive_bits(load(units, base + _FIRST + seat))
            while active:
                unit = lowest_bit(active)
                onward = _row(weights, SECOND + (place + seat) * WIDTH + unit, tower)
                second = plus(second, units[base + _FIRST + seat, unit], onward)
                active &= active - 1
        store(units, base + _SECOND, where_positive(second, second))

    a = b = c = d = 0.0
    for seat in range(players - 1, -1, -1):
        score = zeros()
        for tower in range(TOWERS):
            first = load(units, tower * _TOWER_ROWS + _FIRST + seat)
            second = load(units, tower * _TOWER_ROWS + _SECOND)
            score = plus(score, 1.0, times(first, _row(weights, FIRST_OUT + place, tower)))
            score = plus(score, 1.0, times(second, _row(weights, SECOND_OUT + place + seat, tower)))
        a, b, c, d = math.exp(min(max(np.float64(total(score)), -300.0), 300.0)), a, b, c
    least = _LEAST * (a + b + c + d)
    a, b, c, d = a + least, b + least, c + least * (players > 2), d + least * (players > 3)
    share = 1 / (a + b + c + d)
    return a * share, b * share, c * share, d * share


@jitable
def backward(
    weights: Floats, tower: int, players: int, work: Work, errors: Floats, gradient: Floats
) -> None:
    """After `forward`, add the gradient of the cross-entropy. An error is chance minus target."""
    units, place, base = work.units, first_place(players), tower * _TOWER_ROWS
    second, second_error = load(units, base + _SECOND), zeros()
    for seat in range(players):
        out = SECOND_OUT + place + seat
        second_error = plus(second_error, errors[seat], _row(weights, out, tower))
        _add(gradient, out, tower, errors[seat], second)
        _add(gradient, FIRST_OUT + place, tower, errors[seat], load(units, base + _FIRST + seat))
    second_error = where_positive(second, second_error)
    _add(gradient, SECOND_BIAS + place, tower, 1.0, second_error)

    shared_error = zeros()
    for seat in range(players):
        first, root = base + _FIRST + seat, load(units, base + _ROOTS + seat)
        active = positive_bits(load(units, first))
        while active:
            unit = lowest_bit(active)
            row = SECOND + (place + seat) * WIDTH + unit
            _add(gradient, row, tower, units[first, unit], second_error)
            # The unit's value is no longer needed, so its error takes its place.
            units[first, unit] = total(times(_row(weights, row, tower), second_error))
            active &= active - 1
        error = plus(load(units, first), errors[seat], _row(weights, FIRST_OUT + place, tower))
        error = where_positive(root, times(error, plus(root, 1.0, root)))
        shared_error = plus(shared_error, 1.0, error)
        for index in range(work.bounds[2 * seat], work.bounds[2 * seat + 1]):
            _add(gradient, work.rows[index], tower, work.factors[index], error)
    for index in range(work.bounds[2 * SHARED], work.bounds[2 * SHARED + 1]):
        _add(gradient, work.rows[index], tower, work.factors[index], shared_error)
