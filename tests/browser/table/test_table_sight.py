"""Nothing at the table is covered or cut off, however crowded the board and small the screen."""

import math
import random

import pytest
from playwright.sync_api import expect

from benchmarks.common import LARGE
from schluempfe import Position, Rules
from schluempfe.rules.events import blocked
from tests.browser import hands, scenes, sight
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.only("server")

NAMES = ("Annemarie", "Großvater", "Wilhelmine", "Tom")
HOUSE = Rules(cure="pass", lap="free", fork="landing")


def crowded(seed, rules):
    """All Smurfs and the fly on a few neighbouring fields, and the roll with most to show."""
    chance, board = random.Random(seed), rules.board
    first = chance.choice([1, 1, *range(1, board.stretches["main"][-1] - 2)])
    near = [field for field in range(first, first + 5) if field not in board.river][:4]
    fly = chance.choice([field for field in near if field not in board.cures])
    black = {f for f in near if f == fly or (f not in board.cures and chance.random() < 0.3)}
    marked = [f"{field}*" if field in black else str(field) for field in near]
    hands = [",".join(chance.choices(marked, k=4)) for _ in range(chance.choice([3, 4, 4]))]
    position = Position.parse(f"{'/'.join(hands)} {fly} 1", rules)
    rolls = [roll for roll in rules.outcomes if not position.moves(roll)[0].is_pass]
    rolls = [roll for roll in rolls if roll.fly == (seed % 4 == 3)] or rolls
    roll = max(rolls, key=lambda r: len(position.moves(r)) + 2 * len(blocked(position, r)))
    return position, roll


def sit_down(visit, saved):
    mia = visit(**PHONE, locale="de")
    mia.context.add_init_script('localStorage.setItem("lessons", "false")')
    return mia, mia.open_saved(saved)


def expect_the_fly_on_its_field(mia, position):
    """It is nearer to that field's centre than to any other's."""
    fly = hands.centre(mia.page.locator('[data-figure="fly"]'))
    fields = range(max(1, position.fly - 1), position.fly + 2)
    assert min(fields, key=lambda field: math.dist(fly, mia.field_point(field))) == position.fly


@pytest.mark.parametrize("seed", range(16))
def test_a_crowded_board_and_its_moves_can_be_read(visit, seed):
    rules = Rules(LARGE) if seed >= 14 else Rules()
    position, roll = crowded(seed, rules)
    mia, page = sit_down(visit, scenes.at(position, roll, rules=rules, names=NAMES))
    mia.await_step("move")
    expect_the_fly_on_its_field(mia, position)
    assert sight.unreadable_at_any_size(page) == []


@pytest.mark.parametrize(
    ("position", "roll", "rules"),
    [
        ("S,1,2,3/4,8,9,20*/5,5,10,10/S,S,6,6 20 1", "5", Rules()),  # eight moves
        ("7,13,28*,30/S,S,S,S/S,S,S,S/S,S,S,S 20 1", "3", Rules()),  # three reasons, and a move
        ("7,13,28*,30/S,S,S,S/S,S,S,S/S,S,S,S 20 1", "3", HOUSE),
        ("3*,13,22,28*/S,S,S,S 20 1", "4", Rules()),
        ("13,13,22,22/S,S,S,S 20 1", "4", Rules()),  # no move
    ],
)
def test_the_fullest_panels_can_be_read_with_a_real_die(visit, position, roll, rules):
    mia, page = sit_down(visit, scenes.at(position, rules=rules, names=NAMES, real_die=True))
    mia.button("Fliege").tap()
    assert sight.unreadable_at_any_size(page, root=".table-side") == []
    mia.button("Doch keine Fliege").tap()
    mia.button(roll).tap()
    expect(mia.button("Vertippt")).to_be_visible()
    assert sight.unreadable_at_any_size(page) == []


def test_the_opening_the_menu_and_the_ending_can_be_read(visit):
    mia = visit(**PHONE, locale="de")
    page = mia.new_table("person", "gentle", "casual", "person", rules=dict(HOUSE.house))
    expect(page.locator(".opening")).to_be_visible()
    assert sight.unreadable_at_any_size(page, root=".layers", scrolling=True) == []
    assert sight.unreadable_at_any_size(page, root=".table-side") == []
    mia.button("Menü").tap()
    assert sight.unreadable_at_any_size(page, root="dialog", scrolling=True) == []

    mia.open_saved(scenes.at("31,V,V,V/S,5,V,V/S,S,9*,V/S,S,S,S 20 1", "1", names=NAMES))
    mia.choice("31-V").tap()
    expect(page.locator(".ending li p .sprite")).to_have_count(4)
    assert sight.unreadable_at_any_size(page, root=".ending") == []


def test_the_checker_sees_what_is_covered_cut_off_or_beyond_the_screen(visit):
    mia, page = sit_down(visit, scenes.at("5,5,S,S/5,5,S,S 20 1", "F2"))
    mia.await_step("move")
    page.evaluate("""() => {
      const style = (selector) => document.querySelector(selector).style;
      style(".board-counts > :last-child").transform = style(".board-counts > *").transform;
      style(".turn h2 span").translate = "0 300px";
      style(".choice .numbers").translate = "0 20px";
    }""")
    found = " | ".join(sight.unreadable(page))
    assert "#count-2 is covered" in found
    assert "zieh die Fliege! is beyond the screen" in found
    assert "is cut off by choice" in found
