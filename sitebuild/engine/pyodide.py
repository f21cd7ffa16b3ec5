"""Runs Python in the pinned Pyodide, under Node.js. Only that Python can make its own bytecode."""

import json
import marshal
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from sitebuild.engine.cache import Files, keep, key_of, recall
from sitebuild.tools import NODE_MODULES, BuildError, node

PYODIDE = NODE_MODULES / "pyodide"
VERSION = json.loads((PYODIDE / "package.json").read_bytes())["version"]

_COMPILE = """
import importlib.util
def run(sources):
    header = importlib.util.MAGIC_NUMBER + bytes(12)
    def compiled(name, source):
        # Pyodide's C part reads the docstrings of its Python part.
        optimize = 1 if name.startswith("_pyodide/") else 2
        return compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return {name: header + marshal.dumps(compiled(name, text)) for name, text in sources.items()}
"""


def run_in_pyodide(script: str, given: Any, library: Files | None = None) -> Any:
    """What the script's `run(given)` returns. A library takes the place of Pyodide's own."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, content in (library or {}).items():
            (folder / "app" / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / "app" / path).write_bytes(content)
        (folder / "script.py").write_text(script, "utf-8")
        (folder / "given").write_bytes(marshal.dumps(given))
        try:
            node(Path(__file__).with_name("pyodide.mjs"), folder)
        except subprocess.CalledProcessError:
            raise BuildError("The build failed in Pyodide: see above.") from None
        return marshal.loads((folder / "result").read_bytes())


def as_bytecode(name: str, files: Files, library: Files | None = None) -> Files:
    """The files with each module compiled. Those that the last call had are not compiled again.

    With a library in bytecode, Pyodide starts three times as fast.
    """
    keys = {path: key_of(path, files[path]) for path in files if path.endswith(".py")}
    tools = key_of(VERSION, _COMPILE)
    known: Any = recall(f"bytecode-{name}", tools) or {}
    if new := {path: files[path] for path, key in keys.items() if key not in known}:
        made = run_in_pyodide(_COMPILE, new, library)
        known |= {keys[path]: code for path, code in made.items()}
        keep(f"bytecode-{name}", tools, {key: known[key] for key in keys.values()})
    data = {path: content for path, content in files.items() if path not in keys}
    return data | {f"{path}c": known[key] for path, key in keys.items()}
