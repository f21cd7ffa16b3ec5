"""Games between `random` bots, many side by side, so that the processor can use vector registers.

The results are those of `one_by_one`. A turn takes three passes, so that reading the lookup
does not keep the compiler from vectorising the rest. `benchmarks/simulation.py` shows at once when
an edit to the kernel prevents that.
"""

import numpy as np

from schluempfe.bots.playout import Integers, opening_of
from schluempfe.bots.yardsticks import random_move
from schluempfe.jit import compiled
from schluempfe.jit.vectors import on_stack
from schluempfe.rules import dice, kernel
from schluempfe.rules.kernel import MAX_TURNS, PLAYERS, STATE_SIZE, Lookup
from schluempfe.study import counts
from schluempfe.study.counts import COUNTS
from schluempfe.study.one_by_one import TURNS, WINNER, Deal

LANES = 64
KEY, PLAYED, ROW, ENDED, BITS, MOVE, ROLL, COUNTED = range(STATE_SIZE, STATE_SIZE + 8)
IDLE = -1
# Only for memory on the stack can the compiler prove that it is not part of the lookup.
_stack_space = on_stack(np.int64, COUNTED + COUNTS, LANES)


@compiled
def play_random_games(
    lookup: Lookup, deal: Deal, first: int, results: Integers, counted: Integers | None
) -> None:
    players, lanes, gate = deal.start[PLAYERS], _stack_space(), deal.gate
    for lane in range(LANES):
        lanes[ROW, lane], lanes[ENDED, lane] = IDLE, 1
    begun, finished, any_ended = 0, 0, 1
    while finished < len(results):
        for lane in range(LANES if any_ended else 0):
            if lanes[ENDED, lane]:
                row = lanes[ROW, lane]
                if row != IDLE:
                    last = kernel.from_column(lanes, lane, players)
                    results[row, WINNER] = kernel.winner_of(last)
                    results[row, TURNS] = lanes[PLAYED, lane]
                    finished += 1
                if counted is not None:
                    for column in range(COUNTS):
                        if row != IDLE:
                            counted[row, column] = lanes[COUNTED + column, lane]
                        lanes[COUNTED + column, lane] = 0
                state, key = opening_of(deal.start, deal.key, first + begun, deal.share)
                kernel.store_column(lanes, lane, state)
                lanes[KEY, lane], lanes[PLAYED, lane] = key, 0
                lanes[ROW, lane] = begun if begun < len(results) else IDLE
                begun += 1
        any_ended = 0
        for lane in range(LANES):
            lanes[BITS, lane] = dice.draw(lanes[KEY, lane], lanes[PLAYED, lane])
        for lane in range(LANES):
            state, bits = kernel.from_column(lanes, lane, players), lanes[BITS, lane]
            roll = kernel.roll_from(lookup, dice.roll_bits(bits))
            lanes[MOVE, lane] = random_move(lookup, state, roll, dice.choice_bits(bits))
            if counted is not None:
                lanes[ROLL, lane] = roll
        for lane in range(LANES):
            # The mask tells the compiler that 32-bit products will do.
            state, move = kernel.from_column(lanes, lane, players), lanes[MOVE, lane] & 0xFFFF
            after = kernel.advance(state, move)
            if counted is not None:
                lap = counts.is_lap(gate, state, lanes[ROLL, lane], move)
                added = counts.of_turn(state, move, lap, after)
                for column in range(COUNTS):
                    lanes[COUNTED + column, lane] += added[column]
            kernel.store_column(lanes, lane, after)
            lanes[PLAYED, lane] += 1
            lanes[ENDED, lane] = kernel.is_over(after) | (lanes[PLAYED, lane] == MAX_TURNS)
            any_ended |= lanes[ENDED, lane]
