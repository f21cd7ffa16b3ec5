"""General weights: a small network that writes the evaluation's weights for any board.

From a slot's surroundings it finds features. These and the slot's traits each add a block of rows
to the slot's own, and a few more, as means over the board, adjust the rows that all slots share.
"""

import numpy as np

from schluempfe.bots.evaluation.board_facts import TRAIT_COUNT, Array, BoardFacts
from schluempfe.bots.evaluation.inputs import BLOCK, COLUMNS, COMMON_ROWS, SECOND
from schluempfe.bots.evaluation.surroundings import SURROUNDING_COUNT

_OF_BOARD = 16  # of the `COLUMNS` features; the others are the slot's
_OF_SLOT = TRAIT_COUNT + COLUMNS - _OF_BOARD
_SIZES = (COMMON_ROWS, _OF_SLOT * BLOCK, _OF_BOARD * SECOND, SURROUNDING_COUNT)
ROWS = sum(_SIZES)
_SCALE = 0.08  # of features: each has many weights, and each step of learning moves them all


def _parts(weights: Array) -> tuple[Array, Array, Array, Array]:
    common, by_slot, by_board, finder = np.split(weights, np.cumsum(_SIZES)[:-1])
    return common, by_slot.reshape(_OF_SLOT, -1), by_board.reshape(_OF_BOARD, -1), finder


def _features(finder: Array, facts: BoardFacts) -> tuple[Array, Array, Array]:
    """All features by slot, what each slot's block is made of, and the board's."""
    found = _SCALE * np.maximum(facts.surroundings @ finder, 0)
    return found, np.hstack([facts.traits, found[:, _OF_BOARD:]]), found[:, :_OF_BOARD].mean(0)


def untrained(chance: np.random.Generator) -> Array:
    weights = chance.normal(0, 0.025, (ROWS, COLUMNS)).astype(np.float32)
    common, _, by_board, finder = _parts(weights)
    common *= 2
    by_board *= 0.2
    finder *= 9
    return weights


def board_rows(weights: Array, facts: BoardFacts) -> Array:
    """The evaluation's weights on one board."""
    common, by_slot, by_board, finder = _parts(weights)
    _, of_slots, of_board = _features(finder, facts)
    rows: Array = np.concatenate([common, (of_slots @ by_slot).reshape(-1, COLUMNS)])
    rows[:SECOND] += (of_board @ by_board).reshape(-1, COLUMNS)
    return rows


def add_gradient(weights: Array, facts: BoardFacts, by_row: Array, gradient: Array) -> None:
    """From the gradient of `board_rows`, add that of the general weights."""
    _, by_slot, by_board, finder = _parts(weights)
    to_common, to_slot, to_board, to_finder = _parts(gradient)
    found, of_slots, of_board = _features(finder, facts)
    blocks, shared = by_row[COMMON_ROWS:].reshape(len(found), -1), by_row[:SECOND].ravel()
    to_common += by_row[:COMMON_ROWS]
    to_slot += of_slots.T @ blocks
    to_board += np.outer(of_board, shared)
    errors = np.empty_like(found)
    errors[:, :_OF_BOARD] = by_board @ shared / len(found)
    errors[:, _OF_BOARD:] = blocks @ by_slot[TRAIT_COUNT:].T
    to_finder += facts.surroundings.T @ (_SCALE * errors * (found > 0))
