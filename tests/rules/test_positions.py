import pytest

from schluempfe import START, VILLAGE, Board, Move, Position, Rules, Smurf
from schluempfe.rules import events, story


def texts(position, roll):
    return [str(move) for move in position.moves(roll)]


def test_a_position_is_read_in_any_order_and_spacing():
    position = Position.parse(" v, 12*,s,5 / S,S,S,S  20 2\n")
    assert str(position) == "S,5,12*,V/S,S,S,S 20 2"
    assert position.smurfs[0] == (Smurf(START), Smurf(5), Smurf(12, True), Smurf(VILLAGE))
    assert (position.mover, position.fly, position.winner) == (1, 20, None)


def test_positions_are_values():
    text = "S,5,12*,V/S,S,S,S 20 1"
    assert len({Position.parse(text), Position.parse(text, Rules())}) == 1
    assert Position.parse(text) != Position.parse(text, Rules(lap="free"))
    with pytest.raises(AttributeError):
        Position.parse(text).mover = 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no position"),
        (None, "no position"),
        ("S,S,S,S/S,S,S,S 20", "no position"),
        ("S," * 10_000, "no position"),
        ("S,S,S,S 20 1", "2 to 4 players"),
        ("S,S,S/S,S,S,S 20 1", "4 Smurfs"),
        ("S,S,S,X/S,S,S,S 20 1", "'X' is no Smurf"),
        ("S,S,S,127/S,S,S,S 20 1", "'127' is no Smurf"),
        ("S,S,S,36/S,S,S,S 20 1", "no field 36"),
        ("S,S,S,16/S,S,S,S 20 1", "river"),
        ("S,S,S,S/S,S,S,S 11 1", "cure"),
        ("S,S,S,S/S,S,S,S 0 1", "fly"),
        ("S,S,S,29*/S,S,S,S 20 1", "cure"),
        ("S,S,S,20/S,S,S,S 20 1", "with the fly"),
        ("S,S,S,5/S,S,S,5* 20 1", "with a black one"),
        ("S*,S,S,S/S,S,S,S 20 1", "on the start"),
        ("V,V,V,V/V,V,V,V 20 1", "two winners"),
        ("S,S,S,S/S,S,S,S 20 3", "no player 3"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_position_names_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Position.parse(text)


@pytest.mark.parametrize("roll", ["6", "F6", "0", "F", "", "FF3", None, [], True, "3.0"])
def test_a_bad_roll_is_refused(roll):
    with pytest.raises(ValueError, match="roll"):
        Position.start().moves(roll)


@pytest.mark.parametrize("move", ["S-6", "1-2", "pass", "F20-26", "S-S", "S", 3, Move(0, 99)])
def test_a_move_that_no_roll_allows_is_refused(move):
    with pytest.raises(ValueError, match=r"legal|no move"):
        Position.start().after(move)


def test_a_finished_position_has_no_moves():
    position = Position.parse("S,S,S,S/V,V,V,V/S,S,S,S 20 3")
    assert (position.winner, position.moves("1"), position.moves("F1")) == (1, [], [])
    with pytest.raises(ValueError, match="over"):
        position.after("S-1")


def test_two_ways_to_one_field_are_one_move():
    rules = Rules(Board.load("classic").replace(right=2, left=2, main=22, pollen=[]))
    assert texts(Position.parse("3,V,V,V/S,S,S,S 20 1", rules), "3") == ["3-8"]


def test_a_bounce_into_the_river_becomes_a_lap():
    rules = Rules(Board.load("classic").replace(river=[30]))
    assert texts(Position.parse("31,V,V,V/S,S,S,S 20 1", rules), "3") == ["31-34"]


def test_a_last_smurf_can_have_three_moves():
    rules = Rules(Board.load("short").replace(opening=1, right=4, back=0), lap="free")
    assert texts(Position.parse("18,V,V,V/S,S,S,S 11 1", rules), "3") == ["18-3", "18-7", "18-17"]


def test_the_rolls_have_their_odds():
    odds = Rules(Board.load("classic").replace(die=[1, 1, 4])).rolls
    assert odds == pytest.approx({"1": 2 / 4, "4": 1 / 4, "F1": 2 / 12, "F4": 1 / 12})


@pytest.mark.parametrize(
    ("text", "roll", "obstacles"),
    [
        ("S,15,28*,31/S,S,S,S 20 1", "2", [(15, "river"), (28, "past-cure"), (31, "lap")]),
        ("S,S,S,S/S,S,S,S 26 1", "F3", [(26, "fly-on-cure")]),
        ("31,V,V,V/S,S,S,S 20 1", "4", []),
    ],
)
def test_closed_routes_give_their_reason(text, roll, obstacles):
    position = Position.parse(text)
    closed = events.blocked(position, position.rules.roll(roll))
    assert [(each.piece.field, each.route.obstacle) for each in closed] == obstacles
    assert len({story.why_not(each).id for each in closed}) == len(obstacles)


@pytest.mark.parametrize(
    ("text", "roll", "move", "told"),
    [
        (
            "S,S,S,23/S,S,23,23 20 1",
            "F3",
            "F20-23",
            "stings! One of A's Smurfs turns black. 2 of B",
        ),
        ("18*,V,V,V/S,S,S,21 5 1", "3", "18-21", "spreads! One of B's"),
        ("9*,V,V,V/S,S,S,11 20 1", "2", "9-11", "field 11 (flower). Cured!"),
        ("31,V,V,V/S,S,S,S 20 1", "4", "31-29", "A walks back to field 29 (owl)."),
        ("31,V,V,V/S,S,S,S 20 1", "1", "31-V", "home! A wins!"),
        ("15,V,V,V/S,S,S,S 20 1", "1", "pass", "A cannot move"),
    ],
)
def test_a_turn_is_told(text, roll, move, told):
    position, move = Position.parse(text), Move.parse(move)
    effect = events.effect(position, position.rules.roll(roll), move)
    assert told in " ".join(map(str, story.played("AB", 0, move, effect)))
