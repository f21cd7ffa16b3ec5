"""The bots that need nothing compiled, by number: for loops in plain Python and in machine code."""

from schluempfe.bots.simple import casual_move, gentle_move
from schluempfe.bots.yardsticks import greedy_move, random_move
from schluempfe.jit import jitable
from schluempfe.rules.kernel import Lookup, State

PLAIN_KINDS = ("random", "greedy", "gentle", "casual")
RANDOM, GREEDY, GENTLE, CASUAL = range(4)


@jitable
def plain_move(
    kind: int, lookup: Lookup, distances: Lookup, state: State, roll: int, bits: int
) -> int:
    """`bits` are 32 random ones, for a bot that leaves its choice to chance."""
    if kind == RANDOM:
        return random_move(lookup, state, roll, bits)
    if kind == GREEDY:
        return greedy_move(lookup, state, roll)
    if kind == GENTLE:
        return gentle_move(lookup, distances, state, roll)
    return casual_move(lookup, distances, state, roll)
