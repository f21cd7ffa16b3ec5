"""`gentle` and `casual`. They play at once, with nothing compiled, and in compiled loops too."""

from schluempfe.bots.distances import TURN
from schluempfe.jit import jitable
from schluempfe.rules import kernel
from schluempfe.rules.kernel import FIELD, PLAYERS, VILLAGE, Lookup, State

_RULED_OUT = 1 << 30  # more than any distance


@jitable
def _distance(distances: Lookup, hand: int) -> int:
    return (
        distances[hand & 255]
        + distances[hand >> 8 & 255]
        + distances[hand >> 16 & 255]
        + distances[hand >> 24 & 255]
    )


@jitable
def _distances_after(distances: Lookup, state: State, move: int) -> tuple[int, int]:
    """The mover's distance and the sum of the others'. An empty seat adds the same to each move."""
    after = kernel.advance(state, move)
    own = _distance(distances, after[state[PLAYERS] - 1])
    everyone = 0
    for hand in after[:4]:
        everyone += _distance(distances, hand)
    return own, everyone - own


@jitable
def _best_move(lookup: Lookup, distances: Lookup, state: State, roll: int, gentle: bool) -> int:
    pieces = kernel.pieces_for(state, roll)
    totals = kernel.choices(lookup, pieces, roll)
    best, best_score = kernel.nth_move(lookup, pieces, roll, totals, 0), -1 << 60
    if kernel.move_count(totals) < 2:
        return best
    for n in range(kernel.move_count(totals)):
        move = kernel.nth_move(lookup, pieces, roll, totals, n)
        if move >> 8 & FIELD == VILLAGE:
            return move
        own, others = _distances_after(distances, state, move)
        score = own - _RULED_OUT // TURN * others if gentle else others // 4 - own
        if score > best_score:
            best, best_score = move, score
    return best


@jitable
def gentle_move(lookup: Lookup, distances: Lookup, state: State, roll: int) -> int:
    return _best_move(lookup, distances, state, roll, True)


@jitable
def casual_move(lookup: Lookup, distances: Lookup, state: State, roll: int) -> int:
    return _best_move(lookup, distances, state, roll, False)
