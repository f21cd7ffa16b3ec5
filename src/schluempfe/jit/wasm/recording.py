"""Finds out which compiled functions a program calls from Python, and with which types."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple
from unittest.mock import patch

import numba

from schluempfe.files import cache_folder
from schluempfe.jit import Compiled
from schluempfe.jit.wasm.slots import Slots, call_name


class UnfitError(Exception):
    """A compiled function that cannot run in a browser."""


class Call(NamedTuple):
    function: Compiled
    signature: tuple[Any, ...]  # Numba's types
    slots: int

    def code_name(self) -> str:
        """Changes with all that the machine code depends on."""
        dispatcher = self.function.machine_code
        return str(dispatcher._cache._name(self.signature, dispatcher.targetctx.codegen()))


@contextmanager
def recorded_calls() -> Iterator[dict[str, Call]]:
    """The calls, by `call_name`."""
    calls: dict[str, Call] = {}

    def record(function: Compiled, *arguments: Any, **named: Any) -> Any:
        slots: Slots = []
        name = call_name(function.name, arguments, slots)
        if len(arguments) != function.function.__code__.co_argcount or named:
            raise UnfitError(f"{name} must be given all its arguments, by position.")
        if name not in calls:
            calls[name] = Call(function, tuple(map(numba.typeof, arguments)), len(slots))
        return function.machine_code(*arguments)

    # A result from the cache, such as a solved endgame, would hide a call. Machine code does not.
    with (
        patch("schluempfe.jit.native.cache_folder", return_value=cache_folder()),
        patch.dict(os.environ, SCHLUEMPFE_CACHE=os.devnull),
        patch.object(Compiled, "__call__", record),
    ):
        yield calls
