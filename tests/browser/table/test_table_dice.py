"""Taking back, the real die and the dice panel."""

from collections import Counter

from playwright.sync_api import expect

from schluempfe import Game
from tests.browser import hands, scenes
from tests.browser.visitor import PHONE


def test_a_move_is_taken_back_after_the_bot_has_answered_and_the_dice_stay(visit):
    scene = scenes.find(lambda s: len(s.moves) > 2, bots=(None, "greedy"))
    mia = visit()
    page = mia.open_saved(scene.saved)
    start = mia.server_state()["turn"]

    def play_and_see_the_answer():
        mia.choice(scene.move).click()
        expect(page.locator(".log li")).to_have_count(start + 2)
        mia.await_step("roll")
        return mia.server_state()["position"]

    answered = play_and_see_the_answer()
    mia.button("Take back").click()
    mia.expect_position(scene.position)
    expect(page.locator(".log li")).to_have_count(start)
    page.reload()
    expect(mia.button(f"The die shows {scene.roll}")).to_be_visible()
    assert play_and_see_the_answer() == answered


def test_a_real_die_is_tapped_in_and_a_wrong_face_corrected(visit):
    mia = visit()
    page = mia.new_table("person", "person", real_die=True)
    for name, face in [("Red", "3"), ("Yellow", "3"), ("Red", "Fly"), ("Yellow", "1")]:
        expect(page.locator(".turn h2")).to_have_text(f"{name}, what did you roll?")
        mia.button(face).click()
    expect(page.locator(".opening")).to_contain_text("Yellow begins!")
    expect(page.locator(".opening .thrown")).to_have_count(4)

    mia.await_step("roll")
    mia.button("5").click()
    expect(mia.choice("S-5")).to_be_visible()
    mia.button("Wrong face").click()
    mia.await_step("roll")
    expect(mia.button("Wrong face")).to_have_count(0)
    mia.button("Fly").click()
    expect(mia.button("Fly")).to_have_count(0)
    assert mia.violations() == []
    page.reload()
    mia.await_step("roll")
    expect(page.locator(".turn h2")).to_contain_text("The fly!")
    page.keyboard.press("2")
    mia.choice("F20-22").click()
    mia.expect_position("S,S,S,S/S,S,S,S 22 1")


def test_a_double_tap_enters_one_opening_face(visit):
    mia = visit(**PHONE)
    page = mia.new_table("person", "person", real_die=True)

    def yellow_is_asked():
        expect(page.locator(".turn h2")).to_have_text("Yellow, what did you roll?")
        mia.await_step("opening")

    hands.double_tap(page, hands.centre(mia.button("4")), yellow_is_asked)
    mia.button("2").tap()
    expect(page.locator(".opening")).to_contain_text("Red begins!")


def test_the_opening_is_corrected_only_on_purpose_and_leaves_no_move_in_the_log(visit):
    mia = visit()
    page = mia.new_table("person", "casual", real_die=True)
    turn = page.locator('.turn:is([data-step="opening"], [data-step="roll"])')
    while turn.get_attribute("data-step") == "opening":  # until the computer begins
        n = turn.get_attribute("data-n")
        mia.button("Fly").click()
        expect(turn).not_to_have_attribute("data-n", n)
    expect(page.locator(".log .told")).to_have_count(1)
    mia.button("Opening roll").click()
    mia.button("Cancel").click()
    assert mia.server_state()["turn"] == 1
    mia.button("Opening roll").click()
    mia.button("Correct it").click()
    mia.await_step("opening")
    expect(page.locator(".told:not(:empty)")).to_have_count(0)


def test_a_real_face_that_allows_no_move_waits_to_be_corrected(visit):
    mia = visit()
    page = mia.open_saved(scenes.at("13,V,V,V/S,S,S,S 20 1", real_die=True))
    mia.button("3").click()
    expect(mia.choice("pass")).to_be_visible()
    page.wait_for_timeout(300)
    mia.button("Wrong face").click()
    mia.button("2").click()
    expect(mia.choice("13-15")).to_be_visible()


def test_the_dice_panel_counts_each_players_rolls(visit):
    scene = scenes.find(lambda s: s.effect.home)
    mia = visit()
    page = mia.open_saved(scene.saved)
    mia.choice(scene.move).click()
    mia.await_step("roll")
    mia.button("Menu").click()
    mia.button("Is the die fair?").click()

    game = Game.loads(scene.saved)
    game.play(scene.move)
    for seat in range(2):
        faces = Counter(str(t.roll)[0] for t in game.turns if t.position.mover == seat)
        cells = page.locator(".dice tbody tr").nth(seat).locator("td")
        expect(cells).to_contain_text([f"{faces[face]}, expected" for face in "12345F"])
    assert mia.violations() == []
