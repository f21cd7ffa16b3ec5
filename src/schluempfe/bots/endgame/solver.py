"""Value iteration, in short steps.

A Smurf's moves do not depend on the fly, so one step finds them once for all of the fly's fields.
"""

from collections.abc import Generator
from itertools import pairwise

import numpy as np

from schluempfe.bots.endgame.table import Endgame, row_of
from schluempfe.bots.evaluation.board_facts import ROLL, Array
from schluempfe.jit import compiled, jitable
from schluempfe.jit.vectors import Floats, on_stack, stack_floats
from schluempfe.rules import kernel
from schluempfe.rules.kernel import FLY_MOVE, FLY_ROLL, START, Lookup, State
from schluempfe.rules.ruleset import Rules

_SETTLED = 2e-7  # the largest change in a sweep that counts as none
_MOST_SWEEPS = 3000
_STEP = 100_000  # positions, about
_stack_doubles = on_stack(np.float64, 128)


def solving(rules: Rules, table: Endgame, settled: float = _SETTLED) -> Generator[None, None, bool]:
    """Fill a blank table, with a pause every millisecond or so. Returns whether it settled."""
    rolls = np.array([(roll.code, chance) for roll, chance in rules.rolls.items()], ROLL)
    game = (rules.lookup_array, rolls, _flights(rules), table)
    singles, hands = sum(map(kernel.is_last, table.hands.tolist())), len(table.hands)
    # Smurfs only get fewer, so each stage needs only itself and those before it.
    stages = [(0, singles, 0, singles), (singles, hands, 0, singles)]
    if table.starts[-1] == hands**2:
        stages.append((singles, hands, singles, hands))
    for first, end, first_rival, rivals_end in stages:
        stride = 1 + _STEP // (2 * (rivals_end - first_rival + 1) * table.values.shape[1])
        for sweep in range(_MOST_SWEEPS):
            change = 0.0
            for hand, stop in pairwise([*range(first, end, stride), end]):
                change = max(change, _sweep(*game, hand, stop, first_rival, rivals_end))
                yield
            # Rounding can keep a last digit flickering for ever.
            if change < settled * (1 + sweep / 100):
                break
        else:
            return False
    return True


def _flights(rules: Rules) -> Array:
    """By pips and field: three fields that the fly can choose from, with repeats."""
    flights = np.zeros((max(rules.board.die) + 1, rules.board.size + 1, 3), np.uint8)
    for pips in set(rules.board.die):
        for field in range(1, rules.board.size + 1):
            entry = kernel.route_row(pips | FLY_ROLL, True) + 4 * field
            targets = [move >> 8 for move in rules.lookup[entry + 1 : entry + 4] if move]
            flights[pips, field] = ((targets or [field]) * 3)[:3]
    return flights


@compiled
def _sweep(
    lookup: Lookup,
    rolls: Array,
    flights: Array,
    table: Endgame,
    first: int,
    end: int,
    first_rival: int,
    rivals_end: int,
) -> float:
    """Update some hands against their rivals, with either to roll. Returns the largest change."""
    fields, change = table.values.shape[1], np.float32(0)
    theirs, flown, total = stack_floats(), stack_floats(), _stack_doubles()
    for hand in range(first, end):
        for pairing in range(2 * first_rival, 2 * min(hand + 1, rivals_end)):
            one, other = table.hands[hand], table.hands[pairing >> 1]
            state = (
                kernel.from_pair(other, one, START)
                if pairing & 1
                else kernel.from_pair(one, other, START)
            )
            _after_flights(table, state, flown)
            for fly in range(fields):
                total[fly] = 1
            for roll in rolls:
                if roll.code & FLY_ROLL:
                    ways = flights[roll.code & ~FLY_ROLL]
                    for fly in range(fields):
                        least = min(flown[ways[fly, 0]], flown[ways[fly, 1]], flown[ways[fly, 2]])
                        total[fly] -= roll.chance * least
                else:
                    _after_best_move(lookup, table, state, roll.code, theirs)
                    for fly in range(fields):
                        total[fly] -= roll.chance * theirs[fly]
            values = table.values[row_of(table, state)]
            for fly in range(1, fields):
                value = np.float32(max(total[fly], 0.0))
                change = max(change, abs(value - values[fly]))
                values[fly] = value
    return float(change)


@jitable
def _after_flights(table: Endgame, state: State, theirs: Floats) -> None:
    """The rival's chance, by the field on which the fly has landed."""
    values = table.values[row_of(table, kernel.advance(state, kernel.PASS))]
    for fly in range(len(values)):
        theirs[fly] = values[fly]
    for piece in (state[0] & 255, state[0] >> 8 & 255, state[1] & 255, state[1] >> 8 & 255):
        if piece < len(values):
            stung = row_of(table, kernel.advance(state, FLY_MOVE | piece << 8))
            if stung >= 0:
                theirs[piece] = table.values[stung, piece]


@jitable
def _after_best_move(
    lookup: Lookup, table: Endgame, state: State, roll: int, theirs: Floats
) -> None:
    """The rival's chance, by the fly's field."""
    fields, totals = table.values.shape[1], kernel.choices(lookup, state[0], roll)
    for fly in range(fields):
        theirs[fly] = 1
    for n in range(max(kernel.move_count(totals), 1)):
        move = kernel.nth_move(lookup, state[0], roll, totals, n)
        after, target = kernel.advance(state, move), kernel.target_of(move)
        if kernel.is_over(after):
            for fly in range(fields):
                theirs[fly] = 0
            return
        row = row_of(table, after)
        stung = row_of(table, kernel.advance(kernel.from_pair(state[0], state[1], target), move))
        met = theirs[target]
        values = table.values[row]
        for fly in range(fields):
            theirs[fly] = min(theirs[fly], values[fly])
        if target < fields and stung >= 0:
            theirs[target] = min(met, table.values[stung, target])
