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
    first: list[str]  # the files that are needed before the first roll


def build(folder: Path) -> Engine:
    own = sources.own_files()
    outside = cached(
        "outside", sources.outside_inputs(), lambda: as_bytecode("all", sources.outside_files())
    )
    kernel, game = kernel_for(own), as_bytecode("own", own, outside)
    by_need = packs.sorted_by_need(outside, needs_of(own, outside | game | kernel.files, kernel))
    weights: Files = {path: game.pop(path) for path in list(game) if path.endswith(".npz")}
    later = {name: packs.modules_in(by_need[name]) for name in ("thinking", packs.REST)}
    game["schluempfe/hosts/browser/packs.json"] = json.dumps(later).encode()

    contents = {
        "interpreter": packs.for_the_browser((PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "glue": packs.for_the_browser((PYODIDE / "pyodide.asm.mjs").read_bytes()),
        "boot": packs.for_the_browser(packs.joined(by_need["boot"])),
        "game": packs.for_the_browser(packs.joined(game)),
        "table": packs.for_python(packs.joined(by_need["table"])),
        "drawings": packs.for_python(packs.joined(sources.drawings(own))),
        "thinking": packs.for_python(packs.joined(by_need["thinking"])),
        "weights": packs.for_python(packs.joined(weights)),
        "kernel": packs.for_python(packs.joined(kernel.files)),
        packs.REST: packs.for_python(packs.joined(by_need[packs.REST])),
    }
    # Not .gz: some hosts would declare that as an encoding, and the browser would inflate it.
    files = {
        name: {"path": write_hashed(folder, f"{name}.bin", content), "size": len(content)}
        for name, content in contents.items()
    }
    script = esbuild(WORKER, "--bundle", "--format=esm", "--external:node:*", "--external:ws")
    worker = write_hashed(folder, "worker.js", script)
    first = [
        str(files[name]["path"])
        for name in ("interpreter", "glue", "boot", "game", "table", "drawings")
    ]
    settings = {"worker": worker, "files": files}
    return Engine(settings, sources.licences(), [worker, *first])
