"""Any board lies in the picture without overlaps or crossings, and left is left."""

import json
from itertools import combinations, pairwise

from hypothesis import example, given
from hypothesis import strategies as st

from schluempfe import Board
from schluempfe.picture import layout
from schluempfe.picture.placing import geometry
from schluempfe.rules.boards.board import START, VILLAGE
from schluempfe.rules.boards.shape import STRETCHES

CLASSIC = Board.load("classic")


def shaped(*lengths):
    return Board(die=[1], **dict(zip(STRETCHES, lengths, strict=True)), pollen=[1], fly=2)


@st.composite
def uneven_boards(draw):
    lengths = [1, 1, 1, 1, 0]
    for stretch in draw(st.permutations(range(5))):
        most = min(draw(st.sampled_from([2, 12, 116])), 120 - sum(lengths))
        lengths[stretch] += draw(st.integers(0, most))
    return shaped(*lengths)


def turn(a, b, c):
    """Positive when a walker from a to b turns right for c, with y pointing down."""
    return ((c - b) * (b - a).conjugate()).imag


def cross(one, other):
    return all(turn(*s, t[0]) * turn(*s, t[1]) < 0 for s, t in ((one, other), (other, one)))


@given(uneven_boards(), st.booleans())
@example(CLASSIC, False)
@example(CLASSIC, True)
@example(shaped(1, 1, 1, 1, 0), False)
@example(shaped(1, 58, 58, 3, 0), False)
@example(shaped(1, 117, 1, 1, 0), True)
@example(shaped(117, 1, 1, 1, 0), False)
@example(shaped(1, 1, 1, 1, 116), False)
def test_every_board_is_laid_out_cleanly(board, portrait):
    places = layout(board, portrait)
    centres, fields = places.centres, range(1, board.size + 1)

    assert set(centres) == {START, *fields, VILLAGE}
    for field, centre in centres.items():
        radius = places.radius(field)
        assert radius <= centre.real <= places.width - radius
        assert radius <= centre.imag <= places.height - radius
    for a, b in combinations(centres, 2):
        assert abs(centres[a] - centres[b]) > places.radius(a) + places.radius(b)

    steps = {(field, later) for field in fields for later in board.successors(field)}
    assert set(places.links) == steps | {(START, 1), (board.gate, VILLAGE)}
    assert all(
        (way[0], way[-1]) == (centres[a], centres[b]) for (a, b), way in places.links.items()
    )
    segments = {segment for line in places.links.values() for segment in pairwise(line)}
    assert not any(cross(*pair) for pair in combinations(segments, 2))

    right, left = (places.links[board.fork, way][1] for way in board.successors(board.fork))
    for (_, target), line in places.links.items():
        if target == board.fork:
            assert turn(*line[-2:], left) < 0 < turn(*line[-2:], right)


def test_the_layout_is_repeatable_and_ignores_special_fields():
    first = layout(CLASSIC).as_json()
    geometry._landscape.cache_clear()
    assert layout(CLASSIC.replace(river=[2], fly=9)).as_json() == first


def test_classic_fields_are_large_enough_for_a_phone():
    places = layout(CLASSIC, portrait=True)
    assert places.height > places.width
    assert 2 * places.radius(1) * 360 / places.width >= 36


def test_the_page_gets_a_place_for_every_smurf():
    data = json.loads(json.dumps(layout(CLASSIC).as_json()))
    assert [len(slots) for slots in data["slots"]] == [1, 2, 3, 4, 5]
    for camp, seats in data["camps"].items():
        spots = {complex(x, y) for seat in seats for x, y, _ in seat}
        assert len(spots) == 16
        assert all(
            abs(spot - complex(*data["fields"][camp])) < data["radii"][camp] for spot in spots
        )
