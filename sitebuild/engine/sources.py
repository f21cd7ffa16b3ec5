"""All files that the app's Python could need, before they are compiled and sorted into packs."""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from schluempfe.language import LANGUAGES, PREPARED, catalogue
from schluempfe.rules.boards.board import SHIPPED, Board
from schluempfe.service import pictures
from sitebuild.engine.cache import Files, cached
from sitebuild.engine.pyodide import PYODIDE, VERSION
from sitebuild.licences import Licence
from sitebuild.tools import ROOT

WHEELS = Path(__file__).with_name("wheels.txt")
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux_2_17_x86_64")

_OWN_UNUSED = re.compile(
    r"schluempfe/(adapters|cli|page|hosts/server|hosts/browser/worker|bots/training)/"
    r"|.*(__pycache__.*|\.po|\.typed)$"
)
_DRAWS = re.compile(r"schluempfe/(picture|boards|rules/boards|service/pictures)")
_OUTSIDE_UNUSED = re.compile(
    r"(_pyrepl|dbm|email/architecture|multiprocessing|site-packages|sqlite3|unittest|wsgiref|xmlrpc"
    r"|doctest|imaplib|mailbox|pdb|pydoc|smtplib|babel/messages|pydantic/(v1/|mypy)"
    r"|numpy/(_pyinstaller|distutils|f2py|fft|polynomial|random|testing))"
    r"|encodings/(cp(?!437|1252)|iso|mac|euc|koi|shift|big5|gb)"
    r"|.*(/tests/|_tests\.|/_simd\.|/lapack_lite\.|-linux-|\.dist-info/)"
    r"|(?!.*\.(py|so|dat)$)"
)


class Wheels(NamedTuple):
    files: Files
    licences: list[tuple[str, str, str]]


def own_files() -> Files:
    source = ROOT / "src"
    paths = {path.relative_to(source).as_posix(): path for path in source.glob("schluempfe/**/*")}
    wanted = [name for name in paths if not _OWN_UNUSED.match(name) and paths[name].is_file()]
    return {name: paths[name].read_bytes() for name in wanted} | {
        f"schluempfe/locale/{code}/{PREPARED}": json.dumps(catalogue(code)).encode()
        for code in LANGUAGES
    }


def drawings(own: Files) -> Files:
    """Those of the shipped boards."""

    def draw() -> Files:
        folder = pictures.PREPARED.relative_to(ROOT / "src").as_posix()
        return {
            f"{folder}/{pictures.prepared_name(board, kind)}": make(board).encode()
            for board in map(Board.load, SHIPPED)
            for kind, make in pictures.DRAWINGS.items()
        }

    return cached("drawings", {name: own[name] for name in own if _DRAWS.match(name)}, draw)


def outside_files() -> Files:
    """The standard library and the wheels, less what no page's request can reach."""
    with ZipFile(PYODIDE / "python_stdlib.zip") as library:
        files = {name: library.read(name) for name in library.namelist()} | _wheels().files
    locales = {"root", *(code.replace("-", "_") for code in LANGUAGES)}
    locales |= {code.partition("_")[0] for code in locales}
    return {
        name: content
        for name, content in files.items()
        if not _OUTSIDE_UNUSED.match(name)
        and (not name.startswith("babel/locale-data/") or Path(name).stem in locales)
    }


def outside_inputs() -> list[object]:
    """What `outside_files` depends on."""
    return [VERSION, WHEELS.read_bytes(), _OUTSIDE_UNUSED.pattern, LANGUAGES]


def licences() -> list[Licence]:
    found = cached("licences", WHEELS.read_bytes(), lambda: _wheels().licences)
    wheels = [Licence(*each) for each in found]
    # Pyodide's package holds no licence texts. This wheel's is that of Python itself.
    [python] = [each.text for each in wheels if each.name == "typing_extensions"]
    version = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]["python"]
    pyodide = (
        "Pyodide is subject to the terms of the Mozilla Public License, v. 2.0: "
        "https://mozilla.org/MPL/2.0/\n"
        f"Its source is at https://github.com/pyodide/pyodide/tree/{VERSION}\n"
        "It is built with Emscripten (MIT), and holds CPython and the libraries that CPython uses."
    )
    return [Licence("Pyodide", VERSION, pyodide), Licence("CPython", version, python), *wheels]


def _wheels() -> Wheels:
    return cached("wheels", WHEELS.read_bytes(), _download)


def _download() -> Wheels:
    found = Wheels({}, [])
    with tempfile.TemporaryDirectory() as folder:
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--require-hashes"]
        pip += ["--only-binary=:all:", "--python-version=3.14", f"--dest={folder}"]
        pip += [f"--platform={each}" for each in _PLATFORMS]
        subprocess.run([*pip, "--requirement", WHEELS], check=True)
        for path in sorted(Path(folder).iterdir()):
            with ZipFile(path) as wheel:
                files = {name: wheel.read(name) for name in wheel.namelist()}
            texts = [files[name] for name in files if re.search("dist-info/.*(LICEN|COPY)", name)]
            name, version, *_ = path.name.split("-")
            found.files.update(files)
            found.licences.append((name, version, b"\n\n".join(texts).decode()))
    return found
