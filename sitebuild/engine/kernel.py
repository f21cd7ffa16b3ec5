"""Builds the WebAssembly for all compiled functions that the use cases call."""

import json
import os
import pickle
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from sitebuild.engine.cache import Files, cached
from sitebuild.tools import ROOT, BuildError

USE_CASES = Path(__file__).with_name("use_cases.py")
_THINKING = tuple(f"schluempfe/{each}/" for each in ("jit", "rules", "bots", "coach", "study"))
_THINKS = re.compile(rb"from schluempfe\.(bots|coach|study)")
_LINK = "-shared --experimental-pic --unresolved-symbols=import-dynamic --import-memory --strip-all"


class Kernel(NamedTuple):
    files: Files
    results: Any  # of the use cases, natively


def thinking_inputs(own: Files) -> list[object]:
    """What decides which compiled calls are made, and what they return."""
    sources = {
        name: content
        for name, content in own.items()
        if name.startswith(_THINKING) or _THINKS.search(content)
    }
    return [sources, USE_CASES.read_bytes(), Path(__file__).read_bytes(), version("numba")]


def kernel_for(own: Files) -> Kernel:
    return Kernel(*cached("kernel", thinking_inputs(own), lambda: _apart(_record, None)))


def _apart(step: Callable[[Any, Path], object], given: object, **settings: str) -> Any:
    """In a process of its own: Numba reads its settings once, and own weights must not count."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "job").write_bytes(pickle.dumps((step, given)))
        command = [sys.executable, "-c", f"from {__name__} import work; work()", folder]
        settings["SCHLUEMPFE_DATA"] = folder
        if subprocess.call(command, cwd=ROOT, env=os.environ | settings):
            raise BuildError("The bots could not be compiled to WebAssembly: see above.")
        return pickle.loads(Path(folder, "result").read_bytes())


def work() -> None:
    folder = Path(sys.argv[1])
    step, given = pickle.loads((folder / "job").read_bytes())
    (folder / "result").write_bytes(pickle.dumps(step(given, folder)))


def _record(*_: object) -> tuple[Files, Any]:
    from schluempfe.jit.wasm import emit, recording
    from sitebuild.engine.use_cases import natively

    with recording.recorded_calls() as calls:
        results = natively()
    code = {name: call.code_name() for name, call in calls.items()}
    inputs = [code, Path(emit.__file__).read_bytes(), Path(__file__).read_bytes()]
    return cached("wasm", inputs, lambda: _apart(_link, calls, **emit.ENVIRONMENT)), results


def _link(calls: Any, folder: Path) -> Files:
    from schluempfe.jit.wasm import emit, kernel

    code, index = emit.emit(calls)
    (folder / "kernel.o").write_bytes(code)
    link = [sys.executable, "-m", "ziglang", "wasm-ld", *_LINK.split(), "kernel.o", "-o", "out"]
    link += [f"--export={symbol}" for symbol, _ in index.values()]
    subprocess.run(link, cwd=folder, check=True)
    return {
        f"schluempfe/jit/wasm/{kernel.LIBRARY.name}": (folder / "out").read_bytes(),
        f"schluempfe/jit/wasm/{kernel.INDEX.name}": json.dumps(index).encode(),
    }
