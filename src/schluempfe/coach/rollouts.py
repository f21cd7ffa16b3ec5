"""Winning chances measured by playing a position out many times, `strong` in every seat.

The luck of each game's rolls is taken off its result. Luck is zero on average, whatever the
evaluation's faults, so the mean stays the same while most of the noise goes.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from schluempfe.bots.brain import Brain, brain_for
from schluempfe.bots.evaluation.board_facts import Array
from schluempfe.bots.playout import UNFINISHED, Integers, lineup, new_log, play_game
from schluempfe.bots.search import chances, evaluate
from schluempfe.jit import compiled
from schluempfe.rules import dice, kernel
from schluempfe.rules.kernel import MOVER, PLAYERS, Lookup, State
from schluempfe.rules.position import Position


class Rollout(NamedTuple):
    chances: list[float]
    errors: list[float]  # standard errors
    unfinished: int  # games that were stopped, and count as the evaluation sees their end


def roll_out(position: Position, games: int, key: int, played: Callable[[], None]) -> Rollout:
    """One key gives the same dice from every position. Ctrl-C gets through after each game."""
    lookup = np.frombuffer(position.rules.lookup, np.int32)
    brain, state = brain_for(position.rules, position.players), position.state
    seats, log = lineup(["strong"] * position.players), new_log()
    mean, spread = np.zeros((2, position.players))
    unfinished = 0
    for game in range(games):
        winner, turns = play_game(lookup, brain, seats, state, dice.draw(key, game), log)
        unfinished += winner == UNFINISHED
        result = _result_less_luck(lookup, brain, state, log[:turns])
        step = result - mean  # Welford's method
        mean += step / (game + 1)
        spread += step * (result - mean)
        played()
    # Less its luck, a result can lie a little outside 0 to 1.
    mean = mean.clip(0, None)
    errors = np.sqrt(spread / (games - 1) / games)
    return Rollout((mean / mean.sum()).tolist(), errors.tolist(), unfinished)


@compiled()
def _result_less_luck(lookup: Lookup, brain: Brain, state: State, log: Integers) -> Array:
    result = np.zeros(state[PLAYERS])
    one: Any = np.int64(1)  # for a literal, Numba would compile a second search
    for turn in range(len(log)):
        _add(result, state, chances(lookup, brain, state, one), 1.0)
        state = kernel.advance(state, log[turn, 1])
        if turn < len(log) - 1:  # after the last turn, its value and the result cancel out
            _add(result, state, evaluate(brain, state), -1.0)
    return result


@compiled()
def _add(by_seat: Array, state: State, mover_first: tuple[float, ...], sign: float) -> None:
    for turn in range(state[PLAYERS]):
        by_seat[(state[MOVER] + turn) % state[PLAYERS]] += sign * mover_first[turn]
