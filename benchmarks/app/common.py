"""What the app's benchmarks share: the built app, a browser on a disk, and a slow processor."""

import os
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import BrowserContext, BrowserType, sync_playwright

from tests.browser import hands
from tests.browser.visitor import PHONE
from tests.file_server import FileServer, build_site
from tests.hosts.browser.kills import with_profile

Figures = dict[str, Any]

SLOWDOWN = 4
_RUNNING_SECONDS = 0.002
_PATIENCE_MS = 600_000


@contextmanager
def built_app() -> Iterator[tuple[BrowserType, FileServer, Path]]:
    """Chromium, a plain file server that has the app, and a folder for all else."""
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        site = build_site(Path(scratch, "site"), "ws://127.0.0.1:9")
        with FileServer(site) as files:
            yield playwright.chromium, files, Path(scratch)


@contextmanager
def phone(chromium: BrowserType, profile: Path, **options: Any) -> Iterator[BrowserContext]:
    usual = {**PHONE, "locale": "en", "reduced_motion": "reduce"}
    with with_profile(chromium, profile, **usual | options) as context:
        context.set_default_timeout(_PATIENCE_MS)
        context.add_init_script(hands.DELIBERATE_TAPS)
        yield context


def renderers() -> list[psutil.Process]:
    """The processes in which our browser runs pages and their workers."""
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                found.append(process)
    return found


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Lets the renderers run for a part of the time only: Chromium's throttle spares workers."""
    done = threading.Event()

    def tell(processes: list[psutil.Process], order: str) -> None:
        for process in processes:
            with suppress(psutil.Error):
                getattr(process, order)()

    def throttle() -> None:
        while times > 1 and not done.is_set():
            processes = renderers()
            for _ in range(20):
                tell(processes, "suspend")
                time.sleep(_RUNNING_SECONDS * (times - 1))
                tell(processes, "resume")
                time.sleep(_RUNNING_SECONDS)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def with_load(figures: Figures) -> Figures:
    return figures | {"load_average": round(os.getloadavg()[0], 1)}
