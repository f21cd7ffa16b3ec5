"""Measures one brain against another, with most of the luck taken out."""

import numpy as np

from schluempfe.bots.brain import Brain
from schluempfe.bots.luck import final_chances, luck
from schluempfe.bots.search import strong_move
from schluempfe.jit import compiled
from schluempfe.rules import kernel
from schluempfe.rules.dice import draw, roll_bits
from schluempfe.rules.kernel import MOVER, Lookup, State
from schluempfe.rules.position import Position
from schluempfe.rules.ruleset import Rules


def duel(
    rules: Rules, players: int, brain: Brain, rival: Brain, games: int, seed: int
) -> tuple[float, float]:
    """The share of games that `brain` wins at a table of rivals, and its 95% margin."""
    lookup, start = rules.lookup_array, Position.start(players, rules).state
    results = [
        _game(lookup, brain, rival, start, game % players, draw(seed, game))
        for game in range(games)
    ]
    return float(np.mean(results)), float(1.96 * np.std(results, ddof=1) / np.sqrt(games))


@compiled
def _game(lookup: Lookup, brain: Brain, rival: Brain, state: State, seat: int, key: int) -> float:
    lucky = 0.0
    for turn in range(kernel.MAX_TURNS):
        roll = kernel.roll_from(lookup, roll_bits(draw(key, turn)))
        lucky += luck(lookup, brain, state, roll)[seat]
        if state[MOVER] == seat:
            state = kernel.advance(state, strong_move(lookup, brain, state, roll))
        else:
            state = kernel.advance(state, strong_move(lookup, rival, state, roll))
        if kernel.is_over(state):
            break
    return final_chances(brain, state)[seat] - lucky
