"""What all parts of the build use: the folders, the bundler, and names that follow the content."""

import base64
import hashlib
import subprocess
from pathlib import Path, PurePath

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "src/schluempfe/page"
NODE_MODULES = ROOT / "node_modules"


def node(*words: str | Path, given: bytes = b"") -> bytes:
    """Runs a script in Node.js, and returns what it printed."""
    command = ["node", *words]
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, cwd=ROOT, check=True).stdout


def esbuild(*words: str | Path) -> bytes:
    """Minifies for the oldest browsers that we support. Without `--outdir` it returns the code."""
    usual = ["--minify", "--target=safari15.4,firefox115", "--charset=utf8", "--log-level=warning"]
    return node(NODE_MODULES / "esbuild/bin/esbuild", *usual, *words)


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def write_hashed(folder: Path, name: str, data: bytes) -> str:
    """Writes `rules.zip` as `rules-<hash>.zip`, so that no cache can hold another version of it."""
    path = PurePath(name)
    hashed = path.with_stem(f"{path.stem}-{fingerprint(data)}")
    (folder / hashed).parent.mkdir(parents=True, exist_ok=True)
    (folder / hashed).write_bytes(data)
    return hashed.as_posix()


def integrity(data: bytes) -> str:
    """A hash as browsers check it, in a request and in a content security policy."""
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def files_in(folder: Path) -> list[str]:
    found = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in found)


class BuildError(Exception):
    """Its message tells the publisher what to do."""
