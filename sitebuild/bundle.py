"""The page's scripts and styles, minified, in one folder that is named after its content."""

import json
import shutil
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from sitebuild.tools import PAGE, esbuild, files_in, fingerprint

# The tests ask the host through the second, as the screens do.
ENTRIES = ("app/main.js", "transport/host.js")
NEEDED_FIRST = ("app/main.js", "setup/screen.js")


class Bundle(NamedTuple):
    folder: str
    first_modules: list[str]
    packages: set[str]


def write_bundle(site: Path) -> Bundle:
    out, report = site / "page", site / "report.json"
    places = [f"--outbase={PAGE}", f"--outdir={out}"]
    # One folder deep, as core/ is, because the router finds the stylesheets from there.
    modules = ["--bundle", "--splitting", "--format=esm", "--chunk-names=parts/[name]-[hash]"]
    esbuild(*(PAGE / entry for entry in ENTRIES), *places, *modules, f"--metafile={report}")
    esbuild(*PAGE.rglob("*.css"), *places)
    for path in (PAGE / "too-old.js", *PAGE.rglob("*.svg")):
        shutil.copy(path, out / path.relative_to(PAGE))
    outputs = json.loads(report.read_bytes())["outputs"]
    report.unlink()

    content = b"".join(name.encode() + (out / name).read_bytes() for name in files_in(out))
    folder = f"page-{fingerprint(content)}"
    out.rename(site / folder)
    first = set()
    for name, output in outputs.items():
        if output.get("entryPoint", "").endswith(NEEDED_FIRST):
            static = [each for each in output["imports"] if each["kind"] == "import-statement"]
            first |= {name, *(each["path"] for each in static)}
    sources = {source for output in outputs.values() for source in output["inputs"]}
    return Bundle(
        folder,
        sorted(f"{folder}/{'/'.join(PurePosixPath(name).parts[-2:])}" for name in first),
        {_package_of(source) for source in sources if "node_modules/" in source},
    )


def _package_of(source: str) -> str:
    parts = source.rpartition("node_modules/")[2].split("/")
    return "/".join(parts[: 2 if parts[0].startswith("@") else 1])
