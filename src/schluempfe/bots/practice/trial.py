"""A short match against `greedy`. It shows what self-play cannot: a fault of all seats alike."""

import math

from schluempfe.bots.brain import Brain
from schluempfe.bots.search import strong_move
from schluempfe.bots.shelf import Steps
from schluempfe.bots.yardsticks import greedy_move
from schluempfe.jit import compiled
from schluempfe.rules import kernel
from schluempfe.rules.dice import draw, roll_bits
from schluempfe.rules.kernel import MOVER, PLAYERS, Lookup, State
from schluempfe.rules.position import Position
from schluempfe.rules.ruleset import Rules

_PIECES, _TURNS = 50, 10_000  # at most so many steps, each of about so many turns
_FEWEST = 100  # games
_SURE = 2.5  # standard errors
_SLACK = 0.08  # of a fair share; on some boards no bot can win more than that share


def holding_its_own(rules: Rules, players: int, brain: Brain, key: int) -> Steps[bool]:
    """Whether `strong` is sure to win about its fair share of the games that end, or more."""
    start, lead, games = Position.start(players, rules).state, 0, 0
    for piece in range(_PIECES):
        yield
        won, ended = _games(rules.lookup_array, brain, start, key * _PIECES + piece)
        lead, games = lead + players * won - ended, games + ended
        if games >= _FEWEST and lead + _SLACK * games > _SURE * math.sqrt(games * (players - 1)):
            return True
    return games < _FEWEST and lead >= 0  # where games hardly end, more practice shows no more


@compiled
def _games(lookup: Lookup, brain: Brain, start: State, key: int) -> tuple[int, int]:
    """How many games `strong` wins, and how many end."""
    won = ended = turn = 0
    while turn < _TURNS:
        state, seat = start, (key + ended) % start[PLAYERS]
        for _ in range(kernel.MAX_TURNS):
            roll, turn = kernel.roll_from(lookup, roll_bits(draw(key, turn))), turn + 1
            if state[MOVER] == seat:
                state = kernel.advance(state, strong_move(lookup, brain, state, roll))
            else:
                state = kernel.advance(state, greedy_move(lookup, state, roll))
            if kernel.is_over(state):
                won, ended = won + (kernel.winner_of(state) == seat), ended + 1
                break
    return won, ended
