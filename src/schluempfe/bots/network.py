"""The evaluation: a network of two layers that gives every seat's winning chance.

The first layer looks at the game from each seat, with the same weights for all. The second
compares the seats. Both feed one score a seat, and the chances are the softmax of the scores.
"""

import math

import numpy as np

from schluempfe.bots.inputs import (
    FIRST_OUT,
    SECOND,
    SECOND_BIAS,
    SECOND_OUT,
    SHARED,
    Work,
    first_place,
    list_inputs,
)
from schluempfe.bots.lanes import (
    WIDTH,
    Floats,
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
from schluempfe.bots.survey import Array
from schluempfe.jit import jitable
from schluempfe.rules.kernel import PLAYERS, State

Chances = tuple[float, float, float, float]  # the mover's first, like the hands of a state

_SECOND_UNITS = 4  # their row in `Work.units`
_LEAST = 1e-12  # keeps an estimate from ever equalling a certain win


@jitable
def forward(weights: Floats, pairs: Array, odds: Array, state: State, work: Work) -> Chances:
    list_inputs(pairs, odds, state, work)
    players, units = state[PLAYERS], work.units
    place = first_place(players)
    shared = zeros()
    for index in range(work.bounds[2 * SHARED], work.bounds[2 * SHARED + 1]):
        shared = plus(shared, work.factors[index], load(weights, work.rows[index]))
    for seat in range(players):
        first = shared
        for index in range(work.bounds[2 * seat], work.bounds[2 * seat + 1]):
            first = plus(first, work.factors[index], load(weights, work.rows[index]))
        store(units, seat, where_positive(first, first))

    second = load(weights, SECOND_BIAS + place)
    for seat in range(players):
        active = positive_bits(load(units, seat))
        while active:
            unit = lowest_bit(active)
            row = SECOND + (place + seat) * WIDTH + unit
            second = plus(second, units[seat, unit], load(weights, row))
            active &= active - 1
    second = where_positive(second, second)
    store(units, _SECOND_UNITS, second)

    a = b = c = d = 0.0
    for seat in range(players - 1, -1, -1):
        direct = times(load(units, seat), load(weights, FIRST_OUT + place))
        score = total(plus(direct, 1.0, times(second, load(weights, SECOND_OUT + place + seat))))
        a, b, c, d = math.exp(min(max(np.float64(score), -300.0), 300.0)), a, b, c
    least = _LEAST * (a + b + c + d)
    a, b, c, d = a + least, b + least, c + least * (players > 2), d + least * (players > 3)
    share = 1 / (a + b + c + d)
    return a * share, b * share, c * share, d * share


@jitable
def _add(gradient: Floats, row: int, factor: float, lanes: object) -> None:
    store(gradient, row, plus(load(gradient, row), factor, lanes))


@jitable
def backward(weights: Floats, players: int, work: Work, errors: Floats, gradient: Floats) -> None:
    """After `forward`, add the gradient of the cross-entropy. An error is chance minus target."""
    units, place = work.units, first_place(players)
    second, second_error = load(units, _SECOND_UNITS), zeros()
    for seat in range(players):
        second_error = plus(second_error, errors[seat], load(weights, SECOND_OUT + place + seat))
        _add(gradient, SECOND_OUT + place + seat, errors[seat], second)
        _add(gradient, FIRST_OUT + place, errors[seat], load(units, seat))
    second_error = where_positive(second, second_error)
    _add(gradient, SECOND_BIAS + place, 1.0, second_error)

    shared_error = zeros()
    for seat in range(players):
        first = load(units, seat)
        active = positive_bits(first)
        while active:
            unit = lowest_bit(active)
            row = SECOND + (place + seat) * WIDTH + unit
            _add(gradient, row, units[seat, unit], second_error)
            # The unit's value is no longer needed, so its error takes its place.
            units[seat, unit] = total(times(load(weights, row), second_error))
            active &= active - 1
        error = plus(load(units, seat), errors[seat], load(weights, FIRST_OUT + place))
        error = where_positive(first, error)
        shared_error = plus(shared_error, 1.0, error)
        for index in range(work.bounds[2 * seat], work.bounds[2 * seat + 1]):
            _add(gradient, work.rows[index], work.factors[index], error)
    for index in range(work.bounds[2 * SHARED], work.bounds[2 * SHARED + 1]):
        _add(gradient, work.rows[index], work.factors[index], shared_error)
