"""Rows of 64 floats as single values in compiled code, and memory on the stack.

A sum of rows stays in the processor's vector registers, which a loop over an array does not.
Each operation is plain IEEE arithmetic in a fixed order, so every machine gets the same bits.
Only compiled code can call the operations: `instructions.py` has their bodies.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from schluempfe.jit.compiler import COMPILER

WIDTH = 64
CACHE_LINE = 64  # bytes
Floats = NDArray[np.float32]
Lanes = Any  # exists in compiled code only
Integer = int | np.integer[Any]


def aligned(rows: NDArray[Any]) -> Floats:
    """A copy whose rows begin on cache lines, which halves the time to load one."""
    memory = np.empty(rows.size * 4 + CACHE_LINE, np.uint8)
    first = -memory.ctypes.data % CACHE_LINE
    copy = memory[first : first + rows.size * 4].view(np.float32).reshape(rows.shape)
    copy[...] = rows
    return copy


def zeros() -> Lanes:
    raise NotImplementedError


def load(rows: Floats, row: Integer) -> Lanes:
    """A matrix counts as a run of `WIDTH` floats at a time, whatever its own width."""
    raise NotImplementedError


def store(rows: Floats, row: Integer, lanes: Lanes) -> None:
    raise NotImplementedError


def plus(base: Lanes, factor: float | np.float32, lanes: Lanes) -> Lanes:
    """base + factor * lanes"""
    raise NotImplementedError


def times(first: Lanes, second: Lanes) -> Lanes:
    raise NotImplementedError


def where_positive(gate: Lanes, lanes: Lanes) -> Lanes:
    """The lanes whose gate is above zero, and zero for the others."""
    raise NotImplementedError


def positive_bits(lanes: Lanes) -> int:
    raise NotImplementedError


def lowest_bit(bits: int) -> int:
    raise NotImplementedError


def total(lanes: Lanes) -> float:
    raise NotImplementedError


def on_stack(kind: DTypeLike, *shape: int) -> Callable[[], NDArray[Any]]:
    """Makes an array that costs nothing, and lasts until the calling function returns."""
    element = np.dtype(kind)

    def array() -> NDArray[Any]:
        return np.empty(shape, element)

    COMPILER.once_loaded(lambda native: native.on_stack(array, element, shape))
    return array


stack_ints = on_stack(np.int32, 256)
stack_floats = on_stack(np.float32, 256)
stack_rows = on_stack(np.float32, 32, WIDTH)
