"""Winning chances measured by playing a position out many times, `strong` in every seat."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from schluempfe.bots.brain import Brain
from schluempfe.bots.luck import BySeat, final_chances, game_luck
from schluempfe.bots.playout import Integers, key_for, lineup, new_log, play_game
from schluempfe.bots.preparation import brain_for
from schluempfe.jit import compiled
from schluempfe.rules import dice, kernel
from schluempfe.rules.kernel import NO_WINNER, Lookup, State
from schluempfe.rules.position import Position


class Rollout(NamedTuple):
    chances: list[float]
    errors: list[float]  # standard errors
    unfinished: int  # games that were stopped, and count as the evaluation sees their end


def roll_out(position: Position, games: int, seed: int, played: Callable[[], None]) -> Rollout:
    """One seed gives the same dice from every position. Ctrl-C gets through after each game."""
    rules, players, state, key = position.rules, position.players, position.state, key_for(seed)
    lookup, brain = rules.lookup_array, brain_for(rules, players)
    seats, log = lineup(["strong"] * players, rules), new_log()
    mean, spread = np.zeros((2, players))
    unfinished = 0
    for game in range(games):
        winner, turns = play_game(lookup, brain, seats, state, dice.draw(key, game), log)
        unfinished += winner == NO_WINNER
        result = np.array(result_less_luck(lookup, brain, state, log[:turns])[:players])
        step = result - mean  # Welford's method
        mean += step / (game + 1)
        spread += step * (result - mean)
        played()
    # Less its luck, a result can lie a little outside 0 to 1.
    mean = mean.clip(0, None)
    errors = np.sqrt(spread / (games - 1) / games)
    return Rollout((mean / mean.sum()).tolist(), errors.tolist(), unfinished)


@compiled
def result_less_luck(lookup: Lookup, brain: Brain, state: State, log: Integers) -> BySeat:
    """Of the game that is logged from this state on."""
    luck = game_luck(lookup, brain, state, log)
    for turn in range(len(log)):
        state = kernel.advance(state, log[turn, 1])
    a, b, c, d = final_chances(brain, state)
    return a - luck[0], b - luck[1], c - luck[2], d - luck[3]
