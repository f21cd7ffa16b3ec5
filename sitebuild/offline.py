"""The service worker, which lists every file of the app with its hash."""

import json
from pathlib import Path

from sitebuild.tools import ROOT, files_in, fingerprint, integrity

SERVICE_WORKER = "service-worker.js"


def write_service_worker(site: Path, needless: set[str]) -> None:
    """Only the files at the top may keep their names from version to version."""
    names = [name for name in files_in(site) if name not in needless]
    files = json.dumps({name: integrity((site / name).read_bytes()) for name in names}, indent=2)
    listing = f'const VERSION = "{fingerprint(files.encode())}";\nconst FILES = {files};\n\n'
    script = (ROOT / "sitebuild" / SERVICE_WORKER).read_bytes()
    (site / SERVICE_WORKER).write_bytes(listing.encode() + script)
