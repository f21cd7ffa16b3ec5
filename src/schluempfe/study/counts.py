"""What befalls each player in a game, counted in compiled code.

One integer holds a count for every seat, so that games side by side stay in vector registers.
"""

from schluempfe.jit import jitable
from schluempfe.rules import kernel
from schluempfe.rules.kernel import BLACK, FLY_MOVE, MOVER, PASS, PLAYERS, State

NAMES = ("stings", "infections", "cures", "laps", "passes")
COUNTS = len(NAMES)
SEAT_BITS = 14  # room for MAX_TURNS


@jitable
def is_lap(gate: int, state: State, roll: int, move: int) -> int:
    """1 if a blue Smurf walks past the village. The last one may bounce back instead.

    It reads no lookup, which would keep games side by side out of the vector registers.
    """
    steps = gate + 1 - kernel.origin_of(move)
    passes = (steps > 0) & (roll > steps) & (move != PASS) & (move & FLY_MOVE == 0)
    bounces = kernel.is_last(state[0]) & (gate + 1 - kernel.target_of(move) == roll - steps)
    return 1 if passes & (kernel.moving_piece(state, move) < BLACK) & (not bounces) else 0


@jitable
def _blackened_by_seat(state: State, after: State, cures: int) -> int:
    # The others' hands have moved up one place, and keep their order.
    in_turn = (
        kernel.black_count(kernel.last_hand(after)) - kernel.black_count(state[0]) + cures
        | kernel.black_count(after[0] & ~state[1]) << SEAT_BITS
        | kernel.black_count(after[1] & ~state[2]) * (state[PLAYERS] > 2) << 2 * SEAT_BITS
        | kernel.black_count(after[2] & ~state[3]) * (state[PLAYERS] > 3) << 3 * SEAT_BITS
    )
    shift, width = SEAT_BITS * state[MOVER], SEAT_BITS * state[PLAYERS]
    return (in_turn << shift | in_turn >> width - shift) & (1 << width) - 1


@jitable
def of_turn(state: State, move: int, lap: int, after: State) -> tuple[int, int, int, int, int]:
    """What one turn adds to each of the counts."""
    shift, cures = SEAT_BITS * state[MOVER], kernel.cured(state, move)
    blackened = _blackened_by_seat(state, after, cures)
    stings = blackened if kernel.is_sting(move, after) else 0
    passes = 1 if move == PASS else 0
    return stings, blackened - stings, cures << shift, lap << shift, passes << shift
