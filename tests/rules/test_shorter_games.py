"""Games with fewer Smurfs, and games that begin in any position."""

import json

import pytest
from hypothesis import given

from schluempfe import Game, Position, Rules, SchluempfeError
from tests.strategies import games


def test_the_smurfs_that_do_not_play_begin_in_the_village():
    start = Position.start(2, Rules(), smurfs=(2, 4))
    assert (str(start), start.still_out) == ("S,S,V,V/S,S,S,S 20 1", (2, 4))
    assert str(Position.start(3, mover=2, smurfs=[1, 2, 3])) == "S,V,V,V/S,S,V,V/S,S,S,V 20 3"
    assert Game(3, smurfs=2).start.still_out == (2, 2, 2)
    assert start.is_start
    assert not start.after("S-1").is_start
    assert not start.after("F20-21").is_start


@pytest.mark.parametrize(
    ("smurfs", "cause"),
    [
        (0, "at least 1"),
        ((2, 5), "at most 4"),
        ((1, 2, 3), "each of the 2"),
        ((), "each of the 2"),
        ("2", "whole number"),
        (True, "whole number"),
        ({1, 2}, "whole number"),
    ],
)
def test_a_bad_number_of_smurfs_is_refused(smurfs, cause):
    with pytest.raises(SchluempfeError, match=cause):
        Game(2, smurfs=smurfs)


@given(games(most_turns=60))
def test_a_game_goes_on_from_any_position_and_reads_back(old):
    position = old.turn(-1).position if old.turn_count else old.position
    game = Game.from_position(position, seed=1)
    assert (game.start, game.position, game.opening) == (position, position, ())
    game.play(position.moves(game.roll())[0])
    loaded = Game.loads(game.dumps())
    assert (loaded.start, loaded.turns, loaded.position) == (position, game.turns, game.position)
    assert loaded.undo().position == position


def test_a_position_brings_its_own_seats_and_must_be_unfinished():
    game = Game.from_position("S,5,V,V/S,S,S,9* 14 2", ["Ada", "Ben"], rules="short")
    assert (game.first, game.rules, game.players[1].name) == (1, Rules("short"), "Ben")
    with pytest.raises(SchluempfeError, match="has 2 players"):
        Game.from_position(game.start, 3)
    with pytest.raises(SchluempfeError, match="over"):
        Game.from_position("V,V,V,V/S,S,S,S 20 2")
    with pytest.raises(SchluempfeError, match="other rules"):
        Game.from_position(game.start, rules="classic")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"start": None}, "'start' is missing"),
        ({"start": "S,S,S,S/S,S,S,S 20 2"}, "different players"),
        ({"start": "S,S,S,S/S,S,S,S/S,S,S,S 20 1"}, "players"),
        ({"start": "V,V,V,V/S,S,S,S 20 1"}, "over"),
        ({"start": "S,S,S,16/S,S,S,S 20 1"}, "river"),
        ({"settings": {"hints": "no"}}, "'hints' must be true or false"),
        ({"settings": {"speed": "warp"}}, "slow"),
    ],
)
def test_a_bad_beginning_in_a_file_names_the_cause(change, cause):
    with pytest.raises(SchluempfeError, match=cause):
        Game.loads(json.dumps(json.loads(Game(first=0).dumps()) | change))
