"""`gentle` and `casual`. They play at once, with nothing compiled, and in compiled loops too.

Both go home when they can. Otherwise each move gets a score, mostly from the mover's distance.
"""

from schluempfe.bots.distances import TURN
from schluempfe.jit import jitable
from schluempfe.rules import kernel
from schluempfe.rules.kernel import FLY_MOVE, MOVER, PLAYERS, START, VILLAGE, Lookup, State

_RULED_OUT = 1 << 30  # more than any distance


@jitable
def _outcome(distances: Lookup, state: State, move: int) -> tuple[int, int]:
    """The distance of all the mover's Smurfs after a move, and how many others it turns black."""
    after = kernel.advance(state, move)
    hand, distance = kernel.last_hand(after), 0
    for shift in range(0, 32, 8):
        distance += distances[hand >> shift & 255]
    own = kernel.blackened_of(state, move, after, state[MOVER])
    return distance, kernel.blackened(state, move, after) - own


@jitable
def _gentle_score(distances: Lookup, state: State, move: int) -> int:
    """The move that helps it least, of those that harm nobody else."""
    distance, victims = _outcome(distances, state, move)
    return distance - _RULED_OUT * victims


@jitable
def _casual_score(distances: Lookup, state: State, move: int) -> int:
    """It stings with the fly, but spreads no infection: among many players that never ends."""
    distance, victims = _outcome(distances, state, move)
    if move & FLY_MOVE:
        return victims * TURN - distance
    # Against one rival it keeps its Smurfs together, a habit that holds it a level below `expert`.
    behind = distances[kernel.moving_piece(state, move)] * TURN // distances[START]
    return behind * 3 // 4 * (state[PLAYERS] == 2) - victims * TURN - distance


@jitable
def _top_move(lookup: Lookup, distances: Lookup, state: State, roll: int, gentle: bool) -> int:
    pieces = kernel.pieces_for(state, roll)
    totals = kernel.choices(lookup, pieces, roll)
    best, best_score = kernel.nth_move(lookup, pieces, roll, totals, 0), -1 << 60
    if kernel.move_count(totals) < 2:
        return best
    for n in range(kernel.move_count(totals)):
        move = kernel.nth_move(lookup, pieces, roll, totals, n)
        if kernel.target_of(move) == VILLAGE:
            return move
        score = (
            _gentle_score(distances, state, move)
            if gentle
            else _casual_score(distances, state, move)
        )
        if score > best_score:
            best, best_score = move, score
    return best


@jitable
def gentle_move(lookup: Lookup, distances: Lookup, state: State, roll: int) -> int:
    return _top_move(lookup, distances, state, roll, True)


@jitable
def casual_move(lookup: Lookup, distances: Lookup, state: State, roll: int) -> int:
    return _top_move(lookup, distances, state, roll, False)
