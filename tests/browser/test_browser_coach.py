import re

import pytest
from playwright.sync_api import expect

from schluempfe import Player, analyse, review
from schluempfe.coach.hint import hint
from schluempfe.coach.verdict import verdict
from tests.browser import scenes, sight
from tests.browser.visitor import DESKTOP, PHONE
from tests.coach.played import played


@pytest.fixture
def visit(visit):
    """With an empty cache the server compiles for longer than a page is waited for."""

    def arrive(**options):
        visitor = visit(**options)
        visitor.ask("POST coach/prepare", {"seats": [{"kind": "person"}] * 2})
        return visitor

    return arrive


@pytest.fixture(scope="module")
def scene():
    return scenes.find(lambda scene: len(scene.moves) >= 3)


@pytest.fixture(scope="module")
def game():
    game = played(["random", "greedy", "random"], 3)
    game.players = (Player(name="<b>Mia</b>", colour="red"), *game.players[1:])
    return game


def open_review(visitor, game, numbers=True):
    visitor.open_saved(game.dumps()).get_by_role(
        "link", name=re.compile("Review|Auswertung")
    ).click()
    expect(visitor.page.locator(".review")).to_be_visible()
    visitor.page.get_by_role("switch").set_checked(numbers)
    return visitor.page


@pytest.mark.parametrize(
    ("device", "language", "name"), [(DESKTOP, "en", "Hint"), (PHONE, "de", "Tipp")]
)
def test_a_hint_shows_the_best_move_every_chance_and_the_reason(
    visit, scene, device, language, name
):
    mia, advice = visit(**device, locale=language), hint(scene.position, scene.roll)
    page = mia.open_saved(scene.saved)
    mia.await_step("move")
    expect(page.locator(".coach-bar, .coach-chance")).to_have_count(0)
    mia.button(name).press("Enter")
    expect(page.locator(".coach-says")).to_have_text(advice.reason.text(language))
    expect(page.locator(".coach-says")).to_be_in_viewport(ratio=1)
    expect(page.locator("#announcer")).to_contain_text(advice.reason.text(language))
    expect(page.locator(".trail.best")).to_have_count(1)
    for move, chance in advice.chances.items():
        shown = page.locator(f'.choice[data-move="{move}"] .coach-chance')
        expect(shown).to_contain_text(re.compile(f"{100 * chance:.1f}"))
    assert mia.violations() == []
    page.keyboard.press("Enter")
    mia.expect_position(scene.position.after(advice.move))
    expect(page.locator(".coach-says")).to_be_hidden()
    expect(page.locator(".trail.best")).to_have_count(0)


@pytest.mark.only("server")
def test_a_wait_is_shown_and_a_late_hint_is_dropped(visit, scene):
    mia, held = visit(), []
    page = mia.open_saved(scene.saved)
    page.route("**/api/tables/*/hint*", lambda route: held.append((route, route.fetch())))
    mia.await_step("move")
    expect(mia.button("Hint")).to_be_enabled()
    page.keyboard.press("h")
    expect(page.locator(".coach-says")).to_contain_text("getting ready")
    page.locator(".choice").first.click()
    mia.await_step("roll")
    with page.expect_response("**/hint*"):
        held[0][0].fulfill(response=held[0][1])
    page.keyboard.press("Space")
    mia.await_step("move")
    expect(page.locator(".coach-chance, .trail.best")).to_have_count(0)
    expect(page.locator(".coach-says")).to_be_hidden()


def test_the_bar_follows_the_game_once_it_is_switched_on(visit, scene):
    mia = visit(**PHONE)
    page = mia.open_saved(scene.saved)
    bar = page.locator(".coach-bar")
    mia.button("Menu").click()
    page.get_by_role("dialog").get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Show winning chances").check()
    mia.button("Close").click()
    expect(bar).to_have_attribute("data-position", str(scene.position))
    page.locator(f'.choice[data-move="{scene.move}"]').click()
    first, second = analyse(scene.after).chances
    expect(bar).to_have_accessible_name(f"Chance to win: Mia {first:.0%}, Ben {second:.0%}")
    expect(bar).to_be_in_viewport(ratio=1)
    assert mia.violations() == []

    mia.button("Menu").click()
    page.get_by_role("dialog").get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Allow hints", exact=True).uncheck()
    mia.button("Close").click()
    expect(bar).to_have_count(0)
    expect(mia.button("Hint")).to_have_count(0)
    expect(mia.go(f"/t/{mia.table_id}/review").locator("main")).to_contain_text("Hints are off")


