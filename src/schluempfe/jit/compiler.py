"""Loads Numba when it is first needed, since that takes a second and much memory."""

import sys
import threading
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from schluempfe.language import Phrase, SchluempfeError

if TYPE_CHECKING:
    from schluempfe.jit import Compiled


class CompilerError(SchluempfeError):
    """Machine code cannot be made on this computer."""


class Compiler:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._native: ModuleType | None = None
        self._waiting: list[Callable[[Any], object]] = []
        self._made: dict[Compiled, Any] = {}

    def once_loaded(self, declare: Callable[[Any], object]) -> None:
        """Call a function with the module `native`, before anything more is compiled."""
        with self._lock:
            if self._native:
                declare(self._native)
            else:
                self._waiting.append(declare)

    def machine_code(self, function: Compiled) -> Any:
        native = _import_native()  # outside the lock: another thread's import may be declaring
        with self._lock:
            self._native = native
            while self._waiting:
                self._waiting.pop()(native)
            if function not in self._made:
                self._made[function] = native.dispatcher(function)
            return self._made[function]


def _import_native() -> ModuleType:
    if sys.platform == "emscripten":
        return import_module("schluempfe.jit.wasm.kernel")
    try:
        return import_module("schluempfe.jit.native")
    except (ImportError, OSError) as cause:
        if sys.platform == "win32" and not isinstance(cause, ModuleNotFoundError):
            phrase = Phrase(
                "The compiler Numba cannot start: {reason} On Windows it needs MSVCP140.dll, "
                "which comes with Microsoft's Visual C++ Redistributable.",
                reason=str(cause),
            )
        else:
            phrase = Phrase("The compiler Numba cannot start: {reason}", reason=str(cause))
        raise CompilerError(phrase) from cause


# A process has one Numba, whose registries are global.
COMPILER = Compiler()
