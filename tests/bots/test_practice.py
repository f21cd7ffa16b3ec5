"""On a board without weights of its own, the bots practise unasked."""

from statistics import fmean

import numpy as np
import pytest

from benchmarks.bots import solved
from benchmarks.bots.practice import unpractised
from schluempfe import Board, Bot, Position, Rules, simulate
from schluempfe.bots import array_cache, judge, preparation, search
from schluempfe.bots.practice.routine import practising_board, practising_game
from schluempfe.bots.practice.trial import holding_its_own
from schluempfe.bots.preparation import brain_for
from schluempfe.bots.shelf import finished
from tests.coach.played import played

SMALL = Board(die=(1, 2, 3), opening=2, right=2, left=3, main=6, back=2, papa=(11,), fly=9)
# General weights alone lose clearly to `greedy` here.
ODD = Rules(
    Board(
        die=(1, 1, 1, 1, 2, 2, 3, 3, 3, 3, 3),
        opening=1,
        right=1,
        left=1,
        main=3,
        back=0,
        papa=(3,),
        river=(1,),
        fly=4,
    ),
    lap="free",
)


def test_expert_gives_little_away_in_the_solved_game_on_a_new_board():
    rules = Rules(SMALL)
    assert 0 < fmean(solved.losses(rules, solved.solved(rules), "expert", 300)) < 0.001


@pytest.mark.parametrize("players", [2, 3, 4])
def test_strong_holds_its_own_where_general_weights_fail(players):
    assert not finished(holding_its_own(ODD, players, unpractised(ODD, players), key=99))
    result = simulate(["strong", *["greedy"] * (players - 1)], 2000, ODD, seed=1)
    assert result.wins[0] > 2000 / players


def test_practice_always_ends_in_the_same_weights_and_leaves_the_first_ones():
    rules = Rules(SMALL)
    known = unpractised(rules, 3)
    practised = finished(practising_board(rules, 3, known))
    assert np.array_equal(practised.weights, brain_for(rules, 3).weights)
    assert np.array_equal(known.weights, unpractised(rules, 3).weights)
    assert not np.array_equal(practised.weights, known.weights)


def test_only_a_new_game_or_a_new_method_needs_practice(tmp_path, monkeypatch):
    monkeypatch.setattr(array_cache, "cache_folder", lambda: tmp_path)

    def in_a_new_process(board, players=4):
        """In how many steps it practises, and its weights."""
        monkeypatch.setattr(preparation._BRAINS, "_jobs", {})
        steps = list(preparation.getting_brain(Rules(board), players))
        return len(steps), brain_for(Rules(board), players).weights.tobytes()

    assert not in_a_new_process("short")[0]
    steps, first = in_a_new_process(SMALL)
    assert steps > 100
    assert in_a_new_process(SMALL) == (0, first)
    [kept] = tmp_path.glob("*/*")
    kept.write_bytes(kept.read_bytes()[:-4] + b"oops")
    assert in_a_new_process(SMALL) == (steps, first)
    assert in_a_new_process(SMALL, 3)[0]
    monkeypatch.setattr(preparation, "_method", lambda: b"a later release")
    assert in_a_new_process(SMALL)[0]


def test_practising_a_game_brings_its_chances_nearer_to_those_of_long_training():
    rules = Rules("short")
    known, before, after = unpractised(rules, 3), [], []
    for seed in range(3):
        positions = [turn.position for turn in played(["random"] * 3, seed, rules).turns]
        practised = finished(practising_game(rules, [each.state for each in positions], known, 0))
        trained = np.array(judge.position_chances(positions))
        for brain, errors in ((known, before), (practised, after)):
            errors.append(abs(judge.position_chances(positions, brain=brain) - trained).mean())
    assert fmean(after) < 0.9 * fmean(before)


def test_expert_looks_further_with_few_smurfs_and_few_rolls_in_python_and_compiled():
    rules = Rules(SMALL)
    start = Position.start(2, rules, smurfs=2)
    assert judge.position_chances([start]) == judge.position_chances([start], 4)
    full = Position.start(2, rules, smurfs=(2, 3))
    assert judge.position_chances([full]) == judge.position_chances([full], 2)
    brain = brain_for(rules, 2)
    for position, roll, _ in played(["random"] * 2, 1, rules).turns:
        code = search.expert_move(rules.lookup_array, brain, position.state, roll.code)
        assert position.legal(roll)[Bot("expert").choose(position, roll)] == code
