"""The games list, the replay, the rules, the failing screens, and that all fit and can be read."""

import re

import pytest
from playwright.sync_api import expect

from schluempfe import Game
from tests.browser import scenes
from tests.browser.visitor import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, TABLET


def upload(page, text):
    page.locator("input[type=file]").set_input_files(
        {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    )


def test_a_game_is_imported_continued_exported_and_deleted(visit):
    scene = scenes.find(lambda s: s.effect.cured)
    mia = visit()
    page = mia.go("/games")
    expect(page.get_by_text("No games yet")).to_be_visible()
    upload(page, scene.saved[:-20])
    expect(page.locator(".error")).to_contain_text(
        re.compile("game.json could not .* not valid JSON")
    )
    upload(page, scene.saved)
    page.get_by_role("link", name="Continue").click()
    mia.expect_position(scene.position)

    page.go_back()
    with page.expect_download() as download:
        mia.button("Save as a file").click()
    assert Game.load(download.value.path()).position == scene.position

    mia.button("Delete").click()
    mia.button("Cancel").click()
    expect(page.locator(".games > li")).to_have_count(1)
    mia.button("Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("No games yet")).to_be_visible()


def test_a_replay_steps_through_a_long_game(visit):
    scene = scenes.find(lambda s: s.after.winner is not None, bots=(None,) * 4)
    before = [turn.position for turn in Game.loads(scene.saved).turns]
    assert len(before) > 202
    mia = visit()
    page = mia.open_saved(scene.saved)
    page.locator(".log").get_by_role("link", name="Replay").click()
    mia.expect_position(before[0])
    mia.button("One turn on").click()
    mia.expect_position(before[1])
    mia.button("To the end").click()
    mia.expect_position(scene.position)
    page.keyboard.press("ArrowLeft")
    mia.expect_position(before[-1])
    page.get_by_role("slider").fill("200")
    mia.expect_position(before[200])
    page.get_by_role("slider").fill(str(len(before) - 2))
    mia.button("Play by itself").click()
    mia.expect_position(scene.position)
    expect(mia.button("Play by itself")).to_have_attribute("aria-pressed", "false")


def test_the_rules_page_shows_a_tables_house_rules_and_the_readings(visit):
    mia = visit()
    usual = mia.go("/rules").locator(".rule-cards").inner_text()
    page = mia.new_table("person", "person", rules={"fork": "landing"})
    mia.button("Settings").click()
    page.get_by_role("dialog").get_by_role("link", name="Rules").click()
    expect(page.get_by_text("not been compared")).to_be_visible()
    assert page.locator(".rule-cards").inner_text() != usual
    expect(page.locator(".rule-cards img").first).not_to_have_js_property("naturalWidth", 0)
    page.get_by_role("link", name="To the table").click()
    mia.await_step("roll")


def test_a_screen_reader_gets_the_position_and_the_moves(visit):
    mia = visit()
    page = mia.new_table("person", "person", real_die=True)
    for face in "512":
        expect(page.locator(".turn")).not_to_have_attribute("data-step", "wait")
        n = page.locator(".turn").get_attribute("data-n")
        page.keyboard.press(face)
        expect(page.locator(".turn")).not_to_have_attribute("data-n", n)
    mia.button("From the start to field 2").click()
    words = (
        "Red: 3 on the start, 1 blue on field 2. Yellow: 4 on the start. The fly is on field 20."
    )
    expect(page.get_by_role("img", name=words)).to_be_visible()
    expect(page.get_by_role("log")).to_contain_text(
        "Red walks to field 2.Yellow, what did you roll?"
    )


def test_failing_screens_say_what_is_wrong(visit):
    mia = visit()
    expect(mia.go("/no/such/page").locator("h1")).to_have_text("Lost in the forest")
    page = mia.go("/t/no-such-table")
    expect(page.locator("h1")).to_have_text("That did not work")
    assert mia.violations() == []
    page.get_by_role("main").get_by_role("link", name="New game").click()
    expect(mia.button("Let's play!")).to_be_visible()
    mia.context.set_offline(True)
    mia.button("Let's play!").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.get_by_role("link", name="Rules").click()
    expect(page.locator(".signpost")).to_contain_text("cannot be reached")
    mia.context.set_offline(False)
    mia.button("Try again").click()
    expect(page.locator("h1")).to_have_text("How to play")


def is_crowded(scene):
    return len(scene.moves) > 3 and scene.blocked


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_every_screen_fits_and_passes_axe(visit, device):
    saved = scenes.find(is_crowded, bots=(None,) * 4).saved.replace("Mia", "Maximiliane" * 5)
    mia = visit(**device, locale="de")

    def check():
        assert (
            mia.page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
        )
        assert mia.violations() == []

    page = mia.open_saved(saved)
    mia.await_step("move")
    check()
    for dialog in ("Einstellungen", "Wer ist da?"):
        mia.button(dialog).click()
        check()
        page.keyboard.press("Escape")
    for path in (f"/t/{mia.table_id}/replay?turn=5", "/games", "/rules", "/"):
        mia.go(path)
        check()


@pytest.mark.parametrize("device", [PHONE, PHONE_ON_ITS_SIDE, TABLET, DESKTOP])
def test_board_die_and_moves_are_in_sight_without_scrolling(visit, device):
    mia = visit(**device, locale="de")
    page = mia.open_saved(scenes.find(lambda s: len(s.moves) > 6).saved)
    mia.await_step("move")
    for part in (
        page.locator(".board-stage"),
        page.locator(".die"),
        page.locator(".choice").last,
    ):
        expect(part).to_be_in_viewport(ratio=0.95)
    assert page.locator(".die").bounding_box()["width"] >= 60
