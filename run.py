"""Starts the game from a clone: `python3 run.py`, or `python3 run.py simulate --help`.

The first run makes the folder .venv and installs the pinned libraries into it.
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(requirements: str) -> None:
    """Do nothing if the environment already has these requirements."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("schluempfe needs Python 3.11 or later.")
    pins = ROOT / "requirements" / requirements
    wanted = bytes(ROOT) + pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256(wanted).hexdigest()[:16]}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Installing into .venv. This takes a minute, once.", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt", clear=not PYTHON.exists())
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", pins, "-e", ROOT], stdout=sys.stderr):
        sys.exit("The installation failed; the lines above say why.")
    stamp.touch()


def hand_over(*words: str) -> None:
    """Let the environment's Python take this process's place."""
    if os.name == "nt":
        # Windows has no real exec, and sends Ctrl-C to the child as well.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call([PYTHON, *words]))
    os.execv(PYTHON, [str(PYTHON), *words])


if __name__ == "__main__":
    install("play.txt")
    hand_over("-m", "schluempfe", *sys.argv[1:])
