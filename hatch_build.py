"""Compiles the bots into the wheel, so that no player waits for that after `pip install`.

Machine code is named after its source, libraries and processor. Where those differ from the
build's, it is not found, and the bots are compiled when they are first needed.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileBots(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        if version == "editable":
            return
        folder = self._scratch.name
        settings = {"SCHLUEMPFE_CACHE": folder, "SCHLUEMPFE_DATA": folder}
        command = [sys.executable, "-B", "-m", "schluempfe.bots.precompile"]
        # From the source's folder: pip needs PYTHONPATH for the build's own libraries.
        if subprocess.call(command, cwd=Path(self.root, "src"), env=os.environ | settings):
            self.app.display_warning("The bots will be compiled when they are first needed.")
        else:
            made = str(Path(folder, "compiled"))
            build_data["force_include"][made] = "schluempfe/jit/built/compiled"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
