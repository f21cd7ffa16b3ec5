"""How long a player waits in the browser: at the first start, for a tap, a frame and a bot.

    python -m benchmarks.page [--only start|tables|long]

The page is a 360-pixel phone in headless Chromium. A tap is timed from the click until the
server's answer is painted. `slowed` figures are with the page's CPU slowed four times.
"""

import argparse
import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.commands import python_seconds
from benchmarks.common import LARGE, TABLES, report
from benchmarks.library import game_of, one_game
from schluempfe import Game, Rules
from tests.browser.visitor import MOVING, PHONE, Visitor
from tests.release.installation import installed_python
from tests.server_process import ServerProcess

Figures = dict[str, Any]

PARTS = ["start", "tables", "long"]
RECORDS = {300: Rules(), 3000: Rules(LARGE, lap="free", cure="pass")}  # by their turns
TAPS, BOT_TURNS, SLOWDOWN = 16, 5, 4
LATE_FRAME_MS = 40  # more than one frame is missed at 60 a second
COMPILING_MS = 600_000
SET_UP_S = 5  # a quick one: two names and a level


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return round(time.perf_counter() - began, 3)


def spread(values: list[float]) -> Figures:
    cuts = statistics.quantiles(values, n=20, method="inclusive")
    return {"median": round(cuts[9], 1), "p95": round(cuts[18], 1)}


@contextmanager
def phone(browser: Browser, url: str) -> Iterator[Visitor]:
    visitor = Visitor(browser, url, **PHONE, **MOVING)
    visitor.context.add_init_script(path=Path(__file__).with_name("page_probe.js"))
    visitor.context.set_default_timeout(COMPILING_MS)
    yield visitor
    visitor.context.close()
    assert not visitor.faults, visitor.faults


def kilobytes(visitor: Visitor) -> int:
    visitor.page.wait_for_load_state("networkidle")
    return round(visitor.page.evaluate("probe.bytes()") / 1000)


def first_start(browser: Browser, folder: Path) -> Figures:
    """From the command to the set-up screen, and on to the first roll against the usual bot."""
    server = ServerProcess(folder, env={"SCHLUEMPFE_CACHE": str(folder / "cache")})
    imports = python_seconds("-c", "import numba, starlette.applications, uvicorn")
    with phone(browser, server.url) as player:
        began = time.perf_counter()
        with server:
            player.context.request.get("/")
            served = time.perf_counter() - began
            player.page.goto("/")
            player.button("Let's play!").element_handle()
            shown = time.perf_counter() - began
            weight = kilobytes(player)
            table = seconds(lambda: (player.button("Let's play!").click(), at_table(player)))
            with phone(browser, server.url) as guest:
                guest.go(player.place)
                guest_weight = kilobytes(guest)
    return {
        "help_s": python_seconds("-m", "schluempfe", "--help"),
        "imports_s": imports,
        "first_page_served_s": round(served, 3),
        "first_page_shown_s": round(shown, 3),
        "served_times_imports": round(served / imports, 2),
        "shown_times_imports": round(shown / imports, 2),
        "first_page_kb": weight,
        "guests_first_page_kb": guest_weight,
        "click_to_table_s": table,
    }


def at_table(player: Visitor) -> None:
    player.page.wait_for_selector(".opening")


def against_expert(
    browser: Browser, python: Path, setting_up: float, house: dict[str, str]
) -> Figures:
    """The longest wait for the bot in a game's first turns, played as fast as taps can come."""
    with (
        tempfile.TemporaryDirectory() as empty,
        ServerProcess(empty, env={"SCHLUEMPFE_CACHE": empty}, python=python) as server,
        phone(browser, server.url) as player,
    ):
        if setting_up:
            player.go("/")
            for name, value in house.items():
                player.page.locator(f"[name={name}][value={value}]").dispatch_event("click")
            player.page.wait_for_timeout(1000 * setting_up)
        player.new_table("person", "expert", rules=house)
        waits = []
        for _ in range(TAPS):
            waits.append(seconds(lambda: player.next_control().click(force=True)))
        shown = player.page.evaluate("probe.waitShown")
    return {"longest_wait_s": max(waits), "wait_shown": shown}


