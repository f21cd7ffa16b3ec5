"""The SVG is whole, safe under a strict policy, and shows what it is given."""

import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from hypothesis import given

from schluempfe import Board, Position, Rules
from schluempfe.picture import COLOURS, board_svg, layout, position_svg, sprite_svg, sprites
from schluempfe.picture.examples import example_svg
from schluempfe.picture.rulebook import rule_cards
from tests.strategies import boards, games

CLASSIC = Board.load("classic")
SVG = "{http://www.w3.org/2000/svg}"


def checked(markup):
    """The parsed picture, which must stand alone and need no style or script."""
    root = ElementTree.fromstring(markup)
    ids = [element.get("id") for element in root.iter() if element.get("id")]
    assert len(ids) == len(set(ids))
    for element in root.iter():
        assert element.tag not in (f"{SVG}style", f"{SVG}script", f"{SVG}filter")
        assert not any(name == "style" or name.startswith("on") for name in element.attrib)
        assert element.get("href") is None or element.get("href").removeprefix("#") in ids
    return root


def shown(markup, prefix):
    return Counter(re.findall(rf'href="#({prefix}[\w-]*)"', markup.split("<defs>")[0]))


def field_groups(markup):
    return {int(g.get("data-field")): g for g in checked(markup).iter() if g.get("data-field")}


@given(boards())
def test_every_board_is_drawn_with_all_its_fields(board):
    groups = field_groups(board_svg(board, show_fly=True))
    assert set(groups) == set(layout(board).centres)
    assert all(group[0].tag == f"{SVG}circle" for group in groups.values())


def test_a_board_that_is_nearly_all_river_is_drawn():
    assert (
        len(field_groups(board_svg(CLASSIC.replace(river=list(range(1, 35)), pollen=35, papa=[]))))
        == 37
    )


@given(games(most_turns=120))
def test_a_position_shows_every_smurf(game):
    markup = position_svg(game.position)
    checked(markup)
    badges = sum((int(name[-1]) - 1) * count for name, count in shown(markup, "count-").items())
    assert shown(markup, "smurf-").total() + badges == 4 * game.position.players


def test_sixteen_smurfs_on_one_field_are_one_figure_and_a_count_for_each_owner():
    markup = position_svg(Position.parse("/".join(["9*,9*,9*,9*"] * 4) + " 20 1"))
    assert shown(markup, "smurf-") == {f"smurf-{colour}-black": 1 for colour in COLOURS}
    assert shown(markup, "count-") == {"count-4": 4}


def test_seats_wear_the_chosen_colours():
    position = Position.parse("S,S,5*,V/S,S,S,S 20 1")
    markup = position_svg(position, colours=["purple", "red"])
    assert shown(markup, "smurf-") == {
        "smurf-purple-blue": 3,
        "smurf-purple-black": 1,
        "smurf-red-blue": 4,
    }
    with pytest.raises(ValueError, match="red, yellow"):
        position_svg(position, colours=["red", "blue"])


def test_heat_runs_from_pale_to_hot():
    groups = field_groups(board_svg(CLASSIC, heat={1: 8, 2: 4}))
    greens = [int(groups[field][0].get("fill")[3:5], 16) for field in (1, 2, 4)]
    assert greens[0] < greens[1] < greens[2]


def test_a_name_stays_text():
    name = '"><script>a</script><use href="#no"/>&'
    assert checked(board_svg(CLASSIC.replace(name=name))).get("aria-label") == name


def test_the_sprite_sheet_has_what_the_rules_and_the_die_need():
    ids = {element.get("id") for element in checked(sprites()).iter()}
    assert {card.icon for card in rule_cards(Rules())} <= ids
    assert {f"die-{face}" for face in (*range(1, 10), "fly", "blank")} <= ids
    assert {"fly-piece", "mushroom-house", "papa-figure", "pollen-flower", "logo-mark"} <= ids


@pytest.mark.parametrize("face", range(1, 10))
def test_a_die_face_has_its_number_of_pips(face):
    pips = checked(sprite_svg(f"die-{face}")).find(f".//*[@id='pips-{face}']")[0].get("d")
    assert len(set(pips.split("M")[1:])) == face


def test_every_rule_has_an_example():
    assert all(len(checked(example_svg(card.key))) for card in rule_cards(Rules()))


def test_the_classic_board_and_the_sprites_are_light():
    assert len(board_svg(CLASSIC)) + len(sprites()) < 70_000


def test_the_water_lies_under_the_river_fields_and_no_others(browser):
    """Asks the browser what is painted just beneath each field."""
    for board in (CLASSIC, Board.load("short"), CLASSIC.replace(river=[1, 3, 7, 8, 15, 31, 35])):
        page = browser.new_page(viewport={"width": 1200, "height": 1000})
        page.set_content(board_svg(board))
        wet = page.evaluate(
            """() => [...document.querySelectorAll("[data-field]")].filter(field => {
                const box = field.firstChild.getBoundingClientRect();
                const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
                const below = document.elementsFromPoint(x, y)
                    .find(element => !element.closest("[data-field]"));
                return getComputedStyle(below).stroke === "rgb(92, 193, 232)";
            }).map(field => Number(field.dataset.field))"""
        )
        page.close()
        assert wet == list(board.river)
