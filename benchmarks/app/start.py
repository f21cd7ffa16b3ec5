"""What the app downloads, and how long it takes to start, against a bare Pyodide.

    python -m benchmarks.app.start [--runs N]

The file server compresses nothing. A later start has a new browser process and a full cache, and
is timed from the navigation: to a new game's table, or until a roll in a begun game is painted.
The bare Pyodide starts in a worker in the same way.
"""

import argparse
import shutil
import statistics
from pathlib import Path

from playwright.sync_api import BrowserType, Page

from benchmarks.app.common import SLOWDOWN, Figures, built_app, phone, slowed, with_load
from benchmarks.common import report
from sitebuild.engine.pyodide import PYODIDE
from tests.file_server import FileServer
from tests.hosts.browser.tabs import Tab

SLOW_LINE = 500_000  # bytes a second
BARE_PAGE = """<script>
new Worker("bare.js", { type: "module" }).onmessage = () => (document.body.className = "booted");
</script><body>bare"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
# The first step whose element is there is taken next; the last one notes the time.
STEPS = """async (steps) => {
  for (const [selector, tap] of steps) {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    if (tap) document.querySelector(selector).click();
  }
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() / 1000;
}"""
SET_UP = (".start button", False)
NEW_GAME = [(SET_UP[0], True), (".turn[data-n]", False)]
ROLL = '.die[aria-disabled="false"]'


def seconds_to(page: Page, url: str, steps: list[tuple[str, bool]]) -> float:
    page.goto(url, wait_until="commit")
    return float(page.evaluate(STEPS, steps))


def first_visit(chromium: BrowserType, files: FileServer, profile: Path) -> Figures:
    files.bytes_per_second = SLOW_LINE
    with phone(chromium, profile) as context:
        page = context.pages[0]
        set_up = seconds_to(page, f"{files.url}en.html", [SET_UP])
        table = page.evaluate(STEPS, NEW_GAME)
        sizes = dict(files.sent)
    files.bytes_per_second = None
    # The thinker may have begun to load by then, but no roll waits for it.
    later = tuple(f"engine/{pack}" for pack in ("numpy", "weights", "kernel", "tools", "rest"))
    first = sum(size for name, size in sizes.items() if not name.startswith(later))
    everything = sum(path.stat().st_size for path in files.folder.rglob("*") if path.is_file())
    return {
        "before_the_first_roll_mb": round(first / 1e6, 2),
        "in_all_mb": round(everything / 1e6, 2),
        "at 4 Mbit/s": {
            "set_up_s": round(set_up, 1),
            "table_s": round(table, 1),
            "times_the_transfer": round(table / (first / SLOW_LINE), 2),
        },
    }


def later_starts(chromium: BrowserType, files: FileServer, scratch: Path, runs: int) -> Figures:
    shutil.copytree(PYODIDE, scratch / "bare")
    (scratch / "bare/index.html").write_text(BARE_PAGE)
    (scratch / "bare/bare.js").write_text(BARE_WORKER)
    booted = [(".booted", False)]
    figures = {}
    with FileServer(scratch / "bare") as bare:
        with phone(chromium, scratch / "later", service_workers="allow") as context:
            seconds_to(context.pages[0], bare.url, booted)
            tab = Tab(context, files.url)
            tables = [tab.new_table() for _ in range(2 * runs)]
            for table in tables:
                tab.join(table)
                tab.act(0)
                tab.act(1)
                tab.page.reload()
            tab.page.goto(f"{files.url}en.html")
            tab.until("navigator.serviceWorker.controller !== null")

        def start(url: str, steps: list[tuple[str, bool]], times: int) -> float:
            with (
                phone(chromium, scratch / "later", service_workers="allow") as context,
                slowed(times),
            ):
                return seconds_to(context.pages[0], url, steps)

        for name, times in (("later start", 1), ("later start, slowed", SLOWDOWN)):
            rolled = [(ROLL, True), ('.turn[data-n="3"]', False)]
            rounds = [
                (
                    start(bare.url, booted, times),
                    start(f"{files.url}en.html", NEW_GAME, times),
                    start(f"{files.url}en.html#/t/{tables.pop()}", rolled, times),
                )
                for _ in range(runs)
            ]
            peer, new, stored = map(statistics.median, zip(*rounds, strict=True))
            figures[name] = {
                "bare_pyodide_s": round(peer, 2),
                "new_game": {"s": round(new, 2), "times_bare": round(new / peer, 2)},
                "stored_game": {"s": round(stored, 2), "times_bare": round(stored / peer, 2)},
            }
    return figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2)
    runs = parser.parse_args().runs
    with built_app() as (chromium, files, scratch):
        first = first_visit(chromium, files, scratch / "first")
        report(with_load(first | later_starts(chromium, files, scratch, runs)))
