"""Lists moves, applies one and spreads the infection: the only code that plays a turn.

It runs as plain Python and, inlined into compiled loops, as machine code. All is integers:

piece   a field number, plus BLACK
hand    a player's four pieces, one a byte, the lowest field in the lowest byte
roll    the pips, plus FLY_ROLL
move    the origin field, plus FLY_MOVE, plus the arriving piece << 8; or PASS
state   (hand, hand, hand, hand, fly, mover, players): the mover's hand first, then the
        others in the order of play, then 0 for each empty seat
lookup  what `boards/lookup.py` has worked out for one board and its house rules

Arithmetic on a whole hand treats its four pieces at once, which leaves few branches.
"""

from typing import Any, Protocol

from schluempfe.jit import jitable

State = tuple[int, int, int, int, int, int, int]


Hands = tuple[int, int, int, int]


class Lookup(Protocol):
    def __getitem__(self, index: int, /) -> int: ...


FLY, MOVER, PLAYERS = 4, 5, 6  # places in a state
STATE_SIZE = 7
SMURFS_EACH = 4
NO_WINNER = -1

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

# The sections of a lookup.
STEPS = 0  # by field: the fewest steps to the village
OUTCOME_COUNT = 128
OUTCOMES = 129  # rolls, each as often as makes all entries equally likely
ROUTES = 512  # by roll, last or not, and piece: the number of moves, then up to three moves
LAP_COUNT = 16  # the number of moves is given times this if they are laps of last resort
LOOKUP_SIZE = ROUTES + 2 * FLY_ROLL * 2048


@jitable
def from_hands(by_seat: Hands, fly: int, mover: int, players: int) -> State:
    """The state in which each seat holds its hand."""
    third = by_seat[seat_after(mover, 2, players)] if players > 2 else 0
    fourth = by_seat[seat_after(mover, 3, players)] if players > 3 else 0
    second = by_seat[seat_after(mover, 1, players)]
    return (by_seat[mover], second, third, fourth, fly, mover, players)


@jitable
def from_pair(mine: int, theirs: int, fly: int) -> State:
    """Two players, of whom seat 0 is to roll."""
    return (mine, theirs, 0, 0, fly, 0, 2)


@jitable
def from_row(row: Any) -> State:
    return (row[0], row[1], row[2], row[3], row[4], row[5], row[6])


@jitable
def store_row(row: Any, state: State) -> None:
    row[0], row[1], row[2], row[3], row[4], row[5], row[6] = state


@jitable
def from_column(rows: Any, column: int, players: int) -> State:
    """For games side by side. They have the same number of players, so that needs no row."""
    a, b, c, d = rows[0, column], rows[1, column], rows[2, column], rows[3, column]
    return (a, b, c, d, rows[4, column], rows[5, column], players)


@jitable
def store_column(rows: Any, column: int, state: State) -> None:
    rows[0, column], rows[1, column], rows[2, column], rows[3, column] = state[:4]
    rows[4, column], rows[5, column] = state[4:6]


@jitable
def seat_after(seat: int, turns: int, players: int) -> int:
    """The seat that rolls so many turns later, within one round."""
    return seat + turns if seat + turns < players else seat + turns - players


@jitable
def hand_of(state: State, seat: int) -> int:
    return state[seat - state[MOVER] + (state[PLAYERS] if seat < state[MOVER] else 0)]


@jitable
def last_hand(state: State) -> int:
    """The hand of the seat that has just moved."""
    return state[1] if state[PLAYERS] == 2 else state[2] if state[PLAYERS] == 3 else state[3]


@jitable
def with_mover(state: State, mover: int) -> State:
    """The same position with another seat to roll."""
    by_seat = (hand_of(state, 0), hand_of(state, 1), hand_of(state, 2), hand_of(state, 3))
    return from_hands(by_seat, state[FLY], mover, state[PLAYERS])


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
def winner_of(state: State) -> int:
    """The winner, or NO_WINNER, of a game that stops with its winning move."""
    return last_mover(state) if is_over(state) else NO_WINNER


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
    """For each piece, the lookup's entry that holds its legal moves; 0 if it has none."""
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
    return BLACKS - (hand & FIELDS ^ field * EACH) & BLACKS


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
def advance(state: State, move: int, may_infect: bool = True) -> State:
    """The state after a legal move, with the next seat to roll.

    A caller who knows that the piece meets only its own colour can spare the search.
    """
    own, second, third, fourth, fly, mover, players = state
    if move != PASS:
        field = move >> 8 & FIELD
        if move & FLY_MOVE:
            fly = field
        else:
            own = _moved(own, move & FIELD, move >> 8)
        if may_infect:
            # A black piece on the field leaves a zero byte, which borrows and keeps its BLACK bit.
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


@jitable
def black_count(hand: int) -> int:
    return ((hand & BLACKS) >> 7) * EACH >> 24 & 7


@jitable
def all_black_count(state: State) -> int:
    """Everyone's black Smurfs."""
    by_byte = (state[0] & BLACKS) + (state[1] & BLACKS) + (state[2] & BLACKS) + (state[3] & BLACKS)
    return (by_byte >> 7) * EACH >> 24 & 31


@jitable
def home_count(hand: int) -> int:
    return black_count(pieces_on(hand, VILLAGE))


@jitable
def still_out(hand: int) -> int:
    """How many Smurfs are not in the village."""
    return SMURFS_EACH - home_count(hand)


@jitable
def is_last(hand: int) -> bool:
    """Whether the other three Smurfs are in the village."""
    return hand >> 8 == THREE_HOME


@jitable
def origin_of(move: int) -> int:
    return move & FIELD


@jitable
def target_of(move: int) -> int:
    return move >> 8 & FIELD


@jitable
def moving_piece(state: State, move: int) -> int:
    """The Smurf that a move takes, before it has moved."""
    origin = origin_of(move)
    return origin | BLACK if pieces_on(state[0], origin) & state[0] else origin


@jitable
def cured(state: State, move: int) -> int:
    """1 if the move turns a black Smurf blue, else 0."""
    return 0 if move & FLY_MOVE else (moving_piece(state, move) & ~(move >> 8) & BLACK) >> 7


@jitable
def blackened(state: State, move: int, after: State) -> int:
    """How many Smurfs the move turns black, whoever owns them."""
    return all_black_count(after) - all_black_count(state) + cured(state, move)


@jitable
def blackened_of(state: State, move: int, after: State, seat: int) -> int:
    """How many of one seat's Smurfs the move turns black."""
    more = black_count(hand_of(after, seat)) - black_count(hand_of(state, seat))
    return more + cured(state, move) if seat == state[MOVER] else more


@jitable
def is_sting(move: int, after: State) -> bool:
    """Whether those who turn black were stung by the fly, not infected by a black Smurf."""
    return target_of(move) == after[FLY]
