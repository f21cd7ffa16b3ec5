"""Checks a clone, and builds the app. Each command installs what it needs.

python3 dev.py test [PYTEST ARGUMENTS]      all tests, those in the browsers too
python3 dev.py lint                         style, types, imports, browser support, the workflow
python3 dev.py site DIR [--relay URL]...    the app, as static files; --help says more
python3 dev.py benchmark [NAMES]            the benchmarks
python3 dev.py pin                          pins the newest releases that pyproject.toml allows
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from run import PYTHON, ROOT, hand_over, install

CALLED_FROM = Path.cwd()
TOOLS = ROOT / "build/tools"
MODULES = ROOT / "node_modules"


def call(*words: str | Path) -> None:
    print("$", *words, flush=True)
    if status := subprocess.call(words):
        sys.exit(status)


def provide(program: str, debian: str = "", conda: str = "") -> str | None:
    """Finds a program. If need be it comes from Debian (as root), or else from conda-forge."""
    if debian and not shutil.which(program) and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.call(["apt-get", "update", "-qq"])
        subprocess.call(["apt-get", "install", "-qq", "--yes", *debian.split()])
    own = TOOLS / program
    os.environ["PATH"] += f"{os.pathsep}{own / 'bin'}"
    installer = shutil.which("micromamba") or shutil.which("conda")
    if conda and installer and not shutil.which(program):
        channel = ["--override-channels", "--channel", "conda-forge"]
        subprocess.call([installer, "create", "--quiet", "--yes", "--prefix", own, *channel, conda])
    return shutil.which(program)


def provide_node_modules() -> None:
    npm = provide("npm", conda="nodejs>=26") or sys.exit("Please install Node.js 26 or later.")
    lock = (ROOT / "package-lock.json").read_bytes()
    stamp = MODULES / f".installed-{hashlib.sha256(lock).hexdigest()[:16]}"
    if not stamp.exists():
        call(npm, "ci", "--no-audit", "--no-fund")
        stamp.touch()


def provide_chromium() -> None:
    if not shutil.which("chromium-browser") and not provide("chromium", "chromium"):
        call(PYTHON, "-m", "playwright", "install", "chromium")


def provide_other_browsers() -> None:
    """Where they cannot be had, their tests are skipped, and pytest says so."""
    if not shutil.which("firefox"):
        provide("firefox-esr", "firefox-esr")
    provide("WebKitWebDriver", "webkit2gtk-driver")
    provide("xvfb-run", "xvfb xauth")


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
    provide_node_modules()
    provide_chromium()
    provide_other_browsers()
    provide_nginx()
    if not words:
        # Fills the build's cache once, where each process would compile the bots for itself.
        with tempfile.TemporaryDirectory() as folder:
            call(PYTHON, "-m", "sitebuild", folder)
        words = ("--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile")
    hand_over("-m", "pytest", *words)


def lint() -> None:
    provide_node_modules()
    call(PYTHON, "-m", "ruff", "check")
    call(PYTHON, "-m", "ruff", "format", "--check")
    call(PYTHON, "-m", "mypy")
    call(PYTHON.with_name("lint-imports"))
    call(PYTHON, "-m", "sitebuild.protocol_types")
    call("node", MODULES / "typescript/bin/tsc", "--project", ".")
    call("node", "sitebuild/support/check.js", "src/schluempfe/page")
    missing = "The check of the workflow needs actionlint, or micromamba to install it."
    call(provide("actionlint", conda="actionlint") or sys.exit(missing))


def site(*words: str) -> None:
    provide_node_modules()
    os.environ["PYTHONPATH"] = str(ROOT)
    os.chdir(CALLED_FROM)
    hand_over("-m", "sitebuild", *words)


def benchmark(*names: str) -> None:
    provide_node_modules()
    provide_chromium()
    hand_over("-m", "benchmarks", *names)


def pin() -> None:
    resolve = [PYTHON, "-m", "uv", "pip", "compile", "pyproject.toml", "--quiet", "--universal"]
    resolve += ["--python-version=3.14", "--no-header", "--no-annotate", "--upgrade"]
    call(*resolve, "--extra=gymnasium", "--group=dev", "-o", "requirements/dev.txt")
    call(*resolve, "-c", "requirements/dev.txt", "-o", "requirements/play.txt")


if __name__ == "__main__":
    commands = {command.__name__: command for command in (test, lint, site, benchmark, pin)}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    os.chdir(ROOT)
    install("dev.txt")
    commands[sys.argv[1]](*sys.argv[2:])
