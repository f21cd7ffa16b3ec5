"""The two fixed bots, `random` and `greedy`. They play at once, with nothing compiled."""

from schluempfe.jit import jitable
from schluempfe.rules import kernel
from schluempfe.rules.kernel import BLACK, FIELD, PLAYERS, STEPS, VILLAGE, State, Table


@jitable
def random_move(table: Table, state: State, roll: int, bits: int) -> int:
    """Any legal move, chosen by 32 random bits."""
    pieces = kernel.pieces_for(state, roll)
    totals = kernel.choices(table, pieces, roll)
    return kernel.nth_move(table, pieces, roll, totals, bits * kernel.move_count(totals) >> 32)


@jitable
def _worth(table: Table, hand: int) -> int:
    worth = 0
    for shift in range(0, 32, 8):
        field, black = hand >> shift & FIELD, hand >> shift & BLACK
        worth += 100 * (field == VILLAGE) - 80 * (black != 0) - table[STEPS + field]
    return worth


@jitable
def greedy_move(table: Table, state: State, roll: int) -> int:
    pieces = kernel.pieces_for(state, roll)
    totals = kernel.choices(table, pieces, roll)
    best = kernel.nth_move(table, pieces, roll, totals, 0)
    if kernel.move_count(totals) < 2:
        return best
    players, best_rank = state[PLAYERS], -1 << 60
    for n in range(kernel.move_count(totals)):
        move = kernel.nth_move(table, pieces, roll, totals, n)
        after = kernel.advance(state, move)
        if kernel.is_over(after):
            return move
        # Empty seats lower every move's score alike.
        everyone = _worth(table, after[0]) + _worth(table, after[1])
        everyone += _worth(table, after[2]) + _worth(table, after[3])
        score = _worth(table, after[players - 1]) * players - everyone
        target = move >> 8 & FIELD
        rank = (score * 128 - table[STEPS + target]) * 128 - target
        if rank > best_rank:
            best, best_rank = move, rank
    return best