def slow_down(player: Visitor) -> None:
    session = player.context.new_cdp_session(player.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def tap_times(player: Visitor, taps: int = TAPS) -> Figures:
    for _ in range(taps):
        if control := player.next_control():
            control.click(force=True)
    player.page.wait_for_timeout(500)  # for the last answer
    return spread(player.page.evaluate("probe.answers.splice(0)"))


def until_turn(game: Game, turns: int) -> str:
    while game.turn_count > turns:
        game.undo()
    return game.dumps()


def at_a_table(browser: Browser, url: str, rules: Rules, players: int) -> Figures:
    with phone(browser, url) as player:
        saved = until_turn(one_game(rules, players), 10 * players)
        opening = seconds(
            lambda: (player.open_saved(saved, speed="normal"), player.await_step("move"))
        )
        taps = tap_times(player)
        slow_down(player)
        player.page.evaluate("probe.film()")
        slowed_taps = tap_times(player)
        frames = player.page.evaluate("probe.frames")
    with phone(browser, url) as watcher:
        watcher.new_table(*["greedy"] * players, board=rules.board.model_dump(), speed="normal")
        watcher.page.locator(".log .told").nth(BOT_TURNS).wait_for(state="attached")
        turns = watcher.page.evaluate("probe.turns")
    return {
        "open_s": opening,
        "tap_ms": taps,
        "slowed_tap_ms": slowed_taps,
        "slowed_frame_ms": spread(frames),
        "slowed_late_frames": round(sum(ms > LATE_FRAME_MS for ms in frames) / len(frames), 3),
        "bot_turn_s": round((turns[-1] - turns[0]) / (len(turns) - 1) / 1000, 2),
    }


def with_a_record(browser: Browser, url: str, rules: Rules, turns: int) -> Figures:
    saved = until_turn(game_of(round(1.15 * turns), rules), turns)
    with phone(browser, url) as player:

        def until(selector: str, action: Callable[[], object]) -> float:
            return seconds(lambda: (action(), player.page.wait_for_selector(selector)))

        def open_dice_panel() -> None:
            player.button("Menu").click()
            player.button("Is the die fair?").click()

        figures = {"import_and_open_s": until(".latest", lambda: player.open_saved(saved))}
        address = f"/t/{player.table_id}"
        player.ask("GET tables/{id}/chances", id=player.table_id)
        return figures | {
            "tap_ms": tap_times(player),
            "dice_panel_s": until(".dice", open_dice_panel),
            "replay_s": until(".replay", lambda: player.go(f"{address}/replay?turn={turns}")),
            "review_s": until(".review", lambda: player.go(f"{address}/review")),
        }


def measure(browser: Browser, folder: Path, parts: list[str]) -> Figures:
    figures: Figures = {}
    if "start" in parts:
        figures["empty cache"] = first_start(browser, folder)
        python = installed_python(folder / "wheel")
        for name, house in (("classic", {}), ("rules to practise", {"cure": "pass"})):
            for when, setting_up in (("at once", 0), ("after a set-up", SET_UP_S)):
                found = against_expert(browser, python, setting_up, house)
                figures[f"expert, new installation, {name}, {when}"] = found
    with ServerProcess(folder) as server:
        if "tables" in parts:
            for name, (rules, players) in TABLES.items():
                figures[name] = at_a_table(browser, server.url, rules, players)
        if "long" in parts:
            for turns, rules in RECORDS.items():
                figures[f"{turns} turns"] = with_a_record(browser, server.url, rules, turns)
    return figures | {"load_average": round(os.getloadavg()[0], 1)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS)
    chosen = parser.parse_args().only or PARTS
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        report(measure(chromium, Path(scratch), chosen))
