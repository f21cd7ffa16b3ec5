"""The two ways in which a function meets Numba.

A `jitable` function is plain Python, and is inlined into the compiled code that calls it.
A `compiled` function is machine code; only a module that has one imports Numba.
"""

import hashlib
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from schluempfe.files import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

_LAYERS = ("rules", "bots", "coach", "study", "adapters")
_unregistered: list[Callable[..., Any]] = []
_lock = threading.RLock()


def jitable(function: F) -> F:
    _unregistered.append(function)
    if "numba.extending" in sys.modules:
        _register()
    return function


def compiled(**options: Any) -> Callable[[F], F]:
    """Compile on first call, release the GIL, and keep the machine code for later runs."""

    def decorate(function: F) -> F:
        import numba

        _register()
        dispatcher = numba.njit(nogil=True, error_model="numpy", **options)(function)
        layer = Path(function.__code__.co_filename).parent
        with _lock:
            usual = numba.config.CACHE_DIR
            numba.config.CACHE_DIR = str(cache_folder() / f"compiled-{_fingerprint(layer)}")
            # Numba raises this when it can write nowhere; then every run compiles.
            with suppress(RuntimeError):
                dispatcher.enable_caching()
            numba.config.CACHE_DIR = usual
        return cast(F, dispatcher)

    return decorate


def _register() -> None:
    from numba.extending import register_jitable

    with _lock:
        while _unregistered:
            register_jitable(forceinline=True, error_model="numpy")(_unregistered.pop())


@cache
def _fingerprint(layer: Path) -> str:
    """Numba's cache watches one file only; this covers all that a layer's code can call."""
    package = Path(__file__).parents[1]
    below = _LAYERS[: _LAYERS.index(layer.name)] if layer.name in _LAYERS else _LAYERS
    digest = hashlib.sha256(Path(__file__).read_bytes())
    for folder in (*(package / name for name in below), layer):
        for source in sorted(folder.rglob("*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:16]
