import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from schluempfe import VILLAGE, Bot, simulate
from schluempfe.adapters.batched import BatchedEnv
from schluempfe.adapters.encoding import moves_by_action
from tests.strategies import rule_sets


@settings(max_examples=15)
@given(rule_sets(longest=4), st.integers(2, 4))
def test_the_arrays_show_the_games(rules, players):
    env, width = BatchedEnv(3, players, rules, seed=1), rules.board.size + 2
    step = env.reset()
    for _ in range(200):
        position, roll = env.position(1)
        moves = moves_by_action(position, roll)
        assert list(moves.values()) == position.moves(roll)
        assert np.flatnonzero(step.masks[1]).tolist() == list(moves)
        planes = np.zeros((players, 2, width))
        for seat, hand in enumerate(position.smurfs):
            for field, black in hand:
                planes[seat - position.mover, int(black), -1 if field == VILLAGE else field] += 1
        assert step.observations[1, : planes.size].tolist() == planes.ravel().tolist()
        actions = env.sample()
        assert tuple(each[1, actions[1]] for each in env.moves()) == moves[actions[1]][:2]
        step, after = env.step(actions), position.after(moves[actions[1]])
        assert step.winners[1] == (-1 if after.winner is None else after.winner)
        assert after.winner is not None or env.position(1)[0] == after


def test_random_actions_replay_the_simulation_of_that_seed():
    env = BatchedEnv(50, 4, seed=3)
    env.reset()
    winners = np.full(50, -1)
    while (winners < 0).any():
        winners = np.where(winners < 0, env.step(env.sample()).winners, winners)
    assert np.bincount(winners).tolist() == simulate(["random"] * 4, 50, seed=3).wins


def test_a_reset_without_a_seed_gives_new_dice():
    env = BatchedEnv(50, seed=3)
    first = env.reset().observations
    assert (env.reset().observations != first).any()
    assert (env.reset(seed=3).observations == first).all()


@pytest.mark.parametrize("actions", [[0, 11], [0, -1], [0, 13], [0], [0.0, 0.0]])
def test_a_bad_action_changes_no_game(actions):
    env = BatchedEnv(2, seed=1)
    before = env.position(0)
    with pytest.raises(ValueError, match=r"Game 1: Action|each of 2 games"):
        env.step(actions)
    assert env.position(0) == before


def first_winners(env):
    env.reset()
    winners = np.full(env.games, -1)
    while (winners < 0).any():
        step = env.step(env.sample())
        assert not step.movers.any()
        winners = np.where(winners < 0, step.winners, winners)
    return winners.tolist()


@pytest.mark.parametrize(
    "opponents",
    [["greedy"], ["strong"], ["gentle", "random", "casual"], ["random", Bot("casual").choose]],
)
def test_opponents_answer_as_in_the_simulation_of_that_seed(opponents):
    env = BatchedEnv(30, rules="short", seed=3, smurfs=2, opponents=opponents)
    played = simulate(["random", *opponents], 30, "short", seed=3, smurfs=2, records=True)
    assert first_winners(env) == played.records["winner"].tolist()


def test_an_opponent_that_breaks_the_rules_changes_no_game():
    answers = []
    env = BatchedEnv(2, seed=1, opponents=lambda at, roll: (answers or at.moves(roll))[0])
    before = env.position(0), env.position(1)
    answers.append("S-V")
    with pytest.raises(ValueError, match="chose 'S-V'"):
        env.step(env.sample())
    assert (env.position(0), env.position(1)) == before
