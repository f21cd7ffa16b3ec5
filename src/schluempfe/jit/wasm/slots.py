"""How a call crosses into WebAssembly: as a row of 8-byte slots, in the order of Numba's ABI."""

from collections.abc import Iterable
from typing import Any

import numpy as np

Slots = list[int]


def call_name(function: str, arguments: tuple[Any, ...], slots: Slots) -> str:
    """The function with the types of its arguments. Their values are added to the slots."""
    return function + _flattened(arguments, slots)


def _flattened(value: Any, slots: Slots) -> str:
    if isinstance(value, tuple):
        return f"({', '.join([_flattened(part, slots) for part in value])})"
    if isinstance(value, np.ndarray) and value.flags.c_contiguous:
        # The first two are the owners of the memory, which only code that allocates looks at.
        slots += (0, 0, value.size, value.itemsize, value.ctypes.data, *value.shape, *value.strides)
        return f"{_kind(value.dtype)}[{value.ndim}]"
    if value is None or type(value) is int:
        slots.append(value or 0)
        return "None" if value is None else "i8"
    if isinstance(value, bool | float | np.number | np.bool_):
        number = np.asarray(value)
        slots.append(int.from_bytes(number.tobytes(), "little", signed=True))
        return _kind(number.dtype)
    raise TypeError(f"WebAssembly takes C arrays, numbers and tuples of them, not {value!r}.")


def _kind(dtype: np.dtype[Any]) -> str:
    return f"{dtype.kind}{dtype.itemsize}"


def result_type(described: str | Iterable[Any]) -> np.dtype[Any]:
    """The memory of a result that is described as a number's type, or a list for a tuple."""
    if isinstance(described, str):
        return np.dtype(described)
    return np.dtype([("", result_type(part)) for part in described], align=True)
