"""A table of exact chances, and where a position stands in it."""

from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from schluempfe.bots.distances import distances_for
from schluempfe.bots.evaluation.board_facts import Array
from schluempfe.jit import jitable
from schluempfe.rules import kernel
from schluempfe.rules.kernel import ALL_HOME, BLACK, FIELD, PLAYERS, START, State
from schluempfe.rules.ruleset import Rules

_TWO_HOME = ALL_HOME >> 16


class Endgame(NamedTuple):
    hands: Array  # by number: those of one Smurf first, and the nearest to the village first
    numbers: Array  # by a hand's two lowest bytes: its number, or -1
    starts: Array  # by the number of the mover's hand: where its rows begin, one for each rival
    values: Array  # the mover's chance, by row and the fly's field


UNSOLVED = Endgame(
    np.zeros(0, np.int64),
    np.zeros(0, np.int16),
    np.zeros(0, np.int64),
    np.zeros((0, 0), np.float32),
)


@jitable
def row_of(endgame: Endgame, state: State) -> int:
    """A state's row of values, or -1 if it has none."""
    few_left = (state[0] >> 16 == _TWO_HOME) & (state[1] >> 16 == _TWO_HOME)
    if not (few_left & (state[PLAYERS] == 2) & (len(endgame.hands) > 0)):
        return -1
    mine, theirs = endgame.numbers[state[0] & 0xFFFF], endgame.numbers[state[1] & 0xFFFF]
    if min(mine, theirs) < 0:
        return -1
    row = endgame.starts[mine] + theirs
    return int(row) if row < endgame.starts[mine + 1] else -1


def blank_table(rules: Rules, smurfs: int) -> Endgame:
    """For at most two Smurfs each, and 2, 3 or 4 in all."""
    board, distances = rules.board, distances_for(rules)
    land = [field for field in range(board.size + 1) if field not in board.river]
    blacks = [field | BLACK for field in land if field != START and field not in board.cures]
    # A sweep that takes the Smurfs nearest to the village first finds most successors fresh.
    pieces = sorted(land + blacks, key=lambda piece: (distances[piece], -(piece & FIELD)))
    hands = [kernel.THREE_HOME << 8 | piece for piece in pieces]
    if smurfs > 2:
        pairs = sorted(combinations_with_replacement(pieces, 2), key=lambda p: pieces.index(p[1]))
        ordered = (sorted(pair, key=lambda piece: piece & FIELD) for pair in pairs)
        hands += [_TWO_HOME << 16 | b << 8 | a for a, b in ordered if a ^ b != BLACK]
    codes, numbers = np.array(hands, np.int64), np.full(1 << 16, -1, np.int16)
    numbers[codes & 0xFFFF] = range(len(hands))
    rivals = np.full(len(hands), len(hands))
    rivals[len(pieces) :] = len(hands) if smurfs == 4 else len(pieces)
    starts = np.append(0, rivals).cumsum(dtype=np.int64)
    # A game that nobody can end keeps this first value: it counts half for each.
    return Endgame(codes, numbers, starts, np.full((starts[-1], board.size + 1), 0.5, np.float32))
