"""How a function becomes machine code. Nothing outside this folder knows Numba.

A `jitable` function is plain Python, and is inlined into the compiled code that calls it.
A `compiled` function is machine code: Numba makes it on the first call, and in a browser it is
WebAssembly that the app's build has made from Numba's.
"""

from collections.abc import Callable
from functools import cached_property, partial, update_wrapper
from typing import Any, cast, overload

from schluempfe.jit.compiler import COMPILER


def jitable[F: Callable[..., Any]](function: F) -> F:
    COMPILER.once_loaded(lambda native: native.inline(function))
    return function


@overload
def compiled[F: Callable[..., Any]](function: F, /) -> F: ...
@overload
def compiled[F: Callable[..., Any]](
    *, allocates: bool = ..., inline: bool = ...
) -> Callable[[F], F]: ...
def compiled(function: Any = None, /, *, allocates: bool = False, inline: bool = False) -> Any:
    """Compile on the first call, release the GIL, and keep the machine code for later runs.

    Only a function that `allocates` can make arrays. It is slower, and cannot run in a browser.
    """
    if function is None:
        return partial(Compiled, allocates=allocates, inline=inline)
    return Compiled(function, allocates, inline)


class Compiled:
    def __init__(self, function: Any, allocates: bool, inline: bool) -> None:
        update_wrapper(self, function)
        self.function, self.allocates, self.inline = function, allocates, inline
        self.name = f"{function.__module__}.{function.__qualname__}"

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return self.machine_code(*arguments, **named)

    @cached_property
    def machine_code(self) -> Any:
        return COMPILER.machine_code(self)

    @property
    def _numba_type_(self) -> Any:
        """Numba asks for this when compiled code calls the function."""
        return self.machine_code._numba_type_

    def __reduce__(self) -> str:
        return cast(str, self.function.__qualname__)
