"""Runs the real command."""

import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "schluempfe"]


def run(*words, typed="", cwd=None, **variables):
    return subprocess.run(
        [*COMMAND, *map(str, words)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": "en", "PYTHONUTF8": "1"} | variables,
        timeout=300,
    )
