"""A hash of all that a function's machine code depends on, and of nothing else.

It follows the names in the bytecode, so a comment, a moved line, an edit to a function that
compiled code never calls, and the folder of the installation all leave it unchanged.
"""

import dis
import hashlib
from collections.abc import Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

from schluempfe.jit import Compiled


def fingerprint(*values: object) -> str:
    return hashlib.sha256("\0".join(_facts(values, [])).encode()).hexdigest()[:32]


def _facts(value: Any, seen: list[FunctionType]) -> Iterator[str]:
    if isinstance(value, Compiled):
        yield from _facts((value.allocates, value.inline, value.function), seen)
    elif isinstance(value, FunctionType):
        yield f"{value.__module__}.{value.__qualname__}"
        if value in seen:
            yield str(seen.index(value))
        elif not value.__module__.startswith("numpy"):
            seen.append(value)
            cells = [cell.cell_contents for cell in value.__closure__ or ()]
            names = value.__globals__ | dict(zip(value.__code__.co_freevars, cells, strict=True))
            yield from _facts((value.__defaults__, *_steps(value.__code__, names)), seen)
    elif isinstance(value, type):
        yield f"{value.__module__}.{value.__qualname__}{getattr(value, '_fields', '')}"
        yield from _facts(tuple(getattr(value, "_field_defaults", {}).items()), seen)
    elif isinstance(value, tuple):
        yield f"{type(value).__name__}{getattr(value, '_fields', '')}{len(value)}"
        for part in value:
            yield from _facts(part, seen)
    elif isinstance(value, np.ndarray):
        yield f"{value.dtype!r}{value.shape}{value.tobytes().hex()}"
    elif isinstance(value, ModuleType):
        yield value.__name__
    else:
        yield repr(value)


def _steps(code: CodeType, names: dict[str, Any]) -> Iterator[object]:
    """Each instruction, with the value that it loads from outside the function."""
    yield code.co_varnames[: code.co_argcount]
    loaded = None
    for step in dis.get_instructions(code):
        if step.opname in ("NOP", "EXTENDED_ARG"):
            continue
        if step.opname in ("LOAD_GLOBAL", "LOAD_DEREF"):
            loaded = names.get(step.argval)
        elif step.opname in ("LOAD_ATTR", "LOAD_METHOD") and isinstance(loaded, ModuleType):
            loaded = getattr(loaded, step.argval, None)
        else:
            loaded = None
        if isinstance(step.argval, CodeType):
            yield from _steps(step.argval, names)
        else:
            yield f"{step.opname} {step.argval!r}"
            yield loaded
