"""Setting up a game."""

import re

import pytest
from playwright.sync_api import expect

from schluempfe import Board, Game, Rules
from tests.browser.visitor import PHONE

PLACES = """() => [...document.querySelectorAll("main :is(input, button, summary)")]
  .filter((each) => each.checkVisibility())
  .map((each) => JSON.stringify(each.getBoundingClientRect()))"""


def started(visitor):
    visitor.button("Let's play!").click()
    expect(visitor.page.locator(".board-stage")).to_be_visible()
    return Game.loads(visitor.exported())


def test_one_click_begins_the_sheets_game_against_the_gentle_computer(visit):
    mia = visit(**PHONE)
    mia.go("/")
    expect(mia.button("Let's play!")).to_be_in_viewport(ratio=1)
    game = started(mia)
    assert (game.rules, game.start.still_out) == (Rules(), (4, 4))
    assert [player.bot for player in game.players] == [None, "gentle"]


def test_set_up_remembers_the_last_choices(visit):
    mia = visit()
    page = mia.go("/")
    expect(page.get_by_text("Only a move that begins on the fork")).to_be_hidden()
    page.get_by_label("Name").fill("<b>Mia</b>")
    mia.button("Red: change the colour").click()
    mia.button("Add a player").click()
    mia.button("Add a player").click()
    expect(mia.button("Add a player")).to_have_count(0)
    mia.button("Remove this player").last.click()
    page.get_by_role("radio", name="2 stars").check()
    page.get_by_role("radio", name="Head start").check()
    page.get_by_role("group", name="Green").get_by_role("radio", name="1 Smurf").check()
    page.locator("summary").click()
    page.get_by_label("Only a move that begins on the fork").check()
    page.get_by_role("switch", name="Allow hints").uncheck()

    page.reload()
    expect(page.locator("summary small")).to_have_text("No hints · 1 house rule")
    mia.button("Let's play!").dblclick()
    expect(page.locator(".seats b")).to_have_text(["<b>Mia</b>", "Red", "Green"])
    game = Game.loads(mia.exported())
    seats = [(player.colour, player.bot) for player in game.players]
    assert seats == [("yellow", None), ("red", "random"), ("green", None)]
    assert (game.start.still_out, game.settings.hints) == ((3, 4, 1), False)
    assert game.rules.house["fork"] == "landing"
    assert len(mia.ask("GET games")["games"]) == 1


def test_the_minutes_follow_the_choices(visit):
    mia = visit()
    page = mia.go("/")

    def expect_minutes(*seats):
        minutes = mia.ask("POST minutes", {"seats": seats})["minutes"]
        classic = page.get_by_role("radio", name="Classic")
        expect(classic).to_have_accessible_name(f"Classic about {minutes} min")

    expect_minutes({}, {"kind": "bot", "bot": "gentle"})
    page.get_by_role("radio", name="Person").last.check()
    expect_minutes({}, {})
    page.get_by_role("radio", name="Quick game").check()
    expect_minutes({"smurfs": 2}, {"smurfs": 2})


@pytest.mark.only("server")
def test_a_set_up_of_the_first_release_keeps_its_stars(visit):
    mia = visit()
    page = mia.go("/rules")
    page.evaluate("""localStorage.plan = JSON.stringify({ board: "short", rules: {}, seats: [
      { kind: "person", name: "Mia", colour: "green", bot: "greedy" },
      { kind: "bot", name: "", colour: "red", bot: "greedy" },
    ] })""")
    mia.go("/")
    game = started(mia)
    assert (game.players[0].name, game.players[1].bot, game.start.still_out) == (
        "Mia",
        "casual",
        (4, 4),
    )


@pytest.mark.only("server")
def test_the_screen_needs_only_the_offer_and_nothing_moves_when_the_rest_arrives(visit):
    mia, held = visit(**PHONE), []
    own = Board.load("short").replace(name="Garden")
    mia.ask("PUT boards/{id}", own.to_toml(), id="0" * 16)
    mia.new_table("person", "person")
    page = mia.go("/")
    page.get_by_role("radio", name="Garden").check()

    page.route(re.compile("/api/(?!setup|shipped)"), lambda route: held.append(route))
    mia.go("/")
    expect(page.get_by_role("radio", name="Garden")).to_be_checked()
    before = page.evaluate(PLACES)
    page.unroute_all()
    expect(page.get_by_role("link", name="Continue the last game")).to_be_visible()
    expect(page.get_by_role("radio", name=re.compile("Garden.* min"))).to_be_checked()
    assert page.evaluate(PLACES) == before

    page.route("**/api/boards", lambda route: held.append(route))
    mia.go("/")
    mia.button("Let's play!").click()
    page.unroute_all()
    expect(page.locator(".board-stage")).to_be_visible()
    assert Game.loads(mia.exported()).rules.board == own


@pytest.mark.only("server")
def test_the_coach_gets_ready_for_the_game_that_is_chosen_last(visit):
    mia, held = visit(), []
    mia.page.route("**/api/coach/prepare", lambda route: held.append(route))
    with mia.page.expect_request("**/api/coach/prepare"):
        page = mia.go("/")
    mia.button("Add a player").click()
    page.locator("summary").click()
    page.locator("[name=cure][value=pass]").check()
    assert len(held) == 1
    with page.expect_request("**/api/coach/prepare") as second:
        held[0].fulfill(status=204)
    wish = second.value.post_data_json
    assert (len(wish["seats"]), wish["rules"]["cure"]) == (3, "pass")
    with page.expect_request("**/api/tables/*/coach"):
        started(mia)
