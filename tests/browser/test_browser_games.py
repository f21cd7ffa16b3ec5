"""Whole games, from the set-up screen to the rematch."""

import re

import pytest
from playwright.sync_api import expect

from schluempfe import Game
from tests.browser import scenes
from tests.browser.visitor import PHONE, TABLET


def exported(visitor):
    return Game.loads(visitor.exported())


def test_a_german_phone_plays_a_bot_from_the_set_up_to_the_rematch(visit):
    mia = visit(**PHONE, locale="de-DE")
    page = mia.go("/")
    page.get_by_label("Name").fill("Mia")
    page.get_by_role("radio", name="Kurz").check()
    page.get_by_role("radio", name="Schnelles Spiel").check()
    mia.button("Los geht’s!").tap()
    mia.button("Menü").tap()
    page.get_by_role("dialog").get_by_role("button", name="Einstellungen").tap()
    page.get_by_role("radio", name="Sofort").check()
    mia.button("Schließen").tap()

    mia.tap_to_the_end()

    game = exported(mia)
    assert game.rules.board.name == "Short"
    assert (game.start.still_out, game.players[1].bot) == ((2, 2), "gentle")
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
    expect(page.locator(".ending")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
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


@pytest.mark.parametrize(("locale", "title"), [("de-AT", "Regeln"), ("fr", "Rules")])
def test_the_language_follows_the_browser_until_it_is_switched(visit, locale, title):
    page = visit(locale=locale).go("/games")
    expect(page.locator("nav").get_by_role("link", name=title)).to_be_visible()
    page.locator("nav button").click()
    other = {"Regeln": "Rules", "Rules": "Regeln"}[title]
    page.locator("nav").get_by_role("link", name=other).click()
    expect(page).to_have_title(re.compile(f"^{other} · "))
