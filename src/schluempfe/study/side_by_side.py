"""Games between `random` bots, many side by side, so that the processor can use vector registers.

The results are those of `playout.play_games`. A turn takes three passes, so that the table lookups
do not keep the compiler from vectorising the rest. `benchmarks/simulation.py` shows at once when an
edit to the kernel prevents that.
"""

import numba

from schluempfe.bots.playout import Integers, opening_of, winner_of
from schluempfe.bots.yardsticks import random_move
from schluempfe.jit import compiled, jitable
from schluempfe.jit.vectors import on_stack
from schluempfe.rules import dice, kernel
from schluempfe.rules.kernel import MAX_TURNS, Lookup, State

LANES = 64
KEY, TURNS, ROW, ENDED, BITS, MOVE, ROWS = range(6, 13)  # the rows after a state's own
IDLE = -1
# Only for memory on the stack can the compiler prove that it is not part of the table.
_stack_space = on_stack(numba.int64, ROWS, LANES)


@jitable
def _state(lanes: Integers, lane: int, players: int) -> State:
    a, b, c, d = lanes[0, lane], lanes[1, lane], lanes[2, lane], lanes[3, lane]
    return (a, b, c, d, lanes[4, lane], lanes[5, lane], players)


@jitable
def _store(lanes: Integers, lane: int, state: State) -> None:
    lanes[0, lane], lanes[1, lane], lanes[2, lane], lanes[3, lane] = state[:4]
    lanes[4, lane], lanes[5, lane] = state[4:6]


@compiled(_nrt=False)
def play_random_games(
    lookup: Lookup, deal: tuple[int, int, int, int], first: int, results: Integers
) -> None:
    fly, players, key, share = deal
    lanes = _stack_space()
    for lane in range(LANES):
        lanes[ROW, lane], lanes[ENDED, lane] = IDLE, 1
    begun, finished, any_ended = 0, 0, 1
    while finished < len(results):
        for lane in range(LANES if any_ended else 0):
            if lanes[ENDED, lane]:
                row = lanes[ROW, lane]
                if row != IDLE:
                    results[row, 0] = winner_of(_state(lanes, lane, players))
                    results[row, 1] = lanes[TURNS, lane]
                    finished += 1
                state, lanes[KEY, lane] = opening_of(fly, players, key, first + begun, share)
                _store(lanes, lane, state)
                lanes[TURNS, lane], lanes[ROW, lane] = 0, begun if begun < len(results) else IDLE
                begun += 1
        any_ended = 0
        for lane in range(LANES):
            lanes[BITS, lane] = dice.draw(lanes[KEY, lane], lanes[TURNS, lane])
        for lane in range(LANES):
            state, bits = _state(lanes, lane, players), lanes[BITS, lane]
            roll = kernel.roll_from(lookup, dice.roll_bits(bits))
            lanes[MOVE, lane] = random_move(lookup, state, roll, dice.choice_bits(bits))
        for lane in range(LANES):
            # The mask tells the compiler that 32-bit products will do.
            state = kernel.advance(_state(lanes, lane, players), lanes[MOVE, lane] & 0xFFFF)
            _store(lanes, lane, state)
            lanes[TURNS, lane] += 1
            lanes[ENDED, lane] = kernel.is_over(state) | (lanes[TURNS, lane] == MAX_TURNS)
            any_ended |= lanes[ENDED, lane]
