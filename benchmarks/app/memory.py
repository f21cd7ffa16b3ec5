"""The memory of the app's tab over a long evening: page, table worker and thinker together.

    python -m benchmarks.app.memory [--rounds N]

A round is a game of `expert` bots on the screen, on a board of its own, with its review, the
board's report and its print set. One figure is the heaps of the two Pythons. The other is all that
the tab's process has allocated, garbage and the browser's own share included. It needs Linux.
Chromium is told that the device is small, and no driver is attached, since that would keep a copy
of every download and picture.
"""

import argparse
import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import psutil

from benchmarks.app.common import built_app, renderers, with_load
from benchmarks.common import report
from schluempfe import Board
from tests.file_server import FileServer
from tests.hosts.browser.tabs import HOST

EVENING = f"""{HOST}
const pause = (ms) => new Promise((later) => setTimeout(later, ms));
const mark = async () => (await pause(2000), await fetch("mark", {{ cache: "no-store" }}));
async function show(place, selector) {{
  location.hash = place;
  while (!document.querySelector(selector)) await pause(100);
}}
await host.ask("GET games", {{}});
await mark();
for (const [plan, file] of rounds) {{
  const {{ url }} = await host.ask("POST tables", {{}}, plan);
  await show(url, ".ending");
  await show(`${{url}}/review`, ".review");
  await host.ask("POST workshop/report", {{}}, file);
  await host.picture("GET tables/{{id}}/print", {{ id: url.split("/").pop() }});
  await show("/games", ".games");
  await mark();
}}"""
OPTIONS = [
    "--headless",
    "--enable-low-end-device-mode",
    "--window-size=768,1024",
    "--force-prefers-reduced-motion",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
LONGEST_ROUND_SECONDS = 300


def a_round(number: int) -> tuple[object, str]:
    board = Board.load("classic").replace(main=17 + number % 15, back=4 + number // 15)
    seats = [{"kind": "bot", "bot": "expert"}] * (2 + number % 3)
    return {"seats": seats, "board": board.model_dump(), "speed": "instant"}, board.to_toml()


def python_heaps(process: psutil.Process) -> int:
    """A WebAssembly memory is one large mapping, with gigabytes of guard pages behind it."""
    return sum(
        used.size
        for used, behind in pairwise(process.memory_maps(grouped=False))
        if (used.perms, behind.perms) == ("rw-p", "---p")
        and used.size > 16 << 20
        and behind.size > 4 << 30
    )


def at_each_mark(files: FileServer, marks: int) -> Iterator[tuple[int, int]]:
    for mark in range(marks):
        deadline = time.monotonic() + LONGEST_ROUND_SECONDS
        while files.sent.count(("mark", 0)) <= mark:
            if time.monotonic() > deadline:
                raise TimeoutError(f"Round {mark} did not end.")
            time.sleep(0.05)
        tab = max(renderers(), key=lambda process: process.memory_info().rss)
        used = tab.memory_info()
        yield python_heaps(tab) >> 20, (used.rss - used.shared) >> 20


def evening(program: str, files: FileServer, profile: Path, rounds: int) -> list[tuple[int, int]]:
    plans = json.dumps([a_round(number) for number in range(rounds)])
    (files.folder / "evening.js").write_text(f"const rounds = {plans}; {EVENING}")
    (files.folder / "mark").touch()
    page = (files.folder / "en.html").read_text("utf-8")
    script = '<script type="module" src="evening.js"></script>'
    (files.folder / "evening.html").write_text(page + script, "utf-8")
    command = [program, *OPTIONS, f"--user-data-dir={profile}", f"{files.url}evening.html#/games"]
    command += ["--no-sandbox"] if os.geteuid() == 0 else []
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
        try:
            return list(at_each_mark(files, 1 + rounds))
        finally:
            browser.terminate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    rounds = parser.parse_args().rounds
    with built_app() as (chromium, files, scratch):
        program = shutil.which("chromium") or chromium.executable_path
        heaps, process = zip(*evening(program, files, scratch / "profile", rounds), strict=True)
    # At the start, and after each round.
    report(with_load({"python_heaps_mib": heaps, "whole_process_mib": process}))
