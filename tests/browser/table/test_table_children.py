"""For a child who cannot read: a voice, lessons in pictures, and little in the way."""

import re

import pytest
from playwright.sync_api import expect

from schluempfe import Rules
from tests.browser import hands, scenes, senses, sight
from tests.browser.visitor import PHONE, PHONE_ON_ITS_SIDE

STING = "18,S,S,S/S,S,S,S 20 1"
LAST_STEP = "31,V,V,V/S,5,V,V 20 1"


def from_menu(visitor, name):
    visitor.button("Menu").click()
    visitor.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


def switch(visitor, name, on):
    from_menu(visitor, "Settings")
    visitor.page.get_by_role("switch", name=name).set_checked(on)
    visitor.button("Close").click()


def finish_speaking(visitor):
    visitor.page.evaluate("finishSpeaking()")


def test_the_game_reads_itself_out_with_the_devices_own_voice(visit):
    mia = visit(**PHONE)
    heard = senses.give_voices(mia)
    page = mia.open_saved(scenes.at(STING, "2"))
    mia.await_step("move")
    mia.choice("18-20").tap()
    mia.await_step("roll")
    assert heard()[-1] == ("English", "The fly stings! One of Mia's Smurfs turns black.")
    finish_speaking(mia)
    assert heard()[-1][1].startswith("Ben, roll the die!")
    expect(page.get_by_role("log")).to_contain_text("Mia walks to field 20.")
    expect(page.get_by_role("log")).not_to_contain_text(re.compile("stings|roll the die"))

    mia.button("Menu").tap()
    page.get_by_role("switch", name="Read aloud").tap()
    expect(page.get_by_role("dialog").get_by_role("switch", name="Sound")).to_be_checked()
    mia.button("Close").tap()
    said = heard()
    mia.button("Take back").tap()
    expect(page.get_by_role("log")).to_contain_text("Mia, move a Smurf!")
    assert heard() == said


def test_speech_never_falls_behind_the_game(visit):
    mia = visit()
    heard = senses.give_voices(mia)
    mia.open_saved(scenes.at(STING, "2", "1"))
    mia.choice("18-20").click()
    mia.choice("S-1").click()
    mia.await_step("roll")
    finish_speaking(mia)
    finish_speaking(mia)
    assert heard()[-1][1].startswith("Mia, roll the die!")
    assert not any(text.startswith("Ben") for _, text in heard())


def test_why_a_turn_is_lost_is_spoken_in_german(visit):
    mia = visit(locale="de")
    heard = senses.give_voices(mia)
    page = mia.open_saved(scenes.at("13,V,V,V/S,S,S,S 20 1", real_die=True))
    mia.button("3").click()
    mia.await_step("move")
    expect(page.locator(".reasons")).to_be_visible()
    voice, text = heard()[-1]
    assert voice == "German"
    assert text.startswith("Mia kann nicht ziehen") and "Fluss" in text


def test_without_an_own_voice_only_the_sound_is_missing(visit):
    mia = visit()
    heard = senses.give_voices(mia, [senses.FAR_VOICE])
    page = mia.open_saved(scenes.at(STING, "2"))
    mia.choice("18-20").click()
    expect(page.get_by_role("log")).to_contain_text(re.compile("stings.*Ben, roll the die!"))
    mia.button("Menu").click()
    expect(page.get_by_role("switch", name="Read aloud")).to_have_count(0)
    assert heard() == []


@pytest.mark.only("server")
def test_each_thing_is_taught_once_when_it_is_met(visit):
    moments = {
        "smurfs": ["S,S,S,S/S,S,S,S 20 1"],
        "die": ["S,S,S,S/S,S,S,S 20 1", "2"],
        "fork": ["S,S,S,S/S,S,S,S 20 1", "5"],
        "river": ["S,S,S,15/S,S,S,S 20 1", "1"],
        "fly": ["S,S,S,S/S,S,S,S 20 1", "F2"],
        "black": ["S,S,S,S/S,S,S,22* 20 1"],
        "cure": ["S,S,S,22*/S,S,S,S 20 1"],
        "village": ["S,S,S,31/S,S,S,S 20 1", "1"],
    }
    mia = visit(**PHONE, locale="de")
    for topic, moment in moments.items():
        page = mia.open_saved(scenes.at(*moment))
        expect(page.locator(".lesson")).to_have_attribute("data-topic", topic)
        expect(page.locator(".pointer").first).to_be_visible()
        assert sight.unreadable(page, root=".lesson") == []
        assert sight.unreadable(page, root=".board-stage", pictures=".movable > svg") == []
    page.reload()
    mia.await_step("move")
    expect(page.locator(".lesson")).to_be_hidden()


