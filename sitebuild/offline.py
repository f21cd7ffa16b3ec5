"""The service worker, which lists every file of the app with its hash."""

import json
from pathlib import Path

from sitebuild.tools import ROOT, esbuild, files_in, integrity

SERVICE_WORKER = "service-worker.js"
WORKBOX = {f"workbox-{part}" for part in ("core", "precaching", "routing", "strategies")}


def write_service_worker(site: Path, needless: set[str]) -> None:
    """Only the files at the top keep their names from version to version."""
    entries = []
    for name in files_in(site):
        if name not in needless:
            digest = integrity((site / name).read_bytes())
            revision = None if "/" in name else digest
            entries.append({"url": name, "integrity": digest, "revision": revision})
    production = '--define:process.env.NODE_ENV="production"'
    script = esbuild(ROOT / "sitebuild" / SERVICE_WORKER, "--bundle", production)
    listing = f"const SITE_FILES = {json.dumps(entries)};\n"
    (site / SERVICE_WORKER).write_bytes(listing.encode() + script)
