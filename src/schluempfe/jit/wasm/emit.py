"""Turns Numba's IR of recorded calls into a WebAssembly object file."""

import re
from typing import Any, NamedTuple

import llvmlite.binding as llvm
import numba
import numpy as np

from schluempfe.jit.wasm.recording import Call, UnfitError

# For the process that emits: optimised, Numba's IR would hold this processor's size of a pointer.
ENVIRONMENT = {"NUMBA_OPT": "0", "NUMBA_LOOP_VECTORIZE": "0", "NUMBA_CPU_NAME": "generic"}
_FEATURES = "+simd128,+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"
_RUNTIME = re.compile(r"NRT_|numba_|_?Py")


class Emitted(NamedTuple):
    code: bytes
    entries: dict[str, tuple[str, Any]]  # by `call_name`: the symbol, and the type of the result


def emit(calls: dict[str, Call]) -> Emitted:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple("wasm32-unknown-emscripten")
    machine = target.create_target_machine(features=_FEATURES, opt=3, reloc="pic")
    whole, index = _parsed("", machine), {}
    for number, (name, call) in enumerate(sorted(calls.items())):
        symbol, dispatcher = f"entry_{number}", call.function.machine_code
        dispatcher.compile(call.signature)
        compiled = dispatcher.overloads[call.signature]
        index[name] = symbol, _described(name, compiled.signature.return_type)
        whole.link_in(_module(name, compiled, call.slots, symbol, machine))
    return Emitted(machine.emit_object(whole), index)


def _parsed(code: str, machine: Any) -> Any:
    module = llvm.parse_assembly(
        re.sub(r"(?m)^target .*", f'target triple = "{machine.triple}"', code)
    )
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    return module


def _module(name: str, compiled: Any, slots: int, symbol: str, machine: Any) -> Any:
    """An optimised module whose one export takes the arguments from slots."""
    linkable = compiled.library._get_module_for_linking()
    inner = compiled.fndesc.llvm_func_name
    kinds = [str(each.type) for each in linkable.get_function(inner).arguments][2:]
    if len(kinds) != slots:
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
