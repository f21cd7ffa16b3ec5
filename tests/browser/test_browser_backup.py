"""The backup, as people carry it from one place to another."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.visitor import PHONE, Visitor

SAMPLE = Path(__file__).parents[1] / "data/backup-format-1.json"


def save(visitor):
    with visitor.page.expect_download() as download:
        visitor.button("Save a backup").click()
    return Path(download.value.path()).read_bytes()


def restore(visitor, content):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    visitor.page.locator("input[data-for=backup]").set_input_files(file)
    return visitor.page.locator(".backup [role=status]")


@pytest.mark.only("app")
def test_a_game_goes_from_the_server_to_the_app_and_back(visit, browser, server):
    scene = scenes.find(lambda scene: scene.effect.cured)
    at_home, away = Visitor(browser, server.url), visit(**PHONE)
    at_home.open_saved(scene.saved)
    at_home.go("/games")
    away.go("/games")
    expect(restore(away, save(at_home))).to_have_text("Restored: one game and 0 boards.")
    away.page.get_by_role("link", name="Continue").tap()
    away.choice(scene.move).tap()
    away.expect_position(scene.after)
    away.page.go_back()

    expect(restore(at_home, save(away))).to_contain_text("one game")
    at_home.page.get_by_role("link", name="Continue").click()
    at_home.expect_position(scene.after)
    at_home.context.close()


def test_a_large_backup_arrives_whole_however_it_was_saved(visit):
    backup = json.loads(SAMPLE.read_bytes())
    finished = json.loads(scenes.find(lambda s: s.after.winner is not None, (None,) * 4).saved)
    ids = [f"{a}{b}" * 6 for a in "abcdef" for b in "abcdef"]
    backup["games"] += [{"id": each, "updated": 1000, "game": finished} for each in ids]
    text = json.dumps(backup, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    mia = visit(**PHONE)
    page = mia.go("/games")

    expect(restore(mia, text.encode()[:-99])).to_contain_text("only part of one")
    expect(restore(mia, text.encode("utf-16"))).to_have_text("Restored: 38 games and one board.")
    expect(page.locator(".games > li")).to_have_count(38)
    expect(page.get_by_text("Restored: 38 games")).to_be_in_viewport()
    expect(restore(mia, text.encode("utf-8-sig"))).to_contain_text("Already here: 39.")
    assert mia.violations() == []
