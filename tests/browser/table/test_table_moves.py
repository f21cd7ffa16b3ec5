"""Single turns: how moves are offered, chosen, shown and heard."""

import pytest
from playwright.sync_api import expect

from benchmarks.common import LARGE
from schluempfe import Rules
from tests.browser import hands, scenes, senses
from tests.browser.visitor import MOVING, PHONE


def kind(scene):
    return scene.effect.route and scene.effect.route.kind


def sit_down(visitor, scene, **settings):
    page = visitor.open_saved(scene.saved, **settings)
    visitor.await_step("move")
    return page


def signs(page, icon):
    return page.locator(f'.board-signs use[href="#icon-{icon}"]')


def test_the_fork_offers_left_and_right_and_a_tap_on_the_board_chooses(visit):
    scene = scenes.find(lambda s: len(s.moves) == 2 and s.move.origin == 0 and s.move.target > 7)
    mia = visit(**PHONE)
    page = sit_down(mia, scene)
    expect(page.locator(".turn h2")).to_contain_text("left or right?")
    expect(page.locator(".trail.open")).to_have_count(2)
    expect(signs(page, "left")).to_have_count(1)
    expect(signs(page, "right")).to_have_count(1)
    page.touchscreen.tap(*mia.field_point(0))
    assert mia.server_state()["position"]["text"] == str(scene.position)
    page.touchscreen.tap(*mia.field_point(scene.move.target))
    mia.expect_position(scene.after)


def test_a_tap_that_could_mean_two_moves_asks_again(visit):
    def lands_on_a_mover(scene):
        return sum(scene.move.origin in (m.origin, m.target) for m in scene.moves) == 2 and any(
            move.target == scene.move.origin for move in scene.moves
        )

    scene = scenes.find(lands_on_a_mover)
    mia = visit()
    page = sit_down(mia, scene)
    page.mouse.click(*mia.field_point(scene.move.origin))
    page.mouse.move(0, 0)
    expect(page.locator(".trail.open")).to_have_count(1)
    assert mia.server_state()["position"]["text"] == str(scene.position)
    page.mouse.click(*mia.field_point(scene.move.origin))
    mia.expect_position(scene.after)


def test_a_smurf_is_picked_out_of_a_crowd(visit):
    def in_a_crowd(scene):
        field = scene.move.origin
        owners = [hand for hand in scene.position.smurfs if any(s.field == field for s in hand)]
        alone = sum(field in (move.origin, move.target) for move in scene.moves) == 1
        return field and len(owners) >= 3 and alone and not scene.move.fly

    scene = scenes.find(in_a_crowd, bots=(None,) * 4)
    mia = visit(**PHONE)
    page = sit_down(mia, scene)
    expect(
        page.locator(f'.movable[data-figure="{scene.position.mover}-{scene.move.origin}"]')
    ).to_be_visible()
    page.touchscreen.tap(*mia.field_point(scene.move.origin))
    mia.expect_position(scene.after)


def test_on_the_largest_board_a_phone_enlarges_the_figures_and_forgives_a_near_miss(visit):
    scene = scenes.find(lambda s: len(s.moves) == 1 and s.move.origin > 40, rules=Rules(LARGE))
    mia = visit(**PHONE)
    page = sit_down(mia, scene)
    assert page.locator(".movable .sprite").bounding_box()["width"] >= 30
    expect(page.locator(".board-dusk")).not_to_have_css("opacity", "0")
    x, y = mia.field_point(scene.move.target)
    page.touchscreen.tap(x + 18, y + 18)
    mia.expect_position(scene.after)
    expect(page.locator(".board-dusk")).to_have_css("opacity", "0")


def test_the_opening_roll_is_shown_and_a_tap_on_the_board_points_to_the_die(visit):
    mia = visit(**PHONE, **MOVING)
    noticed = senses.record(mia)
    page = mia.new_table("person", "person")
    mia.await_step("roll")
    first = ("Red", "Yellow")[mia.server_state()["actor"]]
    expect(page.locator(".opening")).to_contain_text(f"{first} begins!")
    page.locator(".board-stage").click(position={"x": 20, "y": 20})
    assert noticed()["animations"] == 1
    assert mia.server_state()["roll"] is None


EVENTS = {
    "sting": (lambda s: s.effect.stung, "The fly stings!", "sawtooth"),
    "infect": (lambda s: any(s.effect.blackened) and not s.effect.stung, "spreads", "square"),
    "cure": (lambda s: s.effect.cured, "Cured!", "sine"),
    "home": (lambda s: s.effect.home, "brings a Smurf home", "triangle"),
}


@pytest.mark.parametrize("event", EVENTS)
def test_an_event_is_foretold_seen_heard_and_told(visit, event):
    wanted, words, tone = EVENTS[event]
    scene = scenes.find(wanted)
    mia = visit(**MOVING)
    noticed = senses.record(mia)
    page = sit_down(mia, scene, speed="fast")
    expect(mia.choice(scene.move).locator(f'use[href="#icon-{event}"]')).to_have_count(1)
    page.keyboard.press("x")  # any key lets the page sound
    mia.choice(scene.move).click()
    mia.await_step("roll")
    mia.expect_position(scene.after)
    assert len(set(noticed()["hops"])) == len(scene.effect.route.path)
    assert noticed()["signs"] == [f"#icon-{event}"]
    assert noticed()["tones"][-2:] == [tone, tone]
    expect(page.locator(".log li").first).to_contain_text(words)
    expect(page.get_by_role("log")).to_contain_text(words)


