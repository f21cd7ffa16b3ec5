"""The games list, the replay, the rules, the failing screens, and that all fit and can be read."""

import re

import pytest
from playwright.sync_api import expect

from schluempfe import Game
from schluempfe.coach.verdict import told
from tests.browser import scenes, senses, sight
from tests.browser.visitor import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, TABLET
from tests.coach.played import played


def upload(page, text):
    page.locator("input[type=file]").first.set_input_files(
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
    mia.button("Menu").click()
    mia.button("Moves").click()
    page.get_by_role("link", name="Replay").click()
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
    page.locator("nav").get_by_role("link", name="Rules").click()
    expect(page.locator(".in-force")).to_contain_text("Only a move that begins on the fork")
    expect(page.get_by_text("not been compared")).to_be_visible()
    assert page.locator(".rule-cards").inner_text() != usual
    expect(page.locator(".rule-cards img").first).not_to_have_js_property("naturalWidth", 0)
    page.get_by_role("link", name="To the table").click()
    mia.await_step("roll")


def test_a_rule_card_is_read_aloud_where_there_is_a_voice(visit):
    mia, mute = visit(locale="de"), visit()
    heard = senses.give_voices(mia)
    senses.give_voices(mute, [senses.FAR_VOICE])
    page = mia.go("/rules")
    expect(page.locator(".rule-cards button")).to_have_count(page.locator(".rule-cards li").count())
    page.locator(".rule-cards button").first.click()
    assert "Diese blauen Beeren sind die Schlümpfe." in heard()[0][1]
    page.get_by_role("main").get_by_role("link", name="Neues Spiel").click()
    expect(mia.button("Los geht’s!")).to_be_visible()
    assert not page.evaluate("speechSynthesis.speaking")
    expect(mute.go("/rules").locator(".rule-cards button:visible")).to_have_count(0)


def test_a_replay_is_played_on_as_a_new_game_that_begins_there(visit):
    game = played(["random"] * 2, 1, smurfs=(1, 2))
    mia = visit()
    mia.open_saved(game.dumps())
    old = mia.table_id
    page = mia.go(f"/t/{old}/replay")
    mia.expect_position(game.start)
    mia.button("To the end").click()
    expect(mia.button("Play on from here")).to_be_disabled()
    page.get_by_role("slider").fill("9")
    mia.expect_position(game.turn(9).position)
    mia.button("Play on from here").click()
    mia.await_step("roll")
    assert mia.table_id != old
    assert Game.loads(mia.exported(old)).turns == game.turns
    mia.go(f"/t/{mia.table_id}/replay")
    mia.expect_position(game.turn(9).position)


def test_my_games_shows_the_familys_table(visit):
    mia, games = visit(), [played(["random"] * 2, seed, smurfs=1) for seed in range(3)]
    for game in games:
        game.players = ["<i>Mia", "Ben"]
        mia.ask("POST games", game.dumps())
    wins = sum(game.position.winner for game in games)
    rows = mia.go("/games").locator(".family tbody tr")
    expect(rows).to_have_text([f"<i>Mia3{3 - wins}", f"Ben3{wins}"])
    assert mia.violations() == []


@pytest.mark.only("server")
@pytest.mark.parametrize("language", ["de", "en"])
def test_nothing_is_covered_or_cut_off_at_any_size(visit, language):
    game = played(["random"] * 4, 2, smurfs=2)
    game.players = ["Maximiliane" * 5, "Ben", "Oma Elisabeth", ""]
    mia, faults = visit(locale=language), []
    mia.ask("PUT boards/{id}", game.rules.board.replace(name="Wald" * 15).to_toml(), id="0" * 16)
    page = mia.open_saved(game.dumps())
    table = f"/t/{mia.table_id}"
    mia.ask("GET tables/{id}/review", id=mia.table_id)

    def check(place, scrolling=True):
        # The board has a test of its own.
        pictures = "svg.sprite:not(.board *, .chase *, .emblems *)"
        found = sight.unreadable_at_any_size(page, pictures=pictures, scrolling=scrolling)
        faults.extend(f"{place}: {each}" for each in found)

    def wordiest(turn):
        return len(" ".join(each.text(language) for each in told(["x" * 20] * 4, game.turn(turn))))

    turn = max(range(game.turn_count), key=wordiest) + 1
    for place in (f"{table}/replay?turn={turn}", "/games", "/rules", "/workshop"):
        mia.go(place)
        check(place, scrolling="replay" not in place)
    mia.go("/")
    page.locator(".add-seat").click()
    page.locator('[name="kind-2"][value="bot"]').check()
    page.locator('[value="head-start"]').check()
    page.locator("summary").click()
    check("set-up")
    expect(mia.go(f"{table}/review?turn={turn}").locator(".review")).to_be_visible()
    check("review")
    page.get_by_role("switch").check()
    check("numbers")
    assert not faults, "\n".join(faults)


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


@pytest.mark.only("server")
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


@pytest.mark.only("server")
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
        mia.button("Menü").click()
        page.get_by_role("dialog").get_by_role("button", name=dialog).click()
        check()
        page.keyboard.press("Escape")
    for path in (f"/t/{mia.table_id}/replay?turn=5", "/games", "/rules", "/"):
        mia.go(path)
        check()


@pytest.mark.only("server")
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
