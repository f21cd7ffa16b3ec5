"""Starts the game from a clone: `python3 run.py`, or `python3 run.py simulate --help`.

The first run makes the folder .venv and installs the pinned libraries into it.
"""

import hashlib
import os
import platform
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
SOURCE = ROOT / "src"
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST, NEWEST = (3, 14), (3, 15)  # for these, all pinned libraries have wheels


def check_python() -> None:
    if sys.platform == "darwin" and platform.machine() == "x86_64":
        sys.exit(
            "The library Numba is not made for Intel Macs any more. The app runs in their browser. "
            "On a newer Mac, start this file with a Python for Apple silicon."
        )
    if not OLDEST <= sys.version_info[:2] <= NEWEST:
        sys.exit(f"This is Python {platform.python_version()}. {python_needed()}")


def python_needed() -> str:
    oldest, newest = (".".join(map(str, each)) for each in (OLDEST, NEWEST))
    return (
        f"schluempfe needs a 64-bit Python from {oldest} to {newest}. "
        f"Get Python {newest} from python.org, and start this file with it."
    )


def stamp_for(done: str, *inputs: Path) -> Path:
    """A file that tells that something has been done with these files as they are now."""
    content = bytes(ROOT) + b"".join(path.read_bytes() for path in inputs)
    return ENVIRONMENT / f"{done}-{hashlib.sha256(content).hexdigest()[:16]}"


def install(requirements: str) -> None:
    pins = ROOT / "requirements" / requirements
    stamp = stamp_for("installed", pins, ROOT / "pyproject.toml")
    if stamp.exists() and PYTHON.exists():
        return
    check_python()
    print("Installing into .venv. This takes a minute, once.", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt", clear=not is_reusable())
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # Without a wheel, pip would try to compile LLVM's bindings, and fail after minutes.
    pip += ["--only-binary=:all:", "-r", pins, "-e", ROOT]
    # The build's hook does nothing for a clone, but would fetch all libraries a second time.
    if subprocess.call(pip, stdout=sys.stderr, env=os.environ | {"HATCH_BUILD_NO_HOOKS": "1"}):
        sys.exit(f"The installation failed; the lines above say why.\n{python_needed()}")
    link_source()
    stamp.touch()


def compile_bots() -> None:
    """Spares the first hint its wait. If it fails, the game says why when a bot is needed."""
    folders = [SOURCE / "schluempfe" / name for name in ("bots", "jit", "rules")]
    sources = sorted(path for folder in folders for path in folder.rglob("*.py"))
    stamp = stamp_for("compiled", ROOT / "requirements/play.txt", *sources)
    if stamp.exists():
        return
    print("Preparing the computer players. This takes a few seconds, once.", file=sys.stderr)
    subprocess.call([PYTHON, "-m", "schluempfe.bots.precompile"], stderr=subprocess.DEVNULL)
    stamp.touch()


def is_reusable() -> bool:
    """An environment that another Python made would go on running that one."""
    settings = ENVIRONMENT / "pyvenv.cfg"
    if not (PYTHON.exists() and settings.exists()):
        return False
    return "= {}.{}.".format(*sys.version_info).encode() in settings.read_bytes()


def link_source() -> None:
    """Python reads a .pth file in the system's code page, so leave the clone's path out of it."""
    for pattern in ("Lib/site-packages", "lib/*/site-packages"):
        for link in ENVIRONMENT.glob(f"{pattern}/*schluempfe.pth"):
            link.write_text(os.path.relpath(SOURCE, link.parent) + "\n", "ascii")


def hand_over(*words: str) -> None:
    """Let the environment's Python take this process's place."""
    if os.name == "nt":
        # Windows has no real exec, and sends Ctrl-C to the child as well.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call([PYTHON, *words]))
    os.execv(PYTHON, [str(PYTHON), *words])


if __name__ == "__main__":
    install("play.txt")
    # macOS can mark the .pth file as hidden at any time, and Python then skips it.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(SOURCE), os.getenv("PYTHONPATH")]))
    compile_bots()
    hand_over("-m", "schluempfe", *sys.argv[1:])
