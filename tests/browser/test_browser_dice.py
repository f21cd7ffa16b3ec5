"""Taking back, the real die and the dice panel."""

from collections import Counter

from playwright.sync_api import expect

from schluempfe import Game
from tests.browser import scenes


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
    mia.button("Fly").click()
    expect(mia.button("Fly")).to_have_count(0)
    assert mia.violations() == []
    page.keyboard.press("2")
    mia.choice("F20-22").click()
    mia.expect_position("S,S,S,S/S,S,S,S 22 1")


def test_the_dice_panel_counts_each_players_rolls(visit):
    scene = scenes.find(lambda s: s.effect.home)
    mia = visit()
    page = mia.open_saved(scene.saved)
    mia.choice(scene.move).click()
    mia.await_step("roll")
    mia.button("Is the die fair?").click()

    game = Game.loads(scene.saved)
    game.play(scene.move)
    for seat in range(2):
        faces = Counter(str(t.roll)[0] for t in game.turns if t.position.mover == seat)
        cells = page.locator(".dice tbody tr").nth(seat).locator("td")
        expect(cells).to_contain_text([f"{faces[face]}, expected" for face in "12345F"])
    assert mia.violations() == []
