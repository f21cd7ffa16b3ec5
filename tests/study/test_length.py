"""The minutes at set-up, against simulated games."""

import subprocess
import sys

import pytest

from schluempfe import Board, Rules, simulate
from schluempfe.study.length import game_minutes, mean_turns
from schluempfe.study.remedies import remedies

CLASSIC = Board.load("classic")
NO_OWL = Rules(CLASSIC.replace(papa=[]), fork="landing")


@pytest.mark.parametrize("board", ["classic", "short"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_people_take_as_long_as_random_play(board, players):
    truth = simulate(["random"] * players, 3000, Rules(board), seed=1).turns / 3000
    assert mean_turns(Rules(board), [None] * players) == pytest.approx(truth, rel=0.15)


def test_bots_and_fewer_smurfs_make_a_game_quicker():
    rules, bots = Rules(), [None, "random", "random", "random"]
    assert game_minutes(rules, [None] * 4) > game_minutes(rules, bots)
    assert game_minutes(rules, bots) > game_minutes(rules, bots, pace=0)
    assert game_minutes(rules, bots) > game_minutes(rules, bots, smurfs=(1, 4, 4, 4))
    assert mean_turns(rules, [None] * 2, smurfs=2) == pytest.approx(79, rel=0.1)


def test_a_game_that_hardly_ends_gets_advice_that_helps():
    assert game_minutes(NO_OWL, [None] * 4) is None
    assert str(remedies(NO_OWL, [None] * 4)[0]) == "An owl on field 31 would help."
    assert game_minutes(Rules(CLASSIC.replace(papa=31), fork="landing"), [None] * 4) < 60


def test_the_minutes_need_no_numpy():
    script = (
        "import sys; from schluempfe import Rules; from schluempfe.study import length, remedies; "
        "length.game_minutes(Rules(), [None, 'expert']); print(*sys.modules)"
    )
    assert "numpy" not in subprocess.check_output([sys.executable, "-c", script], text=True).split()


@pytest.mark.parametrize("bot", ["gentle", "casual", "strong"])
def test_a_bot_s_way_of_playing_counts(bot):
    truth = simulate(["random", bot], 1000, seed=1).mean_turns
    assert mean_turns(Rules(), [None, bot]) == pytest.approx(truth, rel=0.15)
