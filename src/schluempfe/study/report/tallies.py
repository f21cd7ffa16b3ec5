"""The compiled games behind a board's report, all between `casual` bots."""

from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from schluempfe.bots.distances import distances_for
from schluempfe.bots.playout import Integers
from schluempfe.bots.simple import casual_move
from schluempfe.jit import compiled, jitable
from schluempfe.rules import dice, kernel
from schluempfe.rules.boards.routes import Piece, routes
from schluempfe.rules.boards.shape import MAX_PIPS
from schluempfe.rules.kernel import BLACK, FIELD, FLY_MOVE, MAX_TURNS, MOVER, Lookup, State
from schluempfe.rules.ruleset import Rules

NO_WAY, LEFT, RIGHT = range(3)
# The rows of a tally. Its columns are fields, except in the last three rows.
LANDINGS, STINGS, INFECTIONS, CURES, TAKEN, WINS, PASSES = range(7)
STEP_TURNS = 100_000  # about 10 ms


class Course(NamedTuple):
    """A board under its house rules, as these games need it."""

    lookup: Lookup
    distances: Lookup
    ways: NDArray[np.int8]  # that a move takes from the fork: by last or not, piece, pips, target


def course_of(rules: Rules) -> Course:
    ways = np.zeros((2, 2 * BLACK, MAX_PIPS + 1, FIELD + 1), np.int8)
    board, both = rules.board, (False, True)
    for field, black, last, pips in product(range(board.size + 1), both, both, set(board.die)):
        for route in routes(board, rules.house, Piece(field, black, last), pips):
            if route.way and not route.obstacle:
                place = (int(last), field | BLACK * black, pips, route.target)
                ways[place] |= LEFT if route.way == "left" else RIGHT
    ways[ways == LEFT | RIGHT] = NO_WAY  # both ways end on the same field
    return Course(rules.lookup_array, np.frombuffer(distances_for(rules), np.int32), ways)


def new_tally() -> Integers:
    return np.zeros((PASSES + 1, FIELD + 1), np.int64)


@jitable
def _way(course: Course, state: State, roll: int, move: int) -> int:
    if move & FLY_MOVE:
        return NO_WAY
    last, piece = 1 if kernel.is_last(state[0]) else 0, kernel.moving_piece(state, move)
    way: int = course.ways[last, piece, roll & 15, kernel.target_of(move)]
    return way


@jitable
def _by_way(course: Course, state: State, roll: int, move: int, wanted: int) -> int:
    """The same Smurf's move by the wanted way, if it is blue and has one."""
    way = _way(course, state, roll, move)
    if way in (NO_WAY, wanted) or kernel.moving_piece(state, move) & BLACK:
        return move
    totals = kernel.choices(course.lookup, state[0], roll)
    for n in range(kernel.move_count(totals)):
        other = kernel.nth_move(course.lookup, state[0], roll, totals, n)
        same_smurf = kernel.origin_of(other) == kernel.origin_of(move)
        if same_smurf and _way(course, state, roll, other) == wanted:
            return other
    return move


@jitable
def _note(tally: Integers, state: State, move: int, way: int, after: State) -> None:
    target = kernel.target_of(move)
    if move == kernel.PASS:
        tally[PASSES, 0] += 1
    elif not move & FLY_MOVE:
        tally[LANDINGS, target] += 1
        tally[CURES, target] += kernel.cured(state, move)
        tally[TAKEN, way] += 1
    cause = STINGS if kernel.is_sting(move, after) else INFECTIONS
    tally[cause, target] += kernel.blackened(state, move, after)


@compiled
def play_step(
    course: Course, start: State, duel: bool, first: int, tally: Integers, lengths: Integers
) -> int:
    """Play games from number `first` on, for about STEP_TURNS turns. Returns the next number.

    In a duel two players begin in turn: the first sends blue Smurfs left, the second right.
    """
    spent = 0
    for game in range(first, len(lengths)):
        if spent >= STEP_TURNS:
            return game
        key = dice.draw(1 if duel else 0, game)
        state, turns = kernel.with_mover(start, game % 2 if duel else 0), 0
        while turns < MAX_TURNS and not kernel.is_over(state):
            roll = kernel.roll_from(course.lookup, dice.roll_bits(dice.draw(key, turns)))
            move = casual_move(course.lookup, course.distances, state, roll)
            if duel:
                move = _by_way(course, state, roll, move, RIGHT if state[MOVER] else LEFT)
            after = kernel.advance(state, move)
            if not duel:
                _note(tally, state, move, _way(course, state, roll, move), after)
            state, turns = after, turns + 1
        lengths[game], spent = turns, spent + turns
        if kernel.is_over(state):
            tally[WINS, kernel.winner_of(state)] += 1
    return len(lengths)