@pytest.mark.only("server")
@pytest.mark.parametrize(
    "position",
    [
        "30,V,V,V/S,S,S,S/S,S,S,S/S,S,5,9 20 2",
        "S,8,15,21/S,7,8,19/S,S,S,S/1,2*,4,V 24 1",
        "1,2,3,9*/S,S,S,S 20 1",
    ],
)
def test_a_hint_and_every_share_of_the_bar_can_be_read_at_any_size(visit, position):
    mia = visit(locale="de")
    mia.context.add_init_script("localStorage.chances = true; localStorage.lessons = false")
    page = mia.open_saved(scenes.at(position, 3))
    mia.await_step("move")
    mia.button("Tipp").click()
    expect(page.locator(".coach-chance.best")).to_be_visible()
    expect(page.locator(".coach-bar b")).to_have_text(
        [re.compile(r"\d")] * (position.count("/") + 1)
    )
    faults = [
        each
        for part in (".turn", ".coach-bar")
        for each in sight.unreadable_at_any_size(page, root=part)
    ]
    assert not faults, "\n".join(faults)


def test_the_review_opens_on_a_sentence_and_the_best_moment_and_plays_on_from_it(visit, game):
    mia, found = visit(**PHONE), review(game)
    page = open_review(mia, game, numbers=False)
    names = ["<b>Mia</b>", "Yellow", "Green"]
    expect(page.locator(".verdict p")).to_have_text(str(verdict(found, names)))
    expect(page.locator(".moment h2")).to_contain_text(f"{names[found.winner]}'s best moment")
    for part in (".verdict", ".board-stage", ".moment .told"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert not re.search(r"%|\d\.\d", page.locator("main").inner_text())
    assert mia.violations() == []
    page.locator(".best-moments button").first.click()
    position = game.turn(found.players[0].best_turn).position
    mia.expect_position(position)
    mia.button("Play on from here").click()
    mia.await_step("roll")
    mia.expect_position(position)


@pytest.mark.parametrize(("device", "language"), [(DESKTOP, "en"), (PHONE, "de")])
def test_turning_points_and_mistakes_are_a_click_away(visit, game, device, language):
    mia, found = visit(**device, locale=language), review(game)
    page = open_review(mia, game)
    for index, point in enumerate(found.turning_points):
        page.locator(".turning button").nth(index).click()
        mia.expect_position(game.turn(point.turn).position)
        expect(page.locator(".board-stage")).to_be_in_viewport(ratio=0.95)
    worst = max(found.mistakes, key=lambda each: each.loss)
    page.locator(".mistakes .findings button").first.click()
    mia.expect_position(game.turn(worst.turn).position)
    expect(page.locator(".trail.best")).to_have_count(1)
    expect(page.locator(".moment .advice")).to_be_in_viewport()
    expect(page.locator(f".moment .{worst.grade}")).to_contain_text(
        re.compile(f"{100 * worst.loss:.1f}")
    )
    page.locator(".mistakes .button").click()
    expect(page.locator(".mistakes li")).to_have_count(len(found.mistakes))
    page.get_by_role("radio", name="<b>Mia</b>").check()
    expect(page.locator(".mistakes li").first).to_contain_text("<b>Mia</b>")
    for account, player in zip(page.locator(".accounts article").all(), found.players, strict=True):
        luck = account.locator(".change").first
        expect(luck).to_contain_text(re.compile(f"{100 * abs(player.luck):.1f}"))
    assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
    assert mia.violations() == []


def test_the_chart_picks_a_turn_by_pointer_and_by_keys(visit, game):
    mia, total = visit(), game.turn_count
    page = open_review(mia, game)
    slider, plot = page.get_by_role("slider"), page.locator(".plot")
    plot.click(position={"x": plot.bounding_box()["width"] / 2, "y": 20})
    assert int(slider.input_value()) == pytest.approx(total / 2, abs=2)
    slider.press("End")
    mia.expect_position(game.turn(-1).position)
    expect(slider).to_have_attribute("aria-valuetext", re.compile(f"Turn {total} of.* 100%"))
    slider.press("Home")
    expect(page.locator(".moment")).to_contain_text("The game begins here.")
    mia.button("One turn on").click()
    page.keyboard.press("ArrowRight")
    mia.expect_position(game.turn(1).position)


@pytest.mark.only("server")
def test_a_slow_review_shows_the_wait_and_an_empty_game_says_so(visit):
    mia, held = visit(), []
    page = mia.new_table("person", "person")
    page.route("**/api/tables/*/review", lambda route: held.append(route))
    mia.go(f"/t/{mia.table_id}/review")
    expect(page.locator("main")).to_contain_text("thinking the game through")
    held[0].continue_()
    expect(page.locator("main")).to_contain_text("Nobody has moved yet.")
