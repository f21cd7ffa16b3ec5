"""Exact chances for two players with few Smurfs left, by value iteration."""

import hashlib
import io
import zipfile
from contextlib import suppress
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from schluempfe.bots.evaluation.board_facts import Array, BoardFacts
from schluempfe.files import cache_folder, write_whole
from schluempfe.jit import compiled, jitable
from schluempfe.rules import kernel
from schluempfe.rules.kernel import ALL_HOME, BLACK, FIELD, FLY, PLAYERS, START, Lookup, State
from schluempfe.rules.machine_code import as_array
from schluempfe.rules.ruleset import Rules

MOST_POSITIONS = 500_000
_TWO_HOME = ALL_HOME >> 16
_SETTLED = 2e-7  # the largest change in a sweep that counts as none
_MOST_SWEEPS = 20_000


class Endgame(NamedTuple):
    places: Array  # by a hand's two lowest bytes: its number, or -1; hands of one Smurf come first
    values: Array  # the mover's chance, by pair of hands and the fly's field
    singles: int
    hands: int


UNSOLVED = Endgame(np.full(1, -1, np.int16), np.zeros((0, 0), np.float32), 0, 0)


@jitable
def row_of(endgame: Endgame, state: State) -> int:
    """A state's row of values, or -1 if it has none."""
    few_left = (state[0] >> 16 == _TWO_HOME) & (state[1] >> 16 == _TWO_HOME)
    if not (few_left & (state[PLAYERS] == 2) & (endgame.hands > 0)):
        return -1
    mine = np.int64(endgame.places[state[0] & 0xFFFF])
    theirs = np.int64(endgame.places[state[1] & 0xFFFF])
    if not 0 <= min(mine, theirs) < endgame.singles:
        return -1
    if mine < endgame.singles:
        return int(mine * endgame.hands + theirs)
    return int((endgame.hands + mine - endgame.singles) * endgame.singles + theirs)


def position_count(rules: Rules) -> int:
    """The legal positions with one Smurf each, seen from the player who rolls."""
    board = rules.board
    perches = board.size - len(board.cures)
    exposed, safe = perches - len(board.river), 1 + len(board.cures)
    pieces = 2 * exposed + safe
    fly_in_river = pieces**2 - 2 * exposed
    fly_on_land = (pieces - 1) ** 2 - 2 * (exposed - 1)
    return len(board.river) * fly_in_river + exposed * fly_on_land


def endgame_for(rules: Rules, facts: BoardFacts) -> Endgame:
    """The table for one Smurf each, if it is small enough. It is solved once and kept on disk."""
    if position_count(rules) > MOST_POSITIONS:
        return UNSOLVED
    path = cache_folder() / "endgames-1" / f"{hashlib.sha256(rules.lookup).hexdigest()[:32]}.npz"
    with (
        suppress(OSError, ValueError, EOFError, KeyError, zipfile.BadZipFile),
        np.load(path) as kept,
    ):
        return Endgame(kept["places"], kept["values"], int(kept["singles"]), int(kept["hands"]))
    endgame, content = solve(rules, facts, smurfs=2), io.BytesIO()
    np.savez(content, **endgame._asdict())
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content.getvalue())
    return endgame


def solve(rules: Rules, facts: BoardFacts, smurfs: int) -> Endgame:
    """Solve all positions with at most 2 or 3 Smurfs left in all."""
    board = rules.board
    land = [field for field in range(board.size + 1) if field not in board.river]
    blacks = [field | BLACK for field in land if field != START and field not in board.cures]
    # A sweep that takes the Smurfs nearest to the village first finds most successors fresh.
    turns = {piece: facts.turns[2 * (piece & FIELD) + (piece >= BLACK)] for piece in land + blacks}
    pieces = sorted(turns, key=turns.__getitem__)
    hands = [kernel.THREE_HOME << 8 | piece for piece in pieces]
    if smurfs == 3:
        pairs = combinations_with_replacement(sorted(pieces, key=lambda piece: piece & FIELD), 2)
        ordered = sorted(pairs, key=lambda pair: turns[pair[0]] + turns[pair[1]])
        hands += [_TWO_HOME << 16 | b << 8 | a for a, b in ordered if a ^ b != BLACK]
    codes, places = np.array(hands, np.int64), np.full(1 << 16, -1, np.int16)
    places[codes & 0xFFFF] = range(len(hands))
    rows = (2 * len(hands) - len(pieces)) * len(pieces)
    # A game that nobody can end keeps this first value: it counts half for each.
    values = np.full((rows, board.size + 1), 0.5, np.float32)
    endgame = Endgame(places, values, len(pieces), len(hands))
    flies = np.array([field for field in range(board.size, 0, -1) if field not in board.cures])
    lookup = as_array(rules.lookup)
    for stage in (range(len(pieces)), range(len(pieces), len(hands))):
        for _ in range(_MOST_SWEEPS):
            changes = [_sweep(lookup, facts.rolls, endgame, codes, flies, hand) for hand in stage]
            if max(changes, default=0) < _SETTLED:
                break
        else:
            return UNSOLVED
    return endgame


@compiled(_nrt=False)
def _sweep(
    lookup: Lookup, rolls: Array, endgame: Endgame, codes: Array, flies: Array, hand: int
) -> float:
    """Update a hand against each single Smurf up to itself. Returns the largest change."""
    change = 0.0
    for pairing in range(2 * min(hand + 1, endgame.singles)):
        mine, theirs = codes[hand], codes[pairing >> 1]
        if pairing & 1:
            mine, theirs = theirs, mine
        values = endgame.values[row_of(endgame, (mine, theirs, 0, 0, 0, 0, 2))]
        for fly in flies:
            state, value = (mine, theirs, 0, 0, fly, 0, 2), 0.0
            for roll in rolls:
                pieces = kernel.pieces_for(state, roll.code)
                totals, worst = kernel.choices(lookup, pieces, roll.code), 1.0
                for n in range(max(kernel.move_count(totals), 1)):
                    move = kernel.nth_move(lookup, pieces, roll.code, totals, n)
                    after = kernel.advance(state, move)
                    row = row_of(endgame, after)
                    worst = min(worst, endgame.values[row, after[FLY]] if row >= 0 else 0.0)
                value += roll.chance * (1 - worst)
            change = max(change, abs(value - values[fly]))
            values[fly] = value
    return change
