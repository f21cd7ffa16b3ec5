"""The compiled kernel, callable from Python."""

from array import array
from functools import cache
from typing import Any

import numba
import numpy as np

from schluempfe.jit import compiled
from schluempfe.rules import kernel


def as_array(lookup: "array[int]") -> Any:
    """A table as compiled code takes it."""
    return np.frombuffer(lookup, np.int32)


@compiled()
def _open_entries(
    lookup: kernel.Lookup, state: kernel.State, roll: int
) -> tuple[int, int, int, int]:
    return kernel.open_entries(lookup, state, roll)


@compiled()
def _advance(state: kernel.State, move: int) -> kernel.State:
    return kernel.advance(state, move)


@cache
def entry_points() -> tuple[Any, Any]:
    """Both functions without Numba's check of argument types, which takes longer than they do."""
    state = numba.types.UniTuple(numba.int64, 7)
    dispatchers: tuple[Any, Any] = (_open_entries, _advance)
    return (
        dispatchers[0].compile((numba.typeof(array("i")), state, numba.int64)),
        dispatchers[1].compile((state, numba.int64)),
    )
