"""The app's engine: Pyodide, our Python as bytecode, and the bots as WebAssembly."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from sitebuild.engine import packs, sources
from sitebuild.engine.cache import Files, cached
from sitebuild.engine.kernel import kernel_for
from sitebuild.engine.pyodide import PYODIDE, as_bytecode
from sitebuild.engine.rehearsal import needs_of
from sitebuild.licences import Licence
from sitebuild.tools import ROOT, esbuild, write_hashed

WORKER = ROOT / "src/schluempfe/hosts/browser/worker/main.js"


class Engine(NamedTuple):
    settings: dict[str, Any]  # for `page/transport/worker.js`
    licences: list[Licence]


def build(folder: Path) -> Engine:
    # Not .gz: some hosts would declare that as an encoding, and the browser would inflate it.
    files = {
        name: {"path": write_hashed(folder, f"{name}.bin", content), "size": len(content)}
        for name, content in _contents().items()
    }
    script = esbuild(WORKER, "--bundle", "--format=esm", "--external:node:*", "--external:ws")
    settings = {"worker": write_hashed(folder, "worker.js", script), "files": files}
    return Engine(settings, sources.licences())


def _contents() -> Files:
    """`worker/python.js` names those that a first roll needs. The others come on import."""
    own = sources.own_files()
    outside = cached(
        "outside", sources.outside_inputs(), lambda: as_bytecode("all", sources.outside_files())
    )
    kernel, game = kernel_for(own), as_bytecode("own", own, outside)
    by_need = packs.sorted_by_need(outside, needs_of(own, outside | game | kernel.files, kernel))
    boot = by_need.pop("boot")
    on_import = {
        name: packs.modules_in(by_need[name]) for name in sorted(by_need.keys() - {"table"})
    }
    game["schluempfe/hosts/browser/packs.json"] = json.dumps(on_import).encode()
    weights = {path: game.pop(path) for path in list(game) if path.endswith(".npz")}
    to_boot = {
        "interpreter": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "glue": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "boot": packs.joined(boot),
        "game": packs.joined(game),
    }
    later = by_need | {
        "drawings": sources.drawings(own),
        "weights": weights,
        "kernel": kernel.files,
    }
    return {name: packs.for_the_browser(content) for name, content in to_boot.items()} | {
        name: packs.for_python(packs.joined(later[name])) for name in sorted(later)
    }
