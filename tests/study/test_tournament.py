import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from schluempfe import SchluempfeError, simulate, tournament
from tests.command import run

FIELD = ["random", "casual", "gentle"]


def first_move(position, roll):
    return position.moves(roll)[0]


def test_each_pair_plays_the_match_that_simulate_would():
    done = []
    result = tournament(FIELD, 400, seed=1, smurfs=(4, 4, 3), progress=done.append)
    match = simulate(["casual", "gentle"], 400, seed=1, swap=True, smurfs=(4, 3))
    assert [result.wins[1][2], result.wins[2][1]] == match.wins
    assert [result.intervals[1][2], result.intervals[2][1]] == match.intervals
    assert result.shares[1][2] == match.wins[0] / 400
    assert [result.shares[i][i] for i in range(3)] == [None] * 3
    assert done == sorted(done) and done[-1] == 1200


def test_the_ranking_and_the_cross_table_put_the_best_first():
    result = tournament(FIELD, 400, seed=1)
    assert result.ranking == ["casual", "random", "gentle"]
    assert sum(result.scores) == pytest.approx(1.5)
    shares = [f"{each:.1%}" for each in (result.scores[1], *result.shares[1][::2])]
    assert str(result).splitlines()[1].split() == ["1", "casual", shares[0], "-", *shares[1:]]


def test_any_number_of_bots_get_the_same_result_through_an_executor():
    field = [first_move, "random", "random", "gentle", "greedy"]
    alone = tournament(field, 4, "short", seed=2)
    assert alone.players == ["first_move", "random", "random (2)", "gentle", "greedy"]
    with ThreadPoolExecutor(2) as pool:
        shared = tournament(field, 4, "short", seed=2, executor=pool)
    assert replace(shared, seconds=0) == replace(alone, seconds=0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": ["casual"]}, "at least two"),
        ({"players": [*FIELD, "clever"]}, "no bot 'clever'"),
        ({"players": FIELD, "games": 5}, "multiple of 2"),
        ({"players": FIELD, "smurfs": (1, 2)}, "each of the 3 players"),
    ],
)
def test_bad_input_is_refused_before_any_game(arguments, cause):
    with pytest.raises(SchluempfeError, match=cause):
        tournament(**arguments, progress=pytest.fail)


def test_the_command_prints_the_table_or_json():
    words = ["tournament", "--players", ",".join(FIELD), "--games", 100, "--seed", 3]
    result = tournament(FIELD, 100, seed=3)
    assert json.loads(run(*words, "--json").stdout)["shares"] == result.shares
    assert run(*words).stdout.startswith(str(result))