@pytest.mark.parametrize(("route", "words"), [("bounce", "walks back"), ("lap", "walks on")])
def test_a_bounce_and_a_lap_are_marked(visit, route, words):
    scene = scenes.find(lambda s: kind(s) == route and len(s.moves) == 1)
    mia = visit(**MOVING)
    noticed = senses.record(mia)
    page = sit_down(mia, scene, speed="fast")
    expect(signs(page, route)).to_have_count(1)
    page.keyboard.press("1")
    mia.await_step("roll")
    mia.expect_position(scene.after)
    assert len(noticed()["hops"]) == scene.roll.pips
    expect(page.locator(".log li").first).to_contain_text(words)


@pytest.mark.parametrize(
    ("obstacle", "icon", "words"),
    [
        ("river", "river", "fall into the river"),
        ("past-cure", "must-cure", "must land right"),
        ("fly-on-cure", "no-fly", "The fly may not land"),
        ("lap", "no-village", "exact roll"),
    ],
)
def test_a_blocked_move_shows_as_a_picture_and_in_words(visit, obstacle, icon, words):
    def only_this(scene):
        ends = {field for move in scene.moves for field in (move.origin, move.target)}
        stuck = [each.route.obstacle for each in scene.blocked]
        return stuck == [obstacle] and scene.blocked[0].route.target not in ends and kind(scene)

    scene = scenes.find(only_this)
    mia = visit()
    page = sit_down(mia, scene)
    expect(signs(page, icon)).to_have_count(1)
    expect(page.locator(".reasons")).to_contain_text(words)
    page.mouse.click(*mia.field_point(scene.blocked[0].route.target))
    expect(page.get_by_role("alert")).to_contain_text(words)
    assert mia.server_state()["position"]["text"] == str(scene.position)
    page.locator(".choice").first.click()
    assert page.get_by_role("alert").count() == 0


def test_a_lost_turn_says_why_and_passes_by_itself(visit):
    scene = scenes.find(lambda s: s.move.is_pass and s.blocked[0].route.obstacle == "river")
    mia = visit()
    page = mia.open_saved(scene.saved, speed="fast")
    mia.await_step("roll")
    mia.expect_position(scene.after)
    expect(page.get_by_role("log")).to_contain_text(
        "cannot move This Smurf would fall into the river."
    )
    expect(page.locator(".log li").first).to_contain_text("has to wait")


def test_forced_moves_play_by_themselves_on_request(visit):
    scene = scenes.find(lambda s: len(s.moves) == 1 and kind(s))
    mia = visit()
    page = sit_down(mia, scene)
    mia.button("Settings").click()
    page.get_by_role("switch", name="Play forced moves").check()
    mia.button("Close").click()
    mia.expect_position(scene.after)
    mia.button("Take back").click()
    mia.await_step("move")
    page.reload()
    mia.await_step("move")
    page.wait_for_timeout(300)
    assert mia.server_state()["position"]["text"] == str(scene.position)


def test_double_clicks_and_held_keys_act_once(visit):
    scene = scenes.find(lambda s: len(s.moves) > 1)
    mia = visit()
    page = mia.open_saved(scene.then("1"))
    mia.await_step("move")
    before = mia.server_state()["n"]
    box = page.locator(".choice").first.bounding_box()
    spot = box["x"] + 20, box["y"] + 20

    def next_player_has_rolled():
        expect(page.locator(".turn")).to_have_attribute("data-n", str(before + 1))
        mia.await_step("move")

    # The second click finds the next player's move under the pointer.
    hands.double_tap(page, spot, between=next_player_has_rolled)
    page.locator(".choice").first.focus()
    page.keyboard.down("Enter")
    mia.await_step("roll")
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    page.wait_for_timeout(200)
    assert mia.server_state()["n"] == before + 2

    mia.new_table("person", "person", speed="slow")
    mia.await_step("roll")
    before = mia.server_state()["n"]
    hands.double_tap(page, hands.centre(page.locator(".mascot")), lambda: mia.await_step("move"))
    assert mia.server_state()["n"] == before + 1


@pytest.mark.parametrize("tool", ["Settings", "Menu", "Take back"])
def test_space_goes_on_with_the_game_after_a_tool_was_used(visit, tool):
    mia = visit()
    page = mia.open_saved(scenes.at("S,S,S,S/S,S,S,S 20 1", "1", "2"))
    mia.choice("S-1").click()
    expect(mia.choice("S-2")).to_be_visible()
    mia.button(tool).click()
    page.keyboard.press("Escape")
    move = "S-1" if tool == "Take back" else "S-2"
    expect(mia.choice(move)).to_be_focused()
    page.keyboard.press("Space")
    expect(mia.choice(move)).to_have_count(0)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_reduced_motion_and_the_sound_switch_are_respected(visit):
    scene = scenes.find(lambda s: s.effect.stung)
    mia = visit(reduced_motion="reduce")
    noticed = senses.record(mia)
    page = sit_down(mia, scene, speed="fast")
    assert page.evaluate("document.getAnimations().length") == 0
    page.get_by_role("switch", name="Sound").click()
    mia.choice(scene.move).click()
    mia.await_step("roll")
    assert noticed() == {"tones": [], "hops": [], "signs": ["#icon-sting"], "animations": 0}
    page.reload()
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()