def test_a_lesson_blocks_nothing_and_can_be_switched_off_and_on_again(visit):
    mia = visit(**PHONE)
    page = mia.open_saved(scenes.at("S,S,S,S/S,S,S,S 20 1", "2"))
    expect(page.locator(".lesson")).to_be_visible()
    under = "([x, y]) => document.elementFromPoint(x, y).closest('.lesson')"
    assert page.evaluate(under, hands.centre(page.locator(".lesson"))) is None
    assert mia.violations() == []
    switch(mia, "Explain with pictures", False)
    expect(page.locator(".lesson")).to_be_hidden()
    switch(mia, "Explain with pictures", True)
    expect(page.locator(".lesson")).to_contain_text("as far as the die shows")


@pytest.mark.parametrize("screen", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])
def test_a_phone_shows_three_buttons_and_no_way_out_of_the_game(visit, screen):
    mia = visit(**screen)
    page = mia.open_saved(scenes.at(STING, "2"))
    expect(mia.button("Hint")).to_be_visible()
    expect(page.locator("button:not(.die, .choice):visible")).to_have_count(3)
    expect(page.locator("a:visible")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    hands.double_tap(page, hands.centre(mia.button("Menu")))
    expect(page.get_by_role("dialog")).to_be_visible()
    assert mia.violations() == []
    page.get_by_role("link", name="My games").tap()
    expect(page.get_by_role("heading", name="My games")).to_be_visible()


def test_the_die_rolls_by_itself_on_request(visit):
    mia = visit(**PHONE)
    page = mia.open_saved(scenes.at("S,S,S,S/S,S,S,S 12 1"))
    mia.await_step("roll")
    switch(mia, "Roll for me", True)
    page.locator(".choice").first.tap()
    expect(page.locator(".turn h2")).to_contain_text("Ben")
    mia.await_step("move")


def test_the_screen_stays_awake_during_a_game_and_only_then(visit):
    mia = visit()
    mia.context.add_init_script(senses.WAKE_LOCK)
    page = mia.open_saved(scenes.at(LAST_STEP, "1"))

    def expect_locks(count):
        expect(page.locator("html")).to_have_attribute("data-locks", str(count))

    expect_locks(1)
    mia.choice("31-V").click()
    expect_locks(0)
    mia.button("Take back").click()
    expect_locks(1)
    page.get_by_role("link", name="My games").click()
    expect_locks(0)


def test_progress_and_village_show_a_head_start_and_stars_a_level(visit):
    mia = visit(**PHONE)
    page = mia.open_saved(scenes.at("31,S,V,V/S,S,S,S 12 1", "1", "1", bots=(None, "casual")))
    expect(page.locator(".token.resting")).to_have_count(2)
    mia.choice("31-V").tap()
    seats = page.locator(".seats")
    expect(seats.get_by_role("img", name="1 of 2 in the village").locator("> *")).to_have_count(2)
    expect(seats.get_by_role("img", name="0 of 4 in the village")).to_be_visible()
    expect(page.locator(".token.resting")).to_have_count(2)
    expect(seats.get_by_role("img", name="Computer, 3 stars")).to_be_visible()


def test_the_table_shows_its_house_rules_and_rules_leads_back(visit):
    mia = visit(**PHONE)
    page = mia.open_saved(scenes.at(STING, "2", rules=Rules(fork="landing")))
    table, words = mia.place, "Only a move that begins on the fork may go left."
    expect(page.get_by_role("img", name=f"House rules: {words}")).to_be_visible()
    mia.button("Menu").tap()
    expect(page.get_by_role("dialog")).to_contain_text(words)
    page.get_by_role("link", name="Rules").tap()
    expect(page.locator("main")).to_contain_text(words)
    page.locator(f'main a[href$="{table}"]').first.tap()
    mia.await_step("move")


def test_the_ending_has_a_word_for_everyone_and_a_rematch_carries_the_score(visit):
    mia = visit()
    page = mia.open_saved(scenes.at(LAST_STEP, "1"))
    mia.choice("31-V").click()
    expect(page.locator(".ending li p")).to_contain_text(["Mia was the first", "Ben stayed"])
    expect(page.locator(".wins")).to_have_count(0)
    assert mia.violations() == []
    mia.button("Play again").click()
    expect(page.locator(".opening .wins")).to_have_text(["1", "0"])


def test_space_does_not_skip_the_ending_which_shows_each_time_the_game_ends(visit):
    mia = visit()
    page = mia.open_saved(scenes.at(LAST_STEP, "1"))
    table = mia.place
    for _ in range(2):
        expect(mia.choice("31-V")).to_be_focused()
        page.keyboard.press("Space")
        expect(page.locator(".ending")).to_be_focused()
        page.keyboard.press("Space")
        page.keyboard.press("Enter")
        mia.button("Show the board").click()
        assert mia.place == table
        mia.button("Take back").click()
