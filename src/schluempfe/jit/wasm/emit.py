"""Turns Numba's IR of the compiled calls that a program makes into a WebAssembly object file."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple
from unittest.mock import patch

import llvmlite.binding as llvm
import numba
import numpy as np

from schluempfe.files import cache_folder
from schluempfe.jit import Compiled
from schluempfe.jit.wasm.slots import Slots, call_name

# Numba must leave its IR as it is: optimised, it would hold this processor's size of a pointer.
_SETTINGS = {"NUMBA_OPT": "0", "NUMBA_LOOP_VECTORIZE": "0", "NUMBA_CPU_NAME": "generic"}
_FEATURES = "+simd128,+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"
_RUNTIME = re.compile(r"NRT_|numba_|_?Py")


class UnfitError(Exception):
    """A compiled function that cannot run in a browser."""


class Call(NamedTuple):
    compiled: Any  # Numba's result of compiling
    slots: int


class Emitted(NamedTuple):
    code: bytes
    index: dict[str, tuple[str, Any]]  # by `call_name`: the symbol, and the type of the result


@contextmanager
def recorded_calls() -> Iterator[dict[str, Call]]:
    """Collects each compiled function that Python calls, with each set of types.

    It changes Numba's settings, and so needs a process in which nothing was compiled yet.
    """
    os.environ.update(_SETTINGS)
    numba.config.reload_config()
    calls: dict[str, Call] = {}

    def record(function: Compiled, *arguments: Any, **named: Any) -> Any:
        slots: Slots = []
        name = call_name(function.name, arguments, slots)
        if len(arguments) != function.function.__code__.co_argcount or named:
            raise UnfitError(f"{name} must be given all its arguments, by position.")
        if name not in calls:
            signature = tuple(map(numba.typeof, arguments))
            function.machine_code.compile(signature)
            calls[name] = Call(function.machine_code.overloads[signature], len(slots))
        return function.machine_code(*arguments)

    # A result from the cache, such as a solved endgame, would hide a call. Machine code does not.
    with (
        patch("schluempfe.jit.native.cache_folder", return_value=cache_folder()),
        patch.dict(os.environ, SCHLUEMPFE_CACHE=os.devnull),
        patch.object(Compiled, "__call__", record),
    ):
        yield calls


def source_of(calls: dict[str, Call]) -> list[str]:
    """All that `emit` reads."""
    return [f"{name} {_ir(call)}" for name, call in sorted(calls.items())]


def _ir(call: Call) -> Any:
    return call.compiled.library._get_module_for_linking()


def emit(calls: dict[str, Call]) -> Emitted:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple("wasm32-unknown-emscripten")
    machine = target.create_target_machine(features=_FEATURES, opt=3, reloc="pic")
    whole, index = _parsed("", machine), {}
    for number, (name, call) in enumerate(sorted(calls.items())):
        symbol = f"entry_{number}"
        index[name] = symbol, _described(name, call.compiled.signature.return_type)
        whole.link_in(_module(name, call, symbol, machine))
    return Emitted(machine.emit_object(whole), index)


def _parsed(code: str, machine: Any) -> Any:
    module = llvm.parse_assembly(
        re.sub(r"(?m)^target .*", f'target triple = "{machine.triple}"', code)
    )
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    return module


def _module(name: str, call: Call, symbol: str, machine: Any) -> Any:
    """An optimised module whose one export takes the arguments from slots."""
    linkable = _ir(call)
    inner = call.compiled.fndesc.llvm_func_name
    kinds = [str(each.type) for each in linkable.get_function(inner).arguments][2:]
    if len(kinds) != call.slots:
        raise UnfitError(f"Numba passes the arguments of {name} in a way that slots.py lacks.")
    loads = "".join(
        f"%at{n} = getelementptr i64, ptr %slots, i32 {n}\n%slot{n} = load {kind}, ptr %at{n}\n"
        for n, kind in enumerate(kinds)
    )
    given = "".join(f", {kind} %slot{n}" for n, kind in enumerate(kinds))
    module = _parsed(
        f"""{linkable}
        define i32 @{symbol}(ptr %result, ptr %slots) {{
            %error = alloca ptr
            {loads}
            %status = call i32 @"{inner}"(ptr %result, ptr %error{given})
            ret i32 %status
        }}""",
        machine,
    )
    # With all else internal, the optimiser drops the wrappers that call into CPython.
    for value in (*module.functions, *module.global_variables):
        if not (value.name == symbol or value.is_declaration or value.name.startswith("llvm.")):
            value.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    wanted = [each.name for each in module.functions if each.is_declaration]
    if missing := list(filter(_RUNTIME.match, wanted)):
        raise UnfitError(f"{name} allocates, or needs Numba's runtime in another way: {missing}")
    return module


def _described(name: str, kind: Any) -> Any:
    if kind == numba.types.none:
        return None
    if isinstance(kind, numba.types.BaseAnonymousTuple):
        return [_described(name, part) for part in kind]
    if isinstance(kind, numba.types.Number | numba.types.Boolean):
        return np.dtype(str(numba.types.unliteral(kind))).str
    raise UnfitError(f"{name} must return None, a number or a plain tuple of numbers, not {kind}.")
