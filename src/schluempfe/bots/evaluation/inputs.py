"""Turns a state into the network's inputs: for each seat, a list of weight rows with factors.

All weights are rows of one matrix. It begins with the rows that every board has, and goes on
with a block for each slot (see `board_facts.py`) of the board at hand.
"""

from typing import NamedTuple

import numpy as np

from schluempfe.bots.evaluation.board_facts import Array
from schluempfe.jit import jitable
from schluempfe.jit.vectors import WIDTH, Floats, lowest_bit
from schluempfe.rules import kernel
from schluempfe.rules.kernel import BLACK, BLACKS, FIELD, FLY, PLAYERS, State

TOWERS = 2  # a row holds `WIDTH` weights for each
PLACES = 9  # the seats at tables of two, three and four

# Rows by place.
TURN = 0
SECOND_BIAS = TURN + PLACES
FIRST_OUT = SECOND_BIAS + PLACES
SECOND_OUT = FIRST_OUT + PLACES
# Rows by the number of Smurfs at home.
HOME = SECOND_OUT + PLACES
MUST_PASS = HOME + 4
MUST_LAP = MUST_PASS + 4
MUST_BLUNDER = MUST_LAP + 4
# Rows by place and unit of the first layer.
SECOND = MUST_BLUNDER + 4
COMMON_ROWS = SECOND + PLACES * WIDTH
COLUMNS = TOWERS * WIDTH

# The rows in a slot's block. OWN has one for each number of Smurfs at home.
OWN, ANYONE, FLY_FIELD, FLY_COST, FLY_NEAR, FLY_FAR = 0, 4, 5, 6, 7, 8
STRUCK_FIRST, STRUCK_LATER, STRUCK_BY_OWN, BLACK_FAR = 9, 10, 11, 12
BLOCK = 13

SHARED = 4  # the list after the seats' own, which counts for all of them


class Work(NamedTuple):
    """The memory for one evaluation."""

    rows: Array
    factors: Floats
    bounds: Array  # by list: where it begins and ends
    blacks: Array
    units: Floats  # see `network.py`


@jitable
def first_place(players: int) -> int:
    return players * (players - 1) // 2 - 1


@jitable
def _put(work: Work, count: int, row: int, factor: float | np.float32) -> int:
    work.rows[count] = row
    work.factors[count] = factor
    return count + int(factor != 0)


@jitable
def list_inputs(pairs: Array, odds: Array, state: State, work: Work) -> None:
    players, fly = state[PLAYERS], state[FLY]
    blacks = 0
    for seat in range(players):
        bits = state[seat] & BLACKS
        while bits:
            work.blacks[blacks] = state[seat] >> lowest_bit(bits) - 7 & FIELD | seat << 8
            blacks += 1
            bits &= bits - 1

    work.bounds[2 * SHARED] = 0
    shared = _put(work, 0, COMMON_ROWS + 2 * fly * BLOCK + FLY_FIELD, 1.0)
    count = 1 + 4 * 4
    for seat in range(players):
        work.bounds[2 * seat] = count
        hand = state[seat]
        home = kernel.home_count(hand)
        moves = safe = laps = 0
        for rank in range(4 - home):
            piece = hand >> 8 * rank & 255
            slot = 2 * (piece & FIELD) + (piece >> 7)
            block, pair = COMMON_ROWS + slot * BLOCK, pairs[fly, slot]
            shared = _put(work, shared, block + ANYONE, 1 / players)
            count = _put(work, count, block + OWN + home, 1.0)
            count = _put(work, count, block + FLY_COST, pair.fly_cost)
            blunders = 0
            if piece < BLACK:
                blunders = pair.blunders
                first = later = own = far = np.float32(0)
                for index in range(blacks):
                    owner, danger = work.blacks[index] >> 8, pairs[work.blacks[index] & FIELD, slot]
                    blunders |= danger.blunders
                    first += danger.black_near * np.float32(owner < seat)
                    later += danger.black_near * np.float32(owner > seat)
                    own += danger.black_near * np.float32(owner == seat)
                    far += danger.black_far * np.float32(owner != seat)
                count = _put(work, count, block + FLY_NEAR, pair.fly_near)
                count = _put(work, count, block + FLY_FAR, pair.fly_far)
                count = _put(work, count, block + STRUCK_FIRST, first)
                count = _put(work, count, block + STRUCK_LATER, later)
                count = _put(work, count, block + STRUCK_BY_OWN, own)
                count = _put(work, count, block + BLACK_FAR, far)
            ordinary = pair.last_moves if home == 3 else pair.moves
            moves |= ordinary
            safe |= ordinary & ~blunders
            laps |= pair.laps * (home < 3)
        count = _put(work, count, TURN + first_place(players) + seat, 1.0)
        count = _put(work, count, HOME + home, 1.0)
        count = _put(work, count, MUST_PASS + home, odds[~(moves | laps) & 511])
        count = _put(work, count, MUST_LAP + home, 2 * odds[laps & ~moves])
        count = _put(work, count, MUST_BLUNDER + home, 3 * odds[moves & ~safe])
        work.bounds[2 * seat + 1] = count
    work.bounds[2 * SHARED + 1] = shared
