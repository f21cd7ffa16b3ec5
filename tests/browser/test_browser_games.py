"""Whole games, from the set-up screen to the rematch."""

import re

import pytest
from playwright.sync_api import expect

from schluempfe import Game
from tests.browser import scenes
from tests.browser.visitor import PHONE, TABLET


def exported(visitor):
    return Game.loads(visitor.context.request.get(f"/api/tables/{visitor.table_id}/export").body())


def test_a_german_phone_plays_a_bot_from_the_set_up_to_the_rematch(visit):
    mia = visit(**PHONE, locale="de-DE")
    page = mia.go("/")
    page.get_by_label("Name").fill("Mia")
    page.get_by_role("radio", name="Kurz").check()
    mia.button("Los geht’s!").tap()
    mia.button("Einstellungen").tap()
    page.get_by_role("radio", name="Sofort").check()
    mia.button("Schließen").tap()

    mia.tap_to_the_end()

    game = exported(mia)
    assert game.rules.board.name == "Short"
    winner = ("Mia", "Gelb")[game.position.winner]
    expect(page.locator(".ending h2")).to_have_text(f"{winner} gewinnt!")
    mia.expect_position(game.position)
    assert mia.violations() == []

    first = page.url
    page.locator(".ending").get_by_role("button", name="Noch mal spielen").tap()
    expect(page).not_to_have_url(first)
    expect(page.locator(".seats b")).to_have_text(["Mia", "Gelb"])
    assert mia.server_state()["position"]["winner"] is None


def test_the_keyboard_alone_plays_a_whole_game(visit):
    mia = visit()
    page = mia.new_table("person", "greedy", "random", board="short")
    while control := mia.next_control():
        expect(page.locator(".turn :focus")).to_have_count(1)
        if "choice" in control.get_attribute("class"):
            page.keyboard.press("ArrowLeft")
            expect(control).to_be_focused()
        page.keyboard.press("Enter")
    assert exported(mia).position.winner is not None
    expect(page.locator(".ending :focus")).to_have_text("Play again")


def test_four_people_finish_a_game_on_one_tablet(visit):
    def three_home(scene):
        return sum(smurf.field == 127 for smurf in scene.position.smurfs[0]) == 3

    family = visit(**TABLET)
    page = family.open_saved(scenes.find(three_home, bots=(None,) * 4).saved)
    family.tap_to_the_end()
    winner = scenes.NAMES[exported(family).position.winner]
    expect(page.locator(".ending h2")).to_have_text(f"{winner} wins!")
    family.button("Show the board").tap()
    expect(page.locator(".ending")).to_have_count(0)
    expect(family.button("Play again")).to_be_visible()


def test_set_up_remembers_the_last_choices(visit):
    mia = visit()
    page = mia.go("/")
    expect(page.get_by_role("radio", name="Classic")).to_have_accessible_name(
        re.compile(r"\d+ min")
    )
    expect(page.get_by_text("Only a move that begins on the fork")).to_be_hidden()
    page.get_by_label("Name").fill("<b>Mia</b>")
    mia.button("Red: change the colour").click()
    mia.button("Add a player").click()
    mia.button("Add a player").click()
    expect(mia.button("Add a player")).to_have_count(0)
    mia.button("Remove this player").last.click()
    page.get_by_label("Strength").select_option("random")
    page.get_by_text("House rules").click()
    page.get_by_label("Only a move that begins on the fork").check()

    page.reload()
    expect(page.locator("summary")).to_have_text("House rules (1 changed)")
    mia.button("Let's play!").dblclick()
    expect(page.locator(".seats b")).to_have_text(["<b>Mia</b>", "Red", "Green"])
    game = exported(mia)
    seats = [(player.colour, player.bot) for player in game.players]
    assert seats == [("yellow", None), ("red", "random"), ("green", None)]
    assert game.rules.house["fork"] == "landing"
    assert len(mia.context.request.get("/api/games").json()["games"]) == 1


@pytest.mark.parametrize(("locale", "title"), [("de-AT", "Regeln"), ("fr", "Rules")])
def test_the_language_follows_the_browser_until_it_is_switched(visit, locale, title):
    page = visit(locale=locale).go("/games")
    expect(page.locator("nav").get_by_role("link", name=title)).to_be_visible()
    page.locator("nav button").click()
    other = {"Regeln": "Rules", "Rules": "Regeln"}[title]
    page.locator("nav").get_by_role("link", name=other).click()
    expect(page).to_have_title(re.compile(f"^{other} · "))
