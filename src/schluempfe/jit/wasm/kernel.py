"""Stands in for `native.py` in a browser, where the machine code is ready-made."""

import ctypes
import json
from array import array
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from schluempfe.jit import Compiled
from schluempfe.jit.wasm.slots import Slots, call_name, result_type

# The app's build puts both here.
LIBRARY = Path(__file__).with_name("kernel.wasm")
INDEX = Path(__file__).with_name("kernel.json")
_FINE = (0, -2)  # Numba's codes for a result, and for None

_Entry = tuple[Callable[[int, int], int], np.dtype[Any] | None]


def inline(function: Callable[..., Any]) -> None:
    """The build has done it."""


def on_stack(*_: object) -> None:
    """The build has done it."""


def dispatcher(function: Compiled) -> Callable[..., Any]:
    def call(*arguments: Any) -> Any:
        values: Slots = []
        name = call_name(function.name, arguments, values)
        if name not in _entries():
            known = [each for each in _entries() if each.startswith(f"{function.name}(")]
            raise NotImplementedError(f"The app was built without {name}. It has: {known}")
        entry, kind = _entries()[name]
        slots, result = array("q", values), np.empty((), kind or np.int64)
        if entry(result.ctypes.data, slots.buffer_info()[0]) not in _FINE:
            raise RuntimeError(f"{name} raised an exception.")
        return None if kind is None else result.item()

    return call


@cache
def _entries() -> dict[str, _Entry]:
    library, entries = ctypes.CDLL(str(LIBRARY)), dict[str, _Entry]()
    for name, (symbol, result) in json.loads(INDEX.read_bytes()).items():
        library_function = getattr(library, symbol)
        library_function.argtypes = (ctypes.c_void_p, ctypes.c_void_p)
        entries[name] = library_function, result and result_type(result)
    return entries
