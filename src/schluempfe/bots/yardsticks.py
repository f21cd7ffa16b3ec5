"""The two fixed bots, `random` and `greedy`. They play at once, with nothing compiled."""

from schluempfe.jit import jitable
from schluempfe.rules import kernel
from schluempfe.rules.kernel import FLY_ROLL, PLAYERS, STEPS, VILLAGE, Lookup, State


@jitable
def random_move(lookup: Lookup, state: State, roll: int, bits: int) -> int:
    """Any legal move, chosen by 32 random bits."""
    pieces = kernel.pieces_for(state, roll)
    totals = kernel.choices(lookup, pieces, roll)
    return kernel.nth_move(lookup, pieces, roll, totals, bits * kernel.move_count(totals) >> 32)


@jitable
def greedy_move(lookup: Lookup, state: State, roll: int) -> int:
    pieces = kernel.pieces_for(state, roll)
    totals = kernel.choices(lookup, pieces, roll)
    best = kernel.nth_move(lookup, pieces, roll, totals, 0)
    if kernel.move_count(totals) < 2:
        return best
    players, best_rank = state[PLAYERS], -1 << 60
    for n in range(kernel.move_count(totals)):
        move = kernel.nth_move(lookup, pieces, roll, totals, n)
        after = kernel.advance(state, move)
        if kernel.is_over(after):
            return move
        # Steps and village count only as a change: no move alters them for another Smurf.
        origin, target = kernel.origin_of(move), kernel.target_of(move)
        gain = lookup[STEPS + origin] - lookup[STEPS + target] + 100 * (target == VILLAGE)
        own_black = kernel.black_count(kernel.last_hand(after))
        own = (0 if roll & FLY_ROLL else gain) - 80 * own_black
        score = own * (players - 1) + 80 * (kernel.all_black_count(after) - own_black)
        rank = (score * 128 - lookup[STEPS + target]) * 128 - target
        if rank > best_rank:
            best, best_rank = move, rank
    return best
