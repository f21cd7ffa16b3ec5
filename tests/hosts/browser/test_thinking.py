"""The app thinks as the library does, and loads what that takes only when it is needed."""

import json

import pytest
from playwright.sync_api import Error

from schluempfe import Board, Bot, Game, Rules, review
from schluempfe.bots.judge import position_chances
from schluempfe.coach.hint import hint
from tests.browser import drivers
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
ASK_ALL = f"""(async (games) => {{ {HOST}
  const found = [];
  for (const game of games) {{
    const id = (await host.ask("POST games", {{}}, game)).url.split("/").pop();
    const parts = ["hint", "chances", "review"];
    found.push(await Promise.all(parts.map((part) => host.ask(`GET tables/{{id}}/${{part}}`, {{ id }}))));
  }}
  return found;
}})"""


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


def check(games, found):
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


def test_chromium_gives_the_librarys_moves_and_chances(new_tab, games):
    check(games, new_tab().page.evaluate(ASK_ALL, [game.dumps() for game in games]))


@pytest.mark.parametrize("start", [drivers.firefox, drivers.webkit])
def test_other_browsers_do_too(start, files, games, tmp_path):
    with start(tmp_path) as driver:
        driver.go(f"{files.url}#/no/screen")
        keep = "(found) => (window.found = JSON.stringify(found))"
        script = f"{ASK_ALL}(arguments[0]).catch(String).then({keep})"
        driver.run(script, [game.dumps() for game in games])
        found = json.loads(drivers.eventually(lambda: driver.run("return window.found"), "answers"))
    assert isinstance(found, list), found
    check(games, found)


def test_thinking_is_fetched_late_and_a_broken_download_is_tried_again(new_tab, files):
    tab = new_tab()
    table = tab.new_table()
    tab.join(table)
    tab.act(0)
    fetched = {name.removeprefix("engine/").partition("-")[0] for name, _ in files.sent}
    assert "table" in fetched and fetched.isdisjoint({"thinking", "weights", "rest"})

    files.breaks = lambda name: "thinking" in name
    with pytest.raises(Error, match="has not arrived yet"):
        tab.ask("GET tables/{id}/hint", id=table)
    assert tab.act(1)["n"] == 2
    files.breaks = lambda name: False
    assert len(tab.ask("GET tables/{id}/chances", id=table)["chances"]) == 2
