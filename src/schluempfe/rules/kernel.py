"""Lists moves, applies one and spreads the infection: the only code that plays a turn.

It runs as plain Python and, inlined into compiled loops, as machine code. All is integers:

piece   a field number, plus BLACK
hand    a player's four pieces, one a byte, the lowest field in the lowest byte
roll    the pips, plus FLY_ROLL
move    the origin field, plus FLY_MOVE, plus the arriving piece << 8; or PASS
state   (hand, hand, hand, hand, fly, mover, players): the mover's hand first, then the
        others in the order of play, then 0 for each empty seat
table   what `tables.py` has worked out for one board and its house rules

Arithmetic on a whole hand treats its four pieces at once, which leaves few branches.
"""

from typing import Protocol

from schluempfe.jit import jitable

State = tuple[int, int, int, int, int, int, int]


class Lookup(Protocol):
    def __getitem__(self, index: int, /) -> int: ...


FLY, MOVER, PLAYERS = 4, 5, 6  # places in a state

START = 0
VILLAGE = 127
FIELD = 127
BLACK = 128
FLY_ROLL = 16
FLY_MOVE = 128
PASS = 0

EACH = 0x01010101  # times a byte: that byte for each piece
FIELDS = FIELD * EACH
BLACKS = BLACK * EACH
ALL_HOME = VILLAGE * EACH
THREE_HOME = ALL_HOME >> 8

MAX_TURNS = 10_000  # bots can go round for ever on an odd board

# The sections of a table.
STEPS = 0  # by field: the fewest steps to the village
OUTCOME_COUNT = 128
OUTCOMES = 129  # rolls, each as often as makes all entries equally likely
ROUTES = 512  # by roll, last or not, and piece: the number of moves, then up to three moves
LAP_COUNT = 16  # the number of moves is given times this if they are laps of last resort
LOOKUP_SIZE = ROUTES + 2 * FLY_ROLL * 2048


@jitable
def start_state(fly: int, mover: int, players: int) -> State:
    return (0, 0, 0, 0, fly, mover, players)


@jitable
def is_over(state: State) -> bool:
    return (
        (state[0] == ALL_HOME)
        | (state[1] == ALL_HOME)
        | (state[2] == ALL_HOME)
        | (state[3] == ALL_HOME)
    )


@jitable
def last_mover(state: State) -> int:
    return (state[MOVER] or state[PLAYERS]) - 1


@jitable
def roll_from(lookup: Lookup, bits: int) -> int:
    """The roll for 32 random bits."""
    return lookup[OUTCOMES + (bits * lookup[OUTCOME_COUNT] >> 32 & 255)]


@jitable
def route_row(roll: int, last: int) -> int:
    return ROUTES + ((roll & 31) << 11) + (last << 10)


@jitable
def pieces_for(state: State, roll: int) -> int:
    """The hand that a roll moves. The fly moves like a player's last Smurf."""
    return THREE_HOME << 8 | state[FLY] if roll & FLY_ROLL else state[0]


@jitable
def choices(lookup: Lookup, pieces: int, roll: int) -> int:
    """Running totals of legal moves, a byte for each piece: the top byte counts them all."""
    row = route_row(roll, pieces >> 8 == THREE_HOME)
    counts = (
        lookup[row + (pieces << 2 & 1020)]
        | lookup[row + (pieces >> 6 & 1020)] << 8
        | lookup[row + (pieces >> 14 & 1020)] << 16
        | lookup[row + (pieces >> 22 & 1020)] << 24
    )
    # Smurfs on one field are alike, so only the first of them counts.
    first = (((pieces ^ pieces << 8) & FIELDS) + FIELDS | BLACK) & BLACKS
    counts &= first - (first >> 7)
    ordinary = counts & 15 * EACH
    return (ordinary if ordinary else counts >> 4) * EACH & 0xFFFFFFFF


@jitable
def move_count(totals: int) -> int:
    """How many moves `choices` found; 0 means that the player passes."""
    return totals >> 24


@jitable
def open_entries(lookup: Lookup, state: State, roll: int) -> tuple[int, int, int, int]:
    """For each piece, the table's entry that holds its legal moves; 0 if it has none."""
    pieces = pieces_for(state, roll)
    totals = choices(lookup, pieces, roll)
    counts = totals - (totals << 8)
    row = route_row(roll, pieces >> 8 == THREE_HOME)
    return (
        row + (pieces << 2 & 1020) if counts & 0xFF else 0,
        row + (pieces >> 6 & 1020) if counts & 0xFF00 else 0,
        row + (pieces >> 14 & 1020) if counts & 0xFF0000 else 0,
        row + (pieces >> 22 & 1020) if counts & 0xFF000000 else 0,
    )


@jitable
def nth_move(lookup: Lookup, pieces: int, roll: int, totals: int, n: int) -> int:
    """One of the moves that `choices` found, by origin and then target; PASS if it found none."""
    if not totals:
        return PASS
    skipped = ((n * EACH | BLACKS) - totals & BLACKS) >> 4
    shift = skipped * EACH >> 24 & 31
    way = n - (totals << 8 >> shift & 255) & 3
    row = route_row(roll, pieces >> 8 == THREE_HOME)
    return lookup[row + ((pieces >> shift & 255) << 2) + 1 + way]


@jitable
def pieces_on(hand: int, field: int) -> int:
    """The BLACK bit of each piece that stands on a field."""
    return ~(((hand & FIELDS) ^ field * EACH) + FIELDS) & BLACKS


@jitable
def _moved(hand: int, origin: int, piece: int) -> int:
    """Take a piece off the origin and put it in its new place in the order."""
    later = (hand | BLACKS) - origin * EACH & BLACKS
    earlier = ((later & -later) >> 7) - 1
    rest = hand & earlier | hand >> 8 & ~earlier
    later = (rest | BLACKS | VILLAGE << 24) - (piece & FIELD) * EACH & BLACKS
    place = (later & -later) >> 7
    return rest & place - 1 | piece * place | (rest & -place) << 8


@jitable
def advance(state: State, move: int) -> State:
    """The state after a legal move, with the next seat to roll."""
    own, second, third, fourth, fly, mover, players = state
    if move != PASS:
        field = move >> 8 & FIELD
        if move & FLY_MOVE:
            fly = field
        else:
            own = _moved(own, move & FIELD, move >> 8)
        # A black piece on the field leaves a zero byte, which borrows and so keeps its BLACK bit.
        black = (field | BLACK) * EACH
        sick = (own ^ black) - EACH & own | (second ^ black) - EACH & second
        if players > 2:
            sick |= (third ^ black) - EACH & third | (fourth ^ black) - EACH & fourth
        if sick & BLACKS or field == fly:
            own, second = own | pieces_on(own, field), second | pieces_on(second, field)
            third, fourth = third | pieces_on(third, field), fourth | pieces_on(fourth, field)
    mover = mover + 1 if mover + 1 < players else 0
    if players == 2:
        return (second, own, 0, 0, fly, mover, players)
    if players == 3:
        return (second, third, own, 0, fly, mover, players)
    return (second, third, fourth, own, fly, mover, players)
