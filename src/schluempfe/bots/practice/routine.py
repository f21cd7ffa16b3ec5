"""Brief self-play that fits weights to the board at hand, or to the positions of one game.

It counts positions, not seconds, and has dice of its own, so it always ends in the same weights.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from schluempfe.bots import search
from schluempfe.bots.brain import Brain
from schluempfe.bots.evaluation.inputs import COMMON_ROWS, SECOND, first_place
from schluempfe.bots.practice import selfplay
from schluempfe.bots.practice.openings import Openings, near, whole_games
from schluempfe.bots.practice.trial import holding_its_own
from schluempfe.bots.shelf import Steps
from schluempfe.jit.vectors import WIDTH, Floats, aligned
from schluempfe.rules.kernel import PLAYERS, STATE_SIZE, State
from schluempfe.rules.ruleset import Rules


class _Habit(NamedTuple):
    effort: int  # rounds, times what a position costs
    rate: float
    full: int  # see `whole_games`
    halved: int


# By the number of players. Two Smurfs each is the game in which practice pays most.
_HABITS = {2: _Habit(420, 6e-3, 1, 6), 3: _Habit(170, 4e-3, 6, 1), 4: _Habit(100, 3e-3, 6, 1)}
_MOST_TRIES = 6
_RATE_OF_RETRIES = 1e-2  # high, to break a stalemate in which self-play learns nothing
_GAME_RATE = 3e-3
_TURNS_A_ROUND = 64  # of a game that is practised
_GAME_ROUNDS = (4, 12)  # at least, and at most

_ROUND = 4096  # positions that are played, and then learnt
_PIECE = 1024  # that are played in one step
_BATCH = 128  # that are learnt in one step
_STRIDES = (1567, 2493)  # one for each pass: an odd one visits all positions, and mixes the games
_WARM_UP = 20  # batches
_COMMON_SHARE = 0.3  # of the rate, for the rows that all slots share


def practising_board(rules: Rules, players: int, brain: Brain) -> Steps[Brain]:
    """On a rare board the weights begin so badly that it takes several tries."""
    effort, rate, full, halved = _HABITS[players]
    openings = whole_games(rules, players, brain, full, halved)
    # A position costs a move for each roll, and about as much as seven more to learn.
    rounds = effort // (len(rules.rolls) + 7)
    for attempt in range(_MOST_TRIES):
        brain = yield from _practising(rules, brain, openings, rounds, attempt, rate)
        if (yield from holding_its_own(rules, players, brain, attempt)):
            break
        rate = _RATE_OF_RETRIES
    return brain


def practising_game(
    rules: Rules, states: Sequence[State], brain: Brain, attempt: int
) -> Steps[Brain]:
    """The result judges the surroundings of these states better, and others perhaps worse.

    Each `attempt` has other dice.
    """
    unsolved = [state for state in states if not search.is_exact(brain, state)]
    rounds = min(max(len(unsolved) // _TURNS_A_ROUND, _GAME_ROUNDS[0]), _GAME_ROUNDS[1])
    return _practising(rules, brain, near(unsolved), rounds, attempt, _GAME_RATE)


def _practising(
    rules: Rules, known: Brain, openings: Openings, rounds: int, attempt: int, rate: float
) -> Steps[Brain]:
    brain, lookup = known._replace(weights=aligned(known.weights)), rules.lookup_array
    players = int(openings.origins[0, PLAYERS])
    gradient, *moments = (aligned(np.zeros_like(known.weights)) for _ in range(3))
    parts = _parts(players, brain.weights, gradient, *moments)
    batches = np.concatenate([np.arange(_ROUND, dtype=np.int64) * each for each in _STRIDES])
    batches = batches.reshape(-1, _BATCH) % _ROUND
    done, total = 0, rounds * len(batches)
    for number in range(attempt * rounds, (attempt + 1) * rounds):
        states = np.empty((_ROUND, STATE_SIZE), np.int64)
        targets, own = np.zeros((2, _ROUND, players), np.float32)
        for first in range(0, _ROUND, _PIECE):
            yield
            piece, key = slice(first, first + _PIECE), number * _ROUND + first
            selfplay.play(lookup, brain, openings, key, states[piece], targets[piece], own[piece])
        for picks in batches:
            yield
            selfplay.learn(brain, states, targets, picks, gradient)
            done += 1
            pace = selfplay.damping(done, _WARM_UP) * min(1, 1.25 * (1 - done / total))
            for (rows, slopes, means, squares), share in parts:
                selfplay.adam(rows, slopes, means, squares, rate * share * pace)
    return brain


def _parts(players: int, *matrices: Floats) -> list[tuple[list[Floats], float]]:
    """The rows that so many players use, as flat views, with their share of the rate."""
    second = SECOND + first_place(players) * WIDTH
    shares = (
        (slice(SECOND), _COMMON_SHARE),
        (slice(second, second + players * WIDTH), _COMMON_SHARE),
        (slice(COMMON_ROWS, None), 1.0),
    )
    return [([each[rows].ravel() for each in matrices], share) for rows, share in shares]
