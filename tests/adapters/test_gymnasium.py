import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from schluempfe import Bot, Position, SchluempfeError, simulate
from schluempfe.adapters.encoding import PolicyBot
from schluempfe.adapters.gymnasium import env


def last_open(observation, mask):
    return np.flatnonzero(mask)[-1]


def episode(table, seed, policy=last_open):
    observation, _ = table.reset(seed=seed)
    while True:
        observation, reward, won, cut, _ = table.step(policy(observation, table.action_masks()))
        if won or cut:
            return table.game, reward, cut
        assert reward == 0


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("opponents", ["casual", ("random", PolicyBot(last_open), "gentle")])
def test_gymnasium_accepts_the_environment(opponents):
    check_env(env(opponents, "short", smurfs=2))


def test_the_bots_answer_as_they_always_do_and_the_winner_takes_the_reward():
    table, bots = env(["casual", "gentle"], smurfs=(1, 2, 2)), [Bot("casual"), Bot("gentle")]
    rewards = set()
    for seed in range(12):
        game, reward, _ = episode(table, seed)
        assert game.start.still_out == (1, 2, 2)
        assert reward == (1 if game.position.winner == 0 else -0.5)
        for position, roll, move in game.turns:
            assert move == [PolicyBot(last_open), *bots][position.mover].choose(position, roll)
        rewards.add(reward)
    assert len(rewards) == 2


def test_a_seed_fixes_the_dice_and_the_bots_of_all_later_games():
    one, other = env("random", "short"), pickle.loads(pickle.dumps(env("random", "short")))
    games = [episode(one, seed)[0].dumps() for seed in (1, None, 2)]
    assert len(set(games)) == 3
    assert [episode(other, seed)[0].dumps() for seed in (1, None)] == games[:2]


def test_a_closed_action_plays_the_first_open_one_and_says_so():
    table = gymnasium.make("Schluempfe-v0")
    assert not table.reset(seed=1)[1]["action_mask"][11]
    game, first = table.unwrapped.game, next(iter(table.unwrapped.moves.values()))
    assert table.step(11)[4]["illegal_action"]
    assert game.turns[-2].move == first
    with pytest.raises(SchluempfeError, match="Action 13 is not legal"):
        table.step(13)


def test_an_endless_game_is_cut_off(monkeypatch):
    monkeypatch.setattr("schluempfe.adapters.episodes.MAX_TURNS", 7)
    game, reward, cut = episode(env(), 1)
    assert (game.turn_count, reward, cut) == (7, 0, True)


def test_a_policy_sees_as_a_bot_what_it_saw_as_a_learner():
    seen = []

    def policy(observation, mask):
        seen.append((observation.tolist(), mask.tolist()))
        return np.array([last_open(observation, mask)])

    game, _, _ = episode(env(rules="short"), 3, policy)
    as_learner, seen[:] = seen.copy(), []
    for position, roll, _ in game.turns:
        if position.mover == 0:
            PolicyBot(policy).choose(position, roll)
    assert seen == as_learner
    assert simulate([PolicyBot(policy, "Mine"), "random"], 2, "short").players[0] == "Mine"


@pytest.mark.parametrize("action", [11, None, "0", 0.5, np.zeros(13)])
def test_a_policy_s_illegal_action_is_named(action):
    with pytest.raises(SchluempfeError, match=r"is not legal. Legal: \[0\]"):
        PolicyBot(lambda observation, mask: action).choose(Position.start(), 1)
