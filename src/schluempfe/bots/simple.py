"""`gentle` and `casual`. They play at once, with nothing compiled, and in compiled loops too.

Both go home when they can. Otherwise each move gets a score, mostly from the mover's distance.
"""

from schluempfe.bots.distances import TURN
from schluempfe.jit import jitable
from schluempfe.rules import kernel
from schluempfe.rules.kernel import (
    BLACK,
    FLY_MOVE,
    MOVER,
    PLAYERS,
    START,
    STEPS,
    VILLAGE,
    Lookup,
    State,
)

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
def _is_lap(lookup: Lookup, state: State, roll: int, move: int) -> bool:
    if move & FLY_MOVE or kernel.moving_piece(state, move) & BLACK:
        return False
    spare = roll - lookup[STEPS + kernel.origin_of(move)]
    return spare > 0 and lookup[STEPS + kernel.target_of(move)] != spare


@jitable
def _gentle_score(lookup: Lookup, distances: Lookup, state: State, roll: int, move: int) -> int:
    """The move that helps it least, of those that harm nobody else and walk no needless lap."""
    distance, victims = _outcome(distances, state, move)
    return distance - _RULED_OUT * (2 * victims + _is_lap(lookup, state, roll, move))


@jitable
def _casual_score(distances: Lookup, state: State, move: int) -> int:
    distance, victims = _outcome(distances, state, move)
    if move & FLY_MOVE:
        return victims * TURN - distance
    # Black Smurfs hunt nobody, and in a crowd the front Smurf runs: or some games would hardly end.
    behind = distances[kernel.moving_piece(state, move)] * TURN // distances[START]
    return (behind // 2 if state[PLAYERS] == 2 else -behind) - distance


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
        if gentle:
            score = _gentle_score(lookup, distances, state, roll, move)
        else:
            score = _casual_score(distances, state, move)
        if score > best_score:
            best, best_score = move, score
    return best


@jitable
def gentle_move(lookup: Lookup, distances: Lookup, state: State, roll: int) -> int:
    return _top_move(lookup, distances, state, roll, True)


@jitable
def casual_move(lookup: Lookup, distances: Lookup, state: State, roll: int) -> int:
    return _top_move(lookup, distances, state, roll, False)
