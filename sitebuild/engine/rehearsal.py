"""Runs the use cases in Pyodide, to learn what they import and to check the WebAssembly."""

import math
import re
from typing import Any

from sitebuild.engine.cache import Files, cached
from sitebuild.engine.kernel import USE_CASES, Kernel, thinking_inputs
from sitebuild.engine.pyodide import run_in_pyodide
from sitebuild.engine.sources import outside_inputs
from sitebuild.tools import BuildError

_IMPORT = re.compile(rb"(?m)^ *(?:from|import) (?!schluempfe)[\w.]+")
_SCRIPT = """
import sys
def loaded():
    specs = {name: getattr(module, "__spec__", None) for name, module in list(sys.modules.items())}
    return sorted(name for name, spec in specs.items() if spec and spec.has_location)
async def run(source):
    import schluempfe.hosts.browser.packs
    needs, cases = {"boot": loaded()}, {}
    exec(compile(source, "use_cases.py", "exec"), cases)
    page = cases["Page"]()
    await cases["play"](page)
    needs["table"] = loaded()
    results = await cases["think"](page)
    numpy = [name for name in loaded() if name.partition(".")[0] == "numpy"]
    return needs | {"numpy": numpy, "tools": loaded()}, results
"""


def needs_of(own: Files, library: Files, kernel: Kernel) -> dict[str, list[str]]:
    """The modules that are loaded after booting, after a first roll, and after all thinking.

    The last are two packs, so that a table can have the others without NumPy and the weights.
    """

    def rehearse() -> dict[str, list[str]]:
        needs, results = run_in_pyodide(_SCRIPT, USE_CASES.read_bytes(), library)
        if "numpy" in needs["table"]:
            raise BuildError("A table imports NumPy before its first roll.")
        for case, native in kernel.results.items():
            if not alike(results[case], native):
                raise BuildError(f"{case}: the app gives {results[case]}, the library {native}.")
        return dict(needs)

    # What a stale answer lacks is only loaded a little later, so other edits may keep it.
    imports = {name: _IMPORT.findall(own[name]) for name in own if name.endswith(".py")}
    return cached("needs", [_SCRIPT, imports, thinking_inputs(own), outside_inputs()], rehearse)


def alike(first: Any, second: Any) -> bool:
    """Equal but for the last bits, in which NumPy's functions differ between processors."""
    if isinstance(first, list | tuple):
        return len(first) == len(second) and all(map(alike, first, second, strict=True))
    if isinstance(first, float):
        return math.isclose(first, second, abs_tol=1e-5)
    return bool(first == second)
