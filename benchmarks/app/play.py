"""How long a player waits in the app, against the server with its native code.

    python -m benchmarks.app.play

Both are timed in the same browser. A tap counts from the click until the next state is painted;
the others count from the page's request until its answer, once the bots are loaded. `slowed`
has the app alone, on a processor that is slowed four times.
"""

import json
import statistics
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Page

from benchmarks.app.common import SLOWDOWN, Figures, built_app, phone, slowed, with_load
from benchmarks.common import LARGE, report
from schluempfe import Bot, Game, Player, Rules
from tests.browser.visitor import CONTROLS
from tests.hosts.browser.test_nothing_lost import DATABASE, SAMPLE
from tests.server_process import ServerProcess

TAPS, STORED_GAMES = 30, 900
TABLES = {
    "classic, 2 players": (Rules(), 2),
    "120 fields, 4 players": (Rules(LARGE), 4),
    "cure=pass, 2 players": (Rules(cure="pass"), 2),
}
TOOLS = Path(__file__).with_name("probe.js").read_text("utf-8")
# A player may make only a few games a second, so these go straight into the storage.
COPY = """([name, game, copies]) => new Promise((resolve) => {
  indexedDB.open(name).onsuccess = ({ target }) => {
    const records = target.result.transaction("records", "readwrite").objectStore("records");
    for (let copy = 0; copy < copies; copy++) {
      for (const { key, value } of game) records.put({ key: key.with(1, `copy${copy}`), value });
    }
    records.transaction.oncomplete = () => resolve(target.result.close());
  };
})"""


class Host:
    def __init__(self, context: BrowserContext, places: str) -> None:
        self.page: Page = context.new_page()
        self.places = places
        self.go("/games")

    def go(self, place: str) -> None:
        self.page.goto(self.places + place)
        self.page.wait_for_selector('main[aria-busy="false"]')
        self.page.evaluate(TOOLS)

    def use(self, tool: str, *given: object) -> Any:
        self.page.bring_to_front()
        return self.page.evaluate("([tool, ...given]) => tools[tool](...given)", [tool, *given])

    def taps(self) -> list[float]:
        self.go(f"/t/{self.use('open', Game(4, seed=1).dumps())}")
        times = [self.use("tap", f".turn :is({CONTROLS})") for _ in range(TAPS)]
        self.go("/games")
        return times


def choices_in(rules: Rules, players: int) -> tuple[str, list[Game]]:
    """A whole game, and the moments at some of its choices."""
    game, moments = Game(players, rules, seed=2), []
    while game.position.winner is None:
        if len(game.position.moves(roll := game.roll())) > 2:
            moments.append(Game.loads(game.dumps()))
        game.play(Bot("greedy").choose(game.position, roll))
    return game.dumps(), moments[:: len(moments) // 8]


def for_the_expert(game: Game) -> str:
    game = Game.loads(game.dumps())
    game.players = [
        Player(bot="expert" if seat == game.position.mover else None)
        for seat in range(len(game.players))
    ]
    return game.dumps()


def compared(hosts: list[Host], measure: Callable[[Host], list[float]]) -> Figures:
    *server, app = (statistics.median(measure(host)) for host in hosts)
    ratio = {"times_server": round(app / server[0], 2)} if server else {}
    return {"app_ms": round(app, 1), **ratio}


def thinking(hosts: list[Host], rules: Rules, players: int) -> Figures:
    whole, moments = choices_in(rules, players)
    ready = compared(hosts, lambda host: [host.use("about", "GET tables/{id}/coach", whole)])
    for host in hosts:
        host.use("about", "GET tables/{id}/review", whole)
    hint, review = "GET tables/{id}/hint", "GET tables/{id}/review"
    report_on = ("timed", "POST workshop/report", {"players": players}, rules.board.to_toml())
    measures: dict[str, Callable[[Host], list[float]]] = {
        "expert_move": lambda host: [host.use("move", for_the_expert(each)) for each in moments],
        "hint": lambda host: [host.use("about", hint, each.dumps()) for each in moments],
        "review": lambda host: [host.use("about", review, whole)],
        "report": lambda host: [min(host.use(*report_on) for _ in range(2))],
    }
    return {"get_ready": ready} | {name: compared(hosts, each) for name, each in measures.items()}


def with_many_games(app: Host, tap_before: float) -> Figures:
    sample = json.loads(SAMPLE.read_bytes())
    first = next(iter(sample["positions"]))
    one = [each for each in sample["records"] if each["key"][1:2] == [first]]
    app.page.evaluate(COPY, [DATABASE, one, STORED_GAMES])
    tap = statistics.median(app.taps())
    return {
        "tap_times_before": round(tap / tap_before, 2),
        "my_games_ms": round(app.use("timed", "GET games", {})),
    }


if __name__ == "__main__":
    with (
        built_app() as (chromium, files, scratch),
        ServerProcess(scratch) as server,
        phone(chromium, scratch / "profile") as context,
    ):
        hosts = [Host(context, server.url), Host(context, f"{files.url}en.html#")]
        figures = {"tap_to_paint": compared(hosts, Host.taps)}
        figures |= {name: thinking(hosts, *table) for name, table in TABLES.items()}
        with slowed(SLOWDOWN):
            figures["slowed"] = {"tap_to_paint": compared(hosts[1:], Host.taps)}
            figures["slowed"] |= thinking(hosts[1:], Rules(), 2)
        figures["with 1,000 games"] = with_many_games(hosts[1], figures["tap_to_paint"]["app_ms"])
        report(with_load(figures))
