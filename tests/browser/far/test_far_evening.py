"""Mia invites Oma, who has nothing but the link."""

import gzip
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from schluempfe import Game
from tests.browser import scenes
from tests.browser.far import family
from tests.browser.far.family import banner, choose, expect_in_step, link_on, play, sit_down
from tests.browser.sight import unreadable_at_any_size
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.only("app")

OMA_CHOOSES = scenes.at("S,S,S,S/S,31,V,V 20 2", "1")
ONE_TO_GO = scenes.at("S,S,S,S/31,V,V,V 20 2", "1")


def test_from_the_set_up_to_a_game_that_relays_cannot_read(visit, app, relays):
    mia, oma, watcher = visit(**PHONE), visit(**PHONE), visit()
    mia.context.add_init_script(family.SHARE_SHEET)
    mia.go("/").get_by_label("By link").last.check(force=True)
    expect(mia.page.get_by_text("never names or moves")).to_be_visible()
    mia.page.get_by_role("textbox").first.fill("Mia")
    mia.button("Let's play!").click()
    mia.button("Send the link").tap()
    link = mia.page.evaluate("shared.url")
    assert link == link_on(mia)
    assert mia.violations() == []

    files = family.note_files(oma)
    oma.page.goto(link)
    expect(oma.page.locator("form.lobby")).to_contain_text("Mia invites you to play!")
    expect(oma.page.locator("form.lobby")).to_contain_text("never names or moves")
    sit_down(oma, link)
    expect(oma.page.locator(".board-stage img")).to_have_attribute("src", re.compile("^data:"))
    assert not [name for name in files if name.startswith("engine/")]
    weight = sum(len(gzip.compress((app.folder / name).read_bytes())) for name in files)
    assert weight + len(json.dumps(relays[0].events)) * len(relays) < 300_000

    watcher.page.goto(link)
    play([mia, oma], 6)
    expect_in_step(mia, oma, watcher)
    oma.button("Send a picture").tap()
    oma.button("Hello!").tap()
    expect(watcher.page.get_by_role("log")).to_contain_text("Oma waves.")

    seen = json.dumps([relay.events for relay in relays])
    position = mia.server_state()["position"]["text"]
    assert not [word for word in (mia.table_id, position, '\\"Oma', "a Smurf") if word in seen]
    assert [relay.refusals for relay in relays] == [[], []]


def test_a_guest_has_hints_taking_back_the_rules_and_a_second_device(visit):
    mia, oma, tablet = visit(), visit(), visit()
    sit_down(oma, family.set_up_saved(mia, OMA_CHOOSES))
    oma.await_step("move")
    oma.button("Hint").click()
    expect(oma.page.locator(".trail.best")).to_have_count(1)
    before = mia.server_state()["position"]["text"]
    play([mia, oma], 1)
    oma.button("Take back").click()
    mia.button("Allow").click()
    oma.expect_position(before)

    choose(oma, "Rules")
    expect(oma.page.locator(".rule-cards img").first).to_have_attribute("src", re.compile(".+"))
    oma.page.get_by_role("link", name="To the table").click()
    family.open_people(oma)
    assert link_on(oma) == oma.url + "#/t/" + oma.table_id[:86] + "?from=Mia"
    oma.button("Other device").click()
    tablet.page.goto(oma.page.get_by_role("dialog", name="Move to").locator("input").input_value())
    tablet.await_step("move")
    assert "key" not in tablet.page.url
    oma.await_step("wait")


def test_after_the_game_a_guest_reviews_saves_and_comes_back_for_the_rematch(visit):
    mia, oma = visit(), visit()
    link = family.set_up_saved(mia, ONE_TO_GO)
    sit_down(oma, link)
    oma.choice("31-V").click()
    expect(oma.page.locator(".ending")).to_contain_text("Oma wins!")
    with oma.page.expect_download() as saving:
        choose(oma, "Save as a file")
    assert Game.loads(Path(saving.value.path()).read_bytes()).position.winner == 1
    oma.page.get_by_role("link", name="Review").click()
    expect(oma.page.locator(".review")).to_be_visible()
    oma.page.go_back()
    oma.button("Play again").click()
    for player in (mia, oma):
        expect(player.page.locator(".opening")).to_be_visible()
    rematch = mia.table_id

    oma.page.goto("about:blank")
    oma.page.goto(link)
    expect(oma.page.locator(".opening")).to_be_visible()
    games = oma.go("/games").locator(".games li")
    expect(games).to_contain_text(["Not finished.", "Oma won."])
    games.last.get_by_role("link", name="Replay").click()
    oma.button("Play on from here").click()
    expect(oma.page).to_have_url(re.compile(r"#/t/\w{24}$"))
    expect(oma.go("/games").locator(".games li")).to_have_count(3)

    games.filter(has=oma.page.locator(f'[href*="{rematch}"]')).get_by_title("Delete").click()
    oma.page.locator("dialog .danger").click()
    expect(games).to_have_count(2)
    expect(mia.page.get_by_role("alert")).to_contain_text("Oma has left the game.")


def test_every_card_and_banner_can_be_read(visit, relays):
    mia, oma = visit(**PHONE, locale="de"), visit(**PHONE, locale="de")
    mia.context.add_init_script(family.SHARE_SHEET)
    link = family.set_up(mia)
    assert unreadable_at_any_size(mia.page, root=".waiting", scrolling=True) == []
    oma.page.goto(link)
    expect(oma.page.locator("form.lobby")).to_be_visible()
    assert unreadable_at_any_size(oma.page, root="form.lobby", scrolling=True) == []
    oma.page.locator(".seat-offer").click()
    expect(mia.page.locator(".opening")).to_be_visible()
    for relay in relays:
        relay.vanish()
    expect(banner(mia)).to_contain_text("Kein Relay")
    assert unreadable_at_any_size(mia.page, root=".banner") == []
    oma.page.reload()
    expect(oma.page.locator(".knocking")).to_contain_text("Kein Relay")
    assert unreadable_at_any_size(oma.page, root=".knocking", scrolling=True) == []
    assert oma.violations() == []
