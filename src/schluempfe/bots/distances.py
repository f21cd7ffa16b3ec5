"""How far each piece is from the village in turns, which is all that the simple bots know."""

from array import array
from functools import lru_cache

from schluempfe.rules import kernel
from schluempfe.rules.kernel import BLACK, START, VILLAGE
from schluempfe.rules.ruleset import Rules

TURN = 256  # the unit of a distance
_WAIT = 0.35  # what it costs a Smurf, in turns, to leave a roll to another
_FARTHEST = 2000.0  # turns, for a piece that cannot get home
_SETTLED = 0.01
_MOST_SWEEPS = 40


@lru_cache(maxsize=64)
def distances_for(rules: Rules) -> array[int]:
    """By piece: the turns that a lone Smurf can expect to need, a black one by way of a cure."""
    board = rules.board
    land = [field for field in board.steps if field != VILLAGE and field not in board.river]
    pieces = land + [field | BLACK for field in land if field != START and field not in board.cures]
    ways = {piece: [_targets(rules, piece, pips) for pips in board.die] for piece in pieces}
    turns = [_FARTHEST] * 256
    turns[VILLAGE] = 0.0
    for _ in range(_MOST_SWEEPS):
        before = turns.copy()
        for piece, by_face in ways.items():
            moved = sorted(1 + min(turns[each] for each in way) for way in by_face if way)
            turns[piece] = _expected(moved, len(by_face))
        if max(old - new for old, new in zip(before, turns, strict=True)) < _SETTLED:
            break
    return array("i", [round(each * TURN) for each in turns])


def _targets(rules: Rules, piece: int, pips: int) -> list[int]:
    entry = kernel.route_row(pips, False) + 4 * piece
    return [move >> 8 for move in rules.lookup[entry + 1 : entry + 4] if move]


def _expected(moved: list[float], faces: int) -> float:
    """The turns from a field, if the Smurf takes the best few faces and waits out the others."""
    best, total = _FARTHEST, 0.0
    for taken, turns in enumerate(moved, start=1):
        total += turns
        best = min(best, (total + (faces - taken) * _WAIT) / taken)
    return best
