"""Checks a clone. Each command installs what it needs.

python3 dev.py test [PYTEST ARGUMENTS]   all tests, those in the browser too
python3 dev.py lint                      ruff, mypy, import-linter and tsc (needs Node.js)
python3 dev.py benchmark [NAMES]         the benchmarks (the server's peer needs Node.js)
python3 dev.py pin                       writes requirements/ anew from pyproject.toml
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from run import PYTHON, ROOT, hand_over, install

TYPESCRIPT = "typescript@5.9.3"


def call(*words: str | Path) -> None:
    print("$", *words, flush=True)
    if status := subprocess.call(words):
        sys.exit(status)


def provide(program: str, package: str) -> bool:
    """Whether a program is there. As root on Debian it is installed first."""
    if not shutil.which(program) and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.call(["apt-get", "update", "-qq"])
        subprocess.call(["apt-get", "install", "-qq", "--yes", package])
    return bool(shutil.which(program))


def provide_chromium() -> None:
    if not shutil.which("chromium-browser") and not provide("chromium", "chromium"):
        call(PYTHON, "-m", "playwright", "install", "chromium")


def provide_nginx() -> None:
    """Debian's nginx runs without being installed, so this needs no root."""
    own = PYTHON.with_name("nginx")
    os.environ["PATH"] += f"{os.pathsep}{own.parent}"
    if not provide("nginx", "nginx-light") and shutil.which("apt-get"):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.call(["apt-get", "download", "-qq", "nginx"], cwd=folder)
            for package in Path(folder).glob("*.deb"):
                call("dpkg", "--extract", package, folder)
                shutil.copy(Path(folder, "usr/sbin/nginx"), own)


def test(*words: str) -> None:
    provide_chromium()
    provide_nginx()
    hand_over("-m", "pytest", *words)


def lint() -> None:
    call(PYTHON, "-m", "ruff", "check")
    call(PYTHON, "-m", "ruff", "format", "--check")
    call(PYTHON, "-m", "mypy")
    call(PYTHON.with_name("lint-imports"))
    npx = shutil.which("npx") or sys.exit("The type check of the page's script needs Node.js.")
    call(npx, "--yes", "--package", TYPESCRIPT, "tsc", "--project", ".")


def benchmark(*names: str) -> None:
    provide_chromium()
    hand_over("-m", "benchmarks", *names)


def pin() -> None:
    resolve = [PYTHON, "-m", "uv", "pip", "compile", "pyproject.toml", "--quiet", "--universal"]
    resolve += ["--python-version=3.11", "--no-header", "--no-annotate"]
    call(*resolve, "--all-extras", "--group=dev", "-o", "requirements/dev.txt")
    call(*resolve, "-c", "requirements/dev.txt", "-o", "requirements/play.txt")


if __name__ == "__main__":
    commands = {command.__name__: command for command in (test, lint, benchmark, pin)}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    os.chdir(ROOT)
    install("dev.txt")
    commands[sys.argv[1]](*sys.argv[2:])
