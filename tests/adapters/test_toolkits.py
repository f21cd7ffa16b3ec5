import copy
import pickle
import random

import numpy as np
import pyspiel
import pytest
from pettingzoo.test import api_test, seed_test

import schluempfe.adapters.openspiel  # noqa: F401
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


@pytest.mark.parametrize("name", ["players=2", "players=3,board=short,lap=free", "players=4"])
def test_openspiel_accepts_the_game(name):
    game = pyspiel.load_game(f"python_schluempfe({name})")
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert game.num_players() == int(name[8])


def test_openspiel_plays_by_the_rules():
    state, chance = pyspiel.load_game("python_schluempfe").new_initial_state(), random.Random(1)
    assert [p for _, p in state.chance_outcomes()] == pytest.approx([1 / 6] * 5 + [1 / 30] * 5)
    while not state.is_terminal():
        state.apply_action(chance.choice(state.legal_actions()))
        moves = [state.action_to_string(action) for action in state.legal_actions()]
        assert moves == [str(move) for move in state.position.moves(state.roll)]
        state.apply_action(chance.choice(state.legal_actions()))
    assert state.returns()[state.position.winner] == 1


def test_both_toolkits_take_fewer_smurfs():
    assert play(env(3, smurfs=(1, 2, 3)), 1)[0].start.still_out == (1, 2, 3)
    for digits, counts in (("2", (2, 2)), ("34", (3, 4))):
        game = pyspiel.load_game(f"python_schluempfe(smurfs={digits})")
        assert game.new_initial_state().position.still_out == counts


@pytest.mark.parametrize("copied", [lambda each: pickle.loads(pickle.dumps(each)), copy.deepcopy])
def test_an_openspiel_game_and_its_states_survive_copying(copied, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(Rules("short").board.to_toml())
    game = pyspiel.load_game("python_schluempfe", {"board": str(file), "players": 3, "lap": "free"})
    state = game.new_initial_state()
    state.apply_action(4)
    twin = copied(state)
    assert str(twin.child(0)) == str(state.child(0))
    assert twin.observation_tensor(1) == state.observation_tensor(1)
    file.unlink()
    again = copied(game)
    assert str(again) == str(game)
    assert again.new_initial_state().position == game.new_initial_state().position
