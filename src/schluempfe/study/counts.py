"""What befalls each player in a game, counted in compiled code.

One integer holds a count for every seat, so that games side by side stay in vector registers.
"""

from schluempfe.jit import jitable
from schluempfe.rules import kernel
from schluempfe.rules.kernel import BLACK, FLY_MOVE, MOVER, PASS, PLAYERS, STEPS, Lookup, State

NAMES = ("stings", "infections", "cures", "laps", "passes")
COUNTS = len(NAMES)
SEAT_BITS = 14  # room for MAX_TURNS


@jitable
def is_lap(lookup: Lookup, state: State, roll: int, move: int) -> int:
    """1 if a blue Smurf walks past the village. The last one may bounce back instead."""
    spare = roll - lookup[STEPS + kernel.origin_of(move)]
    bounces = kernel.is_last(state[0]) & (lookup[STEPS + kernel.target_of(move)] == spare)
    blue = (move != PASS) & (move & FLY_MOVE == 0) & (kernel.moving_piece(state, move) < BLACK)
    return 1 if blue & (spare > 0) & (not bounces) else 0


@jitable
def _black_by_seat(state: State) -> int:
    in_turn = (
        kernel.black_count(state[0])
        | kernel.black_count(state[1]) << SEAT_BITS
        | kernel.black_count(state[2]) << 2 * SEAT_BITS
        | kernel.black_count(state[3]) << 3 * SEAT_BITS
    )
    shift, width = SEAT_BITS * state[MOVER], SEAT_BITS * state[PLAYERS]
    return (in_turn << shift | in_turn >> width - shift) & (1 << width) - 1


@jitable
def of_turn(state: State, move: int, lap: int, after: State) -> tuple[int, int, int, int, int]:
    """What one turn adds to each of the counts."""
    shift = SEAT_BITS * state[MOVER]
    cures = kernel.cured(state, move) << shift
    blackened = _black_by_seat(after) - _black_by_seat(state) + cures
    stings = blackened if kernel.is_sting(move, after) else 0
    return stings, blackened - stings, cures, lap << shift, (1 if move == PASS else 0) << shift
