"""Repeatable random bits for simulated games. Games between people use the system's dice.

Bits are a hash of a key and a counter, so a game's rolls depend neither on the moves made nor
on the thread or machine that plays it. The hash is SplitMix64.
"""

import numpy as np

from schluempfe.jit import compiled, jitable


@compiled(inline=True)
def draw(key: int, counter: int) -> int:
    """63 random bits. They can serve as the key of another stream."""
    # Unsigned, because Numba lets the optimiser assume that signed products never overflow.
    bits = np.uint64(key) + np.uint64(counter + 1) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64((bits ^ bits >> np.uint64(31)) >> np.uint64(1))  # type: ignore[return-value]


@jitable
def roll_bits(bits: int) -> int:
    """The part of a draw that rolls the die."""
    return bits >> 31


@jitable
def choice_bits(bits: int) -> int:
    """The rest of a draw, as 32 bits for a random choice."""
    return (bits & 0x7FFFFFFF) << 1
