"""Games between `random` bots, many side by side, so that the processor can use vector registers.

The results are those of `playout.play_games`. Speed rests on the compiler vectorising the second
inner loop; `benchmarks/simulation.py` shows at once when an edit to the kernel prevents that.
"""

from typing import Any

import numba
from numba.core import cgutils
from numba.extending import intrinsic

from schluempfe.analysis.playout import Integers, opening_of, winner_of
from schluempfe.bots.yardsticks import random_move
from schluempfe.jit import compiled, jitable
from schluempfe.rules import dice, kernel
from schluempfe.rules.kernel import MAX_TURNS, State, Table

LANES = 64
KEY, TURNS, ROW, ENDED, ROWS = 6, 7, 8, 9, 10  # the rows after a state's own
IDLE = -1


@intrinsic  # type: ignore[untyped-decorator]
def _stack_space(_: Any) -> Any:
    """Only for memory on the stack can the compiler prove that it is not part of the table."""

    def generate(context: Any, builder: Any, *_: Any) -> Any:
        return cgutils.alloca_once(builder, context.get_data_type(numba.int64), ROWS * LANES)

    return numba.types.CPointer(numba.int64)(), generate


@jitable
def _state(lanes: Integers, lane: int, players: int) -> State:
    a, b, c, d = lanes[0, lane], lanes[1, lane], lanes[2, lane], lanes[3, lane]
    return (a, b, c, d, lanes[4, lane], lanes[5, lane], players)


@jitable
def _store(lanes: Integers, lane: int, state: State) -> None:
    lanes[0, lane], lanes[1, lane], lanes[2, lane], lanes[3, lane] = state[:4]
    lanes[4, lane], lanes[5, lane] = state[4:6]


@compiled()
def play_random_games(
    table: Table, deal: tuple[int, int, int, int], first: int, results: Integers
) -> None:
    fly, players, key, share = deal
    lanes = numba.carray(_stack_space(), (ROWS, LANES))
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
            state = _state(lanes, lane, players)
            bits = dice.draw(lanes[KEY, lane], lanes[TURNS, lane])
            roll = kernel.roll_from(table, dice.roll_bits(bits))
            state = kernel.advance(state, random_move(table, state, roll, dice.choice_bits(bits)))
            _store(lanes, lane, state)
            lanes[TURNS, lane] += 1
            lanes[ENDED, lane] = kernel.is_over(state) | (lanes[TURNS, lane] == MAX_TURNS)
            any_ended |= lanes[ENDED, lane]
