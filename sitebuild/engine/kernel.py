"""Builds the WebAssembly for all compiled functions that the use cases call."""

import json
import os
import pickle
import re
import subprocess
import sys
import tempfile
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
    return Kernel(*cached("kernel", thinking_inputs(own), _in_a_new_process))


def _in_a_new_process() -> Any:
    """Numba reads its settings once. The user's own weights must not count."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", f"from {__name__} import make; make()", folder]
        if subprocess.call(command, cwd=ROOT, env=os.environ | {"SCHLUEMPFE_DATA": folder}):
            raise BuildError("The bots could not be compiled to WebAssembly: see above.")
        return pickle.loads(Path(folder, "kernel").read_bytes())


def make() -> None:
    from schluempfe.jit.wasm import emit, kernel
    from sitebuild.engine.use_cases import natively

    folder = Path(sys.argv[1])
    with emit.recorded_calls() as calls:
        results = natively()
    inputs = [emit.source_of(calls), Path(emit.__file__).read_bytes(), _LINK]
    library, index = cached("wasm", inputs, lambda: _linked(*emit.emit(calls), folder))
    files = {
        f"schluempfe/jit/wasm/{kernel.LIBRARY.name}": library,
        f"schluempfe/jit/wasm/{kernel.INDEX.name}": json.dumps(index).encode(),
    }
    (folder / "kernel").write_bytes(pickle.dumps((files, results)))


def _linked(code: bytes, index: dict[str, Any], folder: Path) -> tuple[bytes, dict[str, Any]]:
    (folder / "kernel.o").write_bytes(code)
    link = [sys.executable, "-m", "ziglang", "wasm-ld", *_LINK.split(), "kernel.o", "-o", "out"]
    link += [f"--export={symbol}" for symbol, _ in index.values()]
    subprocess.run(link, cwd=folder, check=True)
    return (folder / "out").read_bytes(), index
