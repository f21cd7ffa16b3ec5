"""Builds the wheel and installs it, with only its own dependencies."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PINS = ROOT / "requirements/play.txt"


def uv(*words):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *map(str, words)], check=True)


def installed_python(folder):
    uv("build", ROOT, "--out-dir", folder, "--python", sys.executable, "--build-constraints", PINS)
    uv("venv", folder / "env", "--python", sys.executable)
    program = folder / "env" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    [wheel] = folder.glob("*.whl")
    as_pip_does = ("--link-mode=copy", "--compile-bytecode")
    uv("pip", "install", wheel, "-c", PINS, "--python", program, *as_pip_does)
    return program
