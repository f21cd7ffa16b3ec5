"""Measures one brain against another, with most of the luck taken out."""

import numpy as np

from schluempfe.bots import search
from schluempfe.bots.brain import Brain
from schluempfe.jit import compiled
from schluempfe.rules import kernel
from schluempfe.rules.dice import draw, roll_bits
from schluempfe.rules.kernel import MOVER, PLAYERS, Lookup, State
from schluempfe.rules.machine_code import as_array
from schluempfe.rules.position import Position
from schluempfe.rules.ruleset import Rules


def duel(
    rules: Rules, players: int, brain: Brain, rival: Brain, games: int, seed: int
) -> tuple[float, float]:
    """The share of games that `brain` wins at a table of rivals, and its 95% margin.

    Luck has a mean of zero whoever judges it, so taking it off changes the margin alone.
    """
    lookup, start = as_array(rules.lookup), Position.start(players, rules).state
    results = [
        _game(lookup, brain, rival, start, game % players, draw(seed, game))
        for game in range(games)
    ]
    return float(np.mean(results)), float(1.96 * np.std(results, ddof=1) / np.sqrt(games))


@compiled(_nrt=False)
def _game(lookup: Lookup, brain: Brain, rival: Brain, state: State, seat: int, key: int) -> float:
    players, luck = state[PLAYERS], 0.0
    for turn in range(kernel.MAX_TURNS):
        rolled, following = kernel.roll_from(lookup, roll_bits(draw(key, turn))), state
        for roll in brain.rolls:
            if state[MOVER] == seat:
                move = search.strong_move(lookup, brain, state, roll.code)
            else:
                move = search.strong_move(lookup, rival, state, roll.code)
            after = kernel.advance(state, move)
            chance = search.evaluate(brain, after)[(seat - after[MOVER]) % players]
            luck += chance * ((roll.code == rolled) - roll.chance)
            if roll.code == rolled:
                following = after
        state = following
        if kernel.is_over(state):
            break
    return search.evaluate(brain, state)[(seat - state[MOVER]) % players] - luck
