"""The app thinks as the library does, and loads what that takes only when it is needed."""

import json
import shutil
from functools import partial

import pytest
from playwright.sync_api import Error

from schluempfe import Board, Bot, Game, Rules, review
from schluempfe.bots.judge import position_chances
from schluempfe.coach.hint import hint
from tests.browser import drivers
from tests.browser.visitor import PATIENCE_MS
from tests.file_server import FileServer
from tests.hosts.browser.tabs import HOST

OWN = Board.load("classic").replace(name="Own", main=24, die=(1, 2, 3, 4, 6))
CASES = [  # rules, players, Smurfs
    (Rules(), 2, 4),
    (Rules(), 2, 1),
    (Rules(), 4, 4),
    (Rules("short"), 3, 4),
    (Rules("short", lap="free", cure="pass"), 2, 2),
    (Rules(OWN), 2, 4),
    (Rules(OWN), 2, 1),
    (Rules(OWN), 4, 3),
]
# A script of the page's own: what a driver runs in Firefox would get other copies of the modules.
ASK_ALL = f"""{HOST}
const [found, parts] = [[], ["hint", "chances", "review"]];
try {{
  for (const game of games) {{
    const id = (await host.ask("POST games", {{}}, game)).url.split("/").pop();
    const ask = (part) => host.ask(`GET tables/{{id}}/${{part}}`, {{ id }});
    document.body.dataset.done = found.push(await Promise.all(parts.map(ask)));
  }}
  document.body.dataset.found = JSON.stringify(found);
}} catch (error) {{
  document.body.dataset.found = JSON.stringify(String(error));
}}"""


@pytest.fixture(scope="module")
def games():
    return [with_a_choice(*case) for case in CASES]


def with_a_choice(rules, players, smurfs):
    for seed in range(100):
        game = Game(players, rules, seed=seed, smurfs=smurfs)
        while game.position.winner is None:
            if len(game.position.moves(roll := game.roll())) > 1 and game.turn_count >= 4 * smurfs:
                return game
            game.play(Bot("random", seed).choose(game.position, roll))


def check(games, answers):
    found = json.loads(answers)
    assert isinstance(found, list), found
    for game, (advice, chances, reviewed) in zip(games, found, strict=True):
        position, roll = game.position, game.open_roll
        assert advice["moves"][0]["move"] == str(Bot("expert").choose(position, roll))
        wanted = {str(move): chance for move, chance in hint(position, roll).chances.items()}
        assert {each["move"]: each["chance"] for each in advice["moves"]} == close_to(wanted)
        assert chances["chances"] == close_to(position_chances([position])[0])
        assert reviewed["chances"] == [close_to(each, 1e-4) for each in review(game).chances]
    assert {chances["exact"] for _, chances, _ in found} == {False, True}


def close_to(wanted, error=1e-6):
    return pytest.approx(wanted, abs=error)


@pytest.fixture(scope="module")
def asking(site, games, tmp_path_factory):
    """The address of an app that asks the coach about each game by itself."""
    folder = shutil.copytree(site, tmp_path_factory.mktemp("asking") / "site")
    saved = json.dumps([game.dumps() for game in games])
    (folder / "ask.js").write_text(f"const games = {saved}; {ASK_ALL}")
    with (folder / "en.html").open("a") as page:
        page.write('<script type="module" src="ask.js"></script>')
    with FileServer(folder) as server:
        yield f"{server.url}en.html#/no/screen"


def test_chromium_gives_the_librarys_moves_and_chances(context, asking, games):
    page = context.new_page()
    page.goto(asking)
    check(games, page.locator("[data-found]").get_attribute("data-found", timeout=3 * PATIENCE_MS))


@pytest.mark.parametrize("start", [drivers.firefox, drivers.webkit])
def test_other_browsers_do_too(start, asking, games, tmp_path):
    with start(tmp_path) as driver:
        driver.go(asking)
        for done in range(len(games)):
            script = (
                f"const {{ done, found }} = document.body.dataset; return found ?? done > {done}"
            )
            drivers.eventually(partial(driver.run, script), f"game {done}")
        found = driver.run("return document.body.dataset.found")
    check(games, found)


def test_thinking_is_fetched_late_and_a_broken_download_is_tried_again(new_tab, files):
    tab = new_tab()
    table = tab.new_table()
    tab.join(table)
    tab.act(0)
    fetched = {name.removeprefix("engine/").partition("-")[0] for name, _ in files.sent}
    assert "table" in fetched and fetched.isdisjoint({"numpy", "weights", "tools", "rest"})

    files.breaks = lambda name: "numpy" in name
    with pytest.raises(Error, match="has not arrived yet"):
        tab.ask("GET tables/{id}/hint", id=table)
    assert tab.act(1)["n"] == 2
    files.breaks = lambda name: False
    assert len(tab.ask("GET tables/{id}/chances", id=table)["chances"]) == 2
