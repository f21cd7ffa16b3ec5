"""The compiled games behind a board's report, all between `greedy` bots."""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from schluempfe.bots.playout import GREEDY, Integers, play_game, winner_of
from schluempfe.bots.yardsticks import greedy_move
from schluempfe.jit import compiled, jitable
from schluempfe.rules import dice, kernel
from schluempfe.rules.boards.routes import Piece, routes
from schluempfe.rules.boards.shape import MAX_PIPS
from schluempfe.rules.kernel import BLACK, BLACKS, EACH, FIELD, FLY, FLY_MOVE, Lookup, State
from schluempfe.rules.ruleset import Rules

Ways = NDArray[np.int8]

NO_WAY, LEFT, RIGHT = range(3)
# The rows of a tally. Its columns are fields, except in the last three rows.
LANDINGS, STINGS, INFECTIONS, CURES, TAKEN, WINS, PASSES = range(7)
ALL_GREEDY = GREEDY * 0b01010101


def new_tally() -> Integers:
    return np.zeros((PASSES + 1, FIELD + 1), np.int64)


def ways_of(rules: Rules) -> Ways:
    """The way that a Smurf's move takes from the fork: by last or not, piece, pips and target."""
    ways = np.zeros((2, 2 * BLACK, MAX_PIPS + 1, FIELD + 1), np.int8)
    board, both = rules.board, (False, True)
    for field, black, last, pips in product(range(board.size + 1), both, both, set(board.die)):
        for route in routes(board, rules.house, Piece(field, black, last), pips):
            if route.way and not route.obstacle:
                place = (int(last), field | BLACK * black, pips, route.target)
                ways[place] |= LEFT if route.way == "left" else RIGHT
    ways[ways == LEFT | RIGHT] = NO_WAY  # both ways end on the same field
    return ways


@jitable
def _moving_piece(state: State, move: int) -> int:
    origin = move & FIELD
    return origin | BLACK if kernel.pieces_on(state[0], origin) & state[0] else origin


@jitable
def _way(ways: Ways, state: State, roll: int, move: int) -> int:
    if move & FLY_MOVE:
        return NO_WAY
    last = 1 if state[0] >> 8 == kernel.THREE_HOME else 0
    way: int = ways[last, _moving_piece(state, move), roll & 15, move >> 8 & FIELD]
    return way


@jitable
def _black_smurfs(state: State) -> int:
    by_byte = ((state[0] & BLACKS) + (state[1] & BLACKS) + (state[2] & BLACKS)) >> 7
    return (by_byte + ((state[3] & BLACKS) >> 7)) * EACH >> 24 & 255


@compiled()
def tally_games(
    lookup: Lookup,
    ways: Ways,
    start: State,
    first: int,
    log: Integers,
    tally: Integers,
    lengths: Integers,
) -> None:
    """Play one numbered game for each of the `lengths`, and add what happened to the tally."""
    seats: Any = np.int64(ALL_GREEDY)  # for a literal, Numba would compile a copy of its own
    for game in range(len(lengths)):
        winner, turns = play_game(lookup, None, seats, start, dice.draw(0, first + game), log)
        lengths[game] = turns
        if winner >= 0:
            tally[WINS, winner] += 1
        state = start
        for turn in range(turns):
            roll, move = log[turn, 0], log[turn, 1]
            after, target, cured = kernel.advance(state, move), move >> 8 & FIELD, 0
            if move == kernel.PASS:
                tally[PASSES, 0] += 1
            elif not move & FLY_MOVE:
                cured = 1 if _moving_piece(state, move) & ~(move >> 8) & BLACK else 0
                tally[LANDINGS, target] += 1
                tally[CURES, target] += cured
                tally[TAKEN, _way(ways, state, roll, move)] += 1
            blackened = _black_smurfs(after) - _black_smurfs(state) + cured
            tally[STINGS if target == after[FLY] else INFECTIONS, target] += blackened
            state = after


@jitable
def _by_way(lookup: Lookup, ways: Ways, state: State, roll: int, move: int, wanted: int) -> int:
    """The same Smurf's move by the wanted way, if it is blue and has one."""
    if _way(ways, state, roll, move) in (NO_WAY, wanted) or _moving_piece(state, move) & BLACK:
        return move
    totals = kernel.choices(lookup, state[0], roll)
    for n in range(kernel.move_count(totals)):
        other = kernel.nth_move(lookup, state[0], roll, totals, n)
        if other & FIELD == move & FIELD and _way(ways, state, roll, other) == wanted:
            return other
    return move


@compiled()
def duel_games(
    lookup: Lookup, ways: Ways, fly: int, first: int, wins: Integers, lengths: Integers
) -> None:
    """Two players, who begin in turn: the first sends blue Smurfs left, the second right."""
    for game in range(len(lengths)):
        key = dice.draw(1, first + game)
        state, turns = kernel.start_state(fly, (first + game) % 2, 2), 0
        while turns < kernel.MAX_TURNS and not kernel.is_over(state):
            roll = kernel.roll_from(lookup, dice.roll_bits(dice.draw(key, turns)))
            move = greedy_move(lookup, state, roll)
            wanted = RIGHT if state[kernel.MOVER] else LEFT
            state = kernel.advance(state, _by_way(lookup, ways, state, roll, move, wanted))
            turns += 1
        lengths[game] = turns
        if winner_of(state) >= 0:
            wins[winner_of(state)] += 1
