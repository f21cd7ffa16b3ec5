"""The print set: a fair die that folds, the rules in force, and the pages that a browser makes."""

import math
import re
from collections import Counter

import numpy as np
import pytest

from schluempfe import Board, Rules
from schluempfe.picture.printing.nets import die_faces, unfold
from schluempfe.picture.printing.print_set import PRINT_POLICY, print_set
from schluempfe.picture.rulebook import readings, rule_cards
from schluempfe.rules.house import HOUSE_RULES, every_house

CLASSIC = Board.load("classic")
POINTS = {"a4": (595, 842), "letter": (612, 792)}
FOLD = {6: math.pi / 2, 8: math.acos(1 / 3), 12: math.atan(2)}


@pytest.mark.parametrize("count", range(1, 12))
def test_the_paper_die_has_the_odds_of_the_board(count):
    numbers = [1 + i % 9 for i in range(count)]
    sides = [side for side in die_faces(numbers) if side != "again"]
    repeats = sides.count("fly")
    assert repeats
    assert Counter(sides) == Counter([*map(str, numbers), "fly"] * repeats)


def edges(polygon):
    return list(zip(polygon, (*polygon[1:], polygon[0]), strict=True))


def folded(faces, angle):
    """Each face's corners in space. A face comes after the one that it hangs on."""

    def flat(point):
        return np.array([point.real, point.imag, 0, 1])

    motions = [np.eye(4)]
    for face in faces[1:]:
        a, b = face[:2]
        parent = next(
            i
            for i, other in enumerate(faces)
            if any(abs(c - b) + abs(d - a) < 1e-6 for c, d in edges(other))
        )
        axis = np.cross(np.eye(3), flat(b - a)[:3])
        hinge = np.eye(4)
        hinge[:3, :3] += math.sin(angle) * axis + (1 - math.cos(angle)) * axis @ axis
        hinge[:3, 3] = flat(a)[:3] - hinge[:3, :3] @ flat(a)[:3]
        motions.append(motions[parent] @ hinge)
    return [
        [tuple((motion @ flat(p)).round(4)) for p in face]
        for motion, face in zip(motions, faces, strict=True)
    ]


@pytest.mark.parametrize("sides", FOLD)
def test_a_net_folds_shut_with_one_flap_on_each_seam(sides):
    net = unfold(sides)
    solid = folded(net.faces, FOLD[sides])
    in_space = {
        edge: frozenset(corners)
        for face, placed in zip(net.faces, solid, strict=True)
        for edge, corners in zip(edges(face), edges(placed), strict=True)
    }
    assert len(set(map(frozenset, solid))) == sides
    assert set(Counter(in_space.values()).values()) == {2}
    seams = len(in_space) // 2 - (sides - 1)
    assert len({in_space[flap[0], flap[-1]] for flap in net.flaps}) == len(net.flaps) == seams


@pytest.mark.parametrize("house", list(every_house()), ids=str)
def test_the_wording_states_the_house_rules_in_force_and_no_others(house):
    rules = Rules(**house)
    on_cards = [sentence for card in rule_cards(rules) for sentence in card.sentences]
    for name, rule in HOUSE_RULES.items():
        for value, sentence in rule.values.items():
            assert (sentence in on_cards) == (sentence in readings(rules)) == (value == house[name])


@pytest.mark.parametrize("choice", [{"paper": "a3"}, {"tiles": 3}, {"language": "fr"}])
def test_a_bad_choice_is_named(choice):
    with pytest.raises(ValueError, match=str(*choice.values())):
        print_set(Rules(), **choice)


@pytest.mark.parametrize(
    ("language", "paper", "tiles", "die"),
    [
        ("de", "letter", 1, [1, 2, 3, 4, 5]),
        ("en", "a4", 2, [1, 2, 4]),
        ("de", "a4", 4, list(range(1, 10))),
    ],
)
def test_the_browser_prints_the_right_pages(browser, language, paper, tiles, die):
    name = "<b>" + "W" * 20 + "</b>"
    rules = Rules(CLASSIC.replace(name=name, die=die), cure="pass", lap="free")
    body, complaints = print_set(rules, language, paper, tiles), []
    page = browser.new_page()
    page.on("console", lambda message: complaints.append(message.text))
    headers = {"Content-Security-Policy": PRINT_POLICY, "Content-Type": "text/html"}
    page.route("**/*", lambda route: route.fulfill(body=body, headers=headers))
    page.goto("http://print.test/")
    pdf, title, text = page.pdf(prefer_css_page_size=True), page.title(), page.inner_text(".rules")
    page.close()

    sizes = [
        tuple(round(float(n)) for n in box)
        for box in re.findall(rb"/MediaBox \[0 0 (\S+) (\S+?)\]", pdf)
    ]
    assert sizes == [POINTS[paper]] * (tiles + 2)
    assert not complaints
    assert name in title
    assert "<b>" not in body
    assert HOUSE_RULES["cure"].values["pass"].text(language) in text
    assert ("Die Fliege sticht" in text) == (language == "de")
