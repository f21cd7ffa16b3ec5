import numpy as np
import pytest

pytest.importorskip("pettingzoo", reason="It has no release for Python 3.15.")

from pettingzoo.test import api_test, seed_test

from schluempfe import Rules
from schluempfe.adapters.pettingzoo import env

# PettingZoo exempts only its own board games from these, by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation (is not|space for)", "ignore:Action mask"
)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_pettingzoo_accepts_the_environment(players):
    api_test(env(players), num_cycles=1000)
    seed_test(lambda: env(players))


def play(table, seed):
    table.reset(seed=seed)
    totals = {}
    for agent in table.agent_iter():
        view, totals[agent], ended, cut, _ = table.last()
        table.step(None if ended or cut else np.flatnonzero(view["action_mask"])[0])
    return table.unwrapped.game, [totals[agent] for agent in table.possible_agents]


def test_a_seed_fixes_this_game_and_the_following_ones():
    one, other = env(3, Rules("short")), env(3, Rules("short"))
    games = [play(one, 1)[0].dumps(), play(one, None)[0].dumps(), play(one, 2)[0].dumps()]
    assert len(set(games)) == 3
    assert [play(other, seed)[0].dumps() for seed in (1, None)] == games[:2]


def test_the_winner_takes_the_reward():
    game, rewards = play(env(3), 5)
    assert rewards == [1 if seat == game.position.winner else -0.5 for seat in range(3)]


def test_the_observation_holds_the_roll_and_an_illegal_action_changes_nothing():
    table = env(render_mode="ansi")
    for seed in range(12):
        table.reset(seed=seed)
        roll, view = table.unwrapped.game.open_roll, table.last()[0]["observation"]
        assert view[-12:].tolist() == [*(roll.pips == n for n in range(1, 10)), roll.fly, 1, 0]
        assert f"roll {roll}" in table.render()
    with pytest.raises(ValueError, match="Action 11 is not legal"):
        table.step(11)
    assert table.unwrapped.game.turn_count == 0


def test_an_endless_game_is_cut_off(monkeypatch):
    monkeypatch.setattr("schluempfe.adapters.episodes.MAX_TURNS", 7)
    game, rewards = play(env(), 1)
    assert (game.turn_count, rewards) == (7, [0, 0])


def test_seats_take_fewer_smurfs():
    assert play(env(3, smurfs=(1, 2, 3)), 1)[0].start.still_out == (1, 2, 3)
