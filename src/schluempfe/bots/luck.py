"""What the dice did for each seat.

Luck has a mean of zero, whoever plays and whatever the evaluation's faults. So a game's result
less its luck estimates the same share as the result itself, with most of the noise gone.
"""

from schluempfe.bots.brain import Brain
from schluempfe.bots.evaluation.board_facts import Array
from schluempfe.bots.search import STRONG_DEPTH, Chances, best_move, evaluate
from schluempfe.jit import compiled, jitable
from schluempfe.rules import kernel
from schluempfe.rules.kernel import MOVER, PLAYERS, Lookup, State

BySeat = tuple[float, float, float, float]  # 0 for an empty seat


@jitable
def _plus(base: Chances, factor: float, more: Chances) -> Chances:
    a, b, c, d = base
    return a + factor * more[0], b + factor * more[1], c + factor * more[2], d + factor * more[3]


@jitable
def _by_seat(chances: Chances, mover: int, players: int) -> BySeat:
    a, b, c, d = chances
    for _ in range(mover):
        a, b, c, d = (
            (b, a, c, d) if players == 2 else (c, a, b, d) if players == 3 else (d, a, b, c)
        )
    return a, b, c, d


@compiled
def final_chances(brain: Brain, state: State) -> BySeat:
    """A game's result or, if it was stopped, the evaluation of its end."""
    return _by_seat(evaluate(brain, state), state[MOVER], state[PLAYERS])


@compiled
def luck(lookup: Lookup, brain: Brain, state: State, rolled: int) -> BySeat:
    """The chances after this roll's best move, less their mean over all rolls."""
    found = (0.0, 0.0, 0.0, 0.0)
    for roll in brain.rolls:
        after = best_move(lookup, brain, state, roll.code, STRONG_DEPTH)[1]
        found = _plus(found, (roll.code == rolled) - roll.chance, after)
    return _by_seat(found, kernel.seat_after(state[MOVER], 1, state[PLAYERS]), state[PLAYERS])


@compiled
def game_luck(lookup: Lookup, brain: Brain, state: State, log: Array) -> BySeat:
    """The luck of all turns from a state on. The log has a row for each: its roll and move."""
    found = (0.0, 0.0, 0.0, 0.0)
    for turn in range(len(log)):
        found = _plus(found, 1.0, luck(lookup, brain, state, log[turn, 0]))
        state = kernel.advance(state, log[turn, 1])
    return found
