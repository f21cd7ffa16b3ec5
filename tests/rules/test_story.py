"""What the game says is true."""

import pytest
from hypothesis import given

from schluempfe import Move, Position
from schluempfe.rules import events, story
from tests.strategies import games


def told(text, roll, move):
    position, move = Position.parse(text), Move.parse(move)
    effect = events.effect(position, position.rules.roll(roll), move)
    lines = [story.choice(move, effect), *story.played(["Ada", "Ben"], 0, move, effect)]
    return [line.text() for line in lines]


@pytest.mark.parametrize(("roll", "move"), [("2", "30-32"), ("4", "30-34")])
def test_a_black_smurf_that_passes_the_village_is_told_why(roll, move):
    choice, _, why = told("S,S,S,30*/S,S,S,S 20 1", roll, move)
    assert "no black Smurf may go in" in choice
    assert why == "A black Smurf may not go into the village."


def test_one_that_stops_at_the_gate_has_passed_nothing():
    assert "village" not in " ".join(told("S,S,S,30*/S,S,S,S 20 1", "1", "30-31"))


@pytest.mark.parametrize(
    ("text", "roll", "why"),
    [
        ("3*,V,V,V/S,S,S,S 20 1", "5", "This way, the black Smurf would walk past the flower."),
        ("10*,V,V,V/S,S,S,S 20 1", "2", "This black Smurf must land right on the flower."),
        ("28*,V,V,V/S,S,S,S 20 1", "2", "This black Smurf must land right by the owl."),
        ("S,V,V,V/S,S,S,S 28 1", "F1", "The fly may not land by the owl."),
    ],
)
def test_a_closed_route_names_what_is_in_the_way(text, roll, why):
    position = Position.parse(text)
    closed = events.blocked(position, position.rules.roll(roll))
    assert [story.why_not(each).text() for each in closed] == [why]


@given(games(most_turns=200))
def test_no_smurf_must_do_what_it_can_avoid(game):
    for position, roll, _ in game.turns:
        movable = {move.origin for move in position.moves(roll) if not move.is_pass}
        for closed in events.blocked(position, roll):
            assert closed.piece.field not in movable or "must" not in story.why_not(closed).id
