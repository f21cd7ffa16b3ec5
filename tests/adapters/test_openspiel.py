import copy
import pickle
import random

import pytest

pytest.importorskip("pyspiel", reason="It has no release for Python 3.15.")

import pyspiel

import schluempfe.adapters.openspiel  # noqa: F401
from schluempfe import Rules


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


def test_seats_take_fewer_smurfs():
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
