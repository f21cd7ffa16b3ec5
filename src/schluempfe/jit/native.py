"""Numba's side of `compiled` and `jitable`. Importing this loads Numba."""

import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numpy as np
from numba.core import caching, codegen, compiler, serialize
from numba.extending import register_jitable

from schluempfe.files import cache_folder
from schluempfe.jit import Compiled, instructions, vectors
from schluempfe.jit.cache import CodeCache
from schluempfe.jit.fingerprint import fingerprint

on_stack = instructions.on_stack

# Besides the function: what compiles it, and the settings that change the code.
_TOOLS = (
    (sys.version_info[:2], numba.__version__, llvmlite.__version__, np.__version__),
    (int(numba.config.OPT), numba.config.BOUNDSCHECK, numba.config.DEBUGINFO_DEFAULT),
    (vectors.WIDTH, vectors.CACHE_LINE),
    Path(instructions.__file__).read_bytes(),
    Path(__file__).read_bytes(),
)
_BUILT = CodeCache(Path(__file__).with_name("built"))  # see hatch_build.py; a clone has none


def inline(function: Callable[..., Any]) -> None:
    register_jitable(forceinline=True, error_model="numpy")(function)


def dispatcher(function: Compiled) -> Any:
    options = {"_nrt": function.allocates, "forceinline": function.inline}
    made = numba.njit(nogil=True, error_model="numpy", **options)(function.function)
    made._cache = _Cache(function)
    return made


class _Cache(caching.NullCache):  # type: ignore[misc]
    """Numba's own cache watches one file only, and fails for good on a damaged entry."""

    def __init__(self, function: Compiled) -> None:
        self._function, self._files = function, CodeCache(cache_folder())

    def _name(self, signature: Any, target: Any) -> str:
        arguments = tuple(map(_described, getattr(signature, "args", signature)))
        key = fingerprint(self._function, arguments, target.magic_tuple(), _TOOLS)
        return f"{self._function.function.__name__}-{key}"

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        target_context.refresh()
        name = self._name(sig, target_context.codegen())
        code = _BUILT.read(name) or self._files.read(name)
        return code and compiler.CompileResult._rebuild(target_context, *pickle.loads(code))

    def save_overload(self, sig: Any, cres: Any) -> None:
        if cres.library.has_dynamic_globals:
            return
        code = serialize.dumps(cres._reduce())
        # Numba leaves such a call open, and it would crash the process when it is first made.
        if codegen.RuntimeLinker.PREFIX.encode() in code:
            raise TypeError(f"{self._function.name} calls itself through another function.")
        self._files.write(self._name(sig, cres.codegen), code)


def _described(kind: Any) -> object:
    """Numba's name for a named tuple leaves out its module and the names of its fields."""
    if isinstance(kind, numba.types.BaseTuple):
        return getattr(kind, "instance_class", None), *map(_described, kind)
    return str(kind)
