"""Play through relays: how long a guest waits, what it downloads, and how many events are sent.

    python -m benchmarks.far [--long]

Host and guests are 360-pixel phones in headless Chromium, and there are two relays on loopback.
A tap is timed until its result is painted on the guest's screen, in the app and on the server.
`--long` takes more taps, and counts events for three minutes at normal and at the fastest speed.
"""

import argparse
import gzip
import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.common import report
from tests.browser.far import family
from tests.browser.visitor import CONTROLS, PHONE, AppVisitor, Visitor
from tests.file_server import FileServer, build_site
from tests.relays import Relay, busiest_minute
from tests.server_process import ServerProcess

Figures = dict[str, Any]

SECONDS_PER_TAP = 1.0  # a quick player
TAP_WHEN_ABLE = f"""setInterval(() => document.querySelector('{CONTROLS}')?.click(), %d)"""


@contextmanager
def phones(browser: Browser, url: str, count: int) -> Iterator[list[Visitor]]:
    kind = AppVisitor if url.endswith("/") else Visitor
    visitors = [kind(browser, url, **PHONE) for _ in range(count)]
    for each in visitors:
        each.context.add_init_script(path=Path(__file__).with_name("far_probe.js"))
    yield visitors
    for each in visitors:
        each.context.close()
        assert not each.faults, each.faults


def waits(host: Visitor, guest: Visitor, taps: int) -> list[float]:
    """The median milliseconds after the host's tap, and after the guest's own."""
    found: list[list[float]] = [[], []]
    while min(map(len, found)) < taps:
        state = family.settled(host, 2)
        player = (host, guest)[state["actor"]]
        family.act(player, state)
        time.sleep(SECONDS_PER_TAP)
        if painted := guest.page.evaluate("(n) => probe.painted[n]", state["n"] + 1):
            found[state["actor"]].append(painted - player.page.evaluate("probe.tapped"))
    return [statistics.median(each) for each in found]


def on_the_server(browser: Browser, folder: Path, taps: int) -> list[float]:
    with ServerProcess(folder) as server, phones(browser, server.url, 2) as (host, guest):
        host.new_table("person", "link", hints=False)
        family.sit_down(guest, host.page.url)
        return waits(host, guest, taps)


def in_the_app(browser: Browser, app: FileServer, taps: int) -> tuple[list[float], Figures]:
    with phones(browser, app.url, 2) as (host, guest):
        link, files = family.set_up(host, hints=False), family.note_files(guest)
        began = time.perf_counter()
        family.sit_down(guest, link)
        guest.page.wait_for_selector('.board-stage img[src^="data:"]')
        seconds = time.perf_counter() - began
        page = sum(len(gzip.compress((app.folder / name).read_bytes())) for name in files)
        relayed = guest.page.evaluate("probe.relayBytes")
        start = {"page_kb": page / 1000, "relayed_kb": relayed / 1000, "link_to_seat_s": seconds}
        return waits(host, guest, taps), {key: round(value, 1) for key, value in start.items()}


def events(browser: Browser, url: str, relays: list[Relay], speed: str, seconds: int) -> Figures:
    """Two people who tap as soon as they may, two bots and two watchers."""
    with phones(browser, url, 4) as (host, guest, *watchers):
        link = family.set_up(host, "greedy", "greedy", speed=speed)
        for relay in relays:
            relay.reset()
        family.sit_down(guest, link)
        for watcher in watchers:
            watcher.page.goto(link)
        for player in (host, guest):
            player.page.evaluate(TAP_WHEN_ABLE % (50 if speed == "instant" else 1000))
        time.sleep(seconds)
        counts = busiest_minute(*relays)
        hosts = {event["pubkey"] for _, event in relays[0].events if not event["tags"]}
        return {
            "turns": host.server_state()["turn"],
            "busiest_minute_host": counts.pop(hosts.pop()),
            "busiest_minute_guests": sorted(counts.values(), reverse=True),
            "refused": sum(len(relay.refusals) for relay in relays),
        }


def measure(browser: Browser, folder: Path, long: bool) -> Figures:
    taps = 30 if long else 8
    with ExitStack() as stack:
        relays = [stack.enter_context(Relay()) for _ in range(2)]
        site = build_site(folder / "site", *(relay.url for relay in relays))
        app = stack.enter_context(FileServer(site))
        served = on_the_server(browser, folder, taps)
        relayed, start = in_the_app(browser, app, taps)
        delay = 1000 * statistics.median(each for relay in relays for each in relay.delays)
        figures: Figures = {"guest's start": start, "relay_ms": round(delay, 1)}
        for crossings, name in enumerate(("host's tap", "guest's tap"), 1):
            ours, theirs = relayed[crossings - 1], served[crossings - 1]
            figures[name] = {
                "server_ms": round(theirs, 1),
                "app_ms": round(ours, 1),
                "times_server_without_relay": round((ours - crossings * delay) / theirs, 2),
            }
        for speed in ("normal", "instant") if long else ("normal",):
            figures[f"{speed} speed"] = events(browser, app.url, relays, speed, 180 if long else 60)
    return figures | {"load_average": round(os.getloadavg()[0], 1)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--long", action="store_true")
    wish = parser.parse_args()
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        report(measure(chromium, Path(scratch), wish.long))
