"""Every study and environment accepts what has one meaning, and refuses the rest by cause."""

import json
from functools import partial

import numpy as np
import pytest

pytest.importorskip("pettingzoo", reason="It has no release for Python 3.15.")


from schluempfe import (
    Board,
    Bot,
    Rules,
    SchluempfeError,
    analyse,
    board_report,
    simulate,
    tournament,
)
from schluempfe.adapters import gymnasium, pettingzoo
from schluempfe.adapters.batched import BatchedEnv
from schluempfe.adapters.encoding import PolicyBot

PAIR = ["random", "casual"]
TAKE_RULES = [
    partial(simulate, PAIR, 2),
    partial(tournament, PAIR, 2),
    partial(analyse, "S,S,S,S/S,S,S,S 15 1"),
    partial(BatchedEnv, 2),
    board_report,
    gymnasium.env,
    pettingzoo.env,
]


@pytest.mark.parametrize("entry", TAKE_RULES)
def test_a_board_stands_for_its_rules(entry):
    entry(rules="short")
    entry(rules=Board.load("short"))
    with pytest.raises(SchluempfeError, match="rules must be of the type"):
        entry(rules=3)


@pytest.mark.parametrize("study", [simulate, tournament])
def test_numpy_s_numbers_and_any_sequence_mean_the_same(study):
    plain = study(PAIR, 10, Rules("short"), 1, 2, smurfs=(1, 2))
    other = study(np.array(PAIR), np.int8(10), "short", np.int64(1), 2.0, smurfs=np.array([1, 2]))
    assert json.dumps(other.as_json() | {"seconds": plain.seconds}) == json.dumps(plain.as_json())


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: simulate(2), "players must be of the type list"),
        (lambda: simulate(set(PAIR)), "players must be of the type list"),
        (lambda: simulate([Bot, "random"]), "is a class"),
        (lambda: simulate([None, "random"]), "no bot None"),
        (lambda: simulate(PAIR, True), "games must be a whole number"),
        (lambda: simulate(PAIR, 10**8, records=True), "at most 10000000"),
        (lambda: simulate(PAIR, seed=1.5), "seed must be a whole number"),
        (lambda: simulate(PAIR, jobs=0), "jobs must be at least 1"),
        (lambda: simulate(PAIR, smurfs=5), "smurfs can be at most 4"),
        (lambda: simulate(PAIR, executor=4), "executor must be of the type Executor"),
        (lambda: simulate(PAIR, progress=True), "progress must be of the type Callable"),
        (lambda: simulate(PAIR, save=True), "no file name"),
        (lambda: simulate(PAIR, save=__file__), "is a file"),
        (lambda: simulate(np.eye(2)), "no bot"),
        (lambda: PolicyBot(max).choose(None, 3), "position must be of the type"),
        (lambda: analyse(None), "position must be of the type"),
        (lambda: board_report(players=5), "2 to 4 players"),
        (lambda: BatchedEnv(2, 3, opponents=["random"]), "has 2 players"),
        (lambda: BatchedEnv(2, opponents=[]), "2 to 4 players"),
        (lambda: BatchedEnv(2).position(2), "game can be at most 1"),
        (lambda: BatchedEnv(2).step([[0], 0]), "each of 2 games"),
        (lambda: BatchedEnv(2).reset("x"), "seed must be a whole number"),
        (lambda: gymnasium.env(["random"] * 4), "2 to 4 players"),
        (lambda: gymnasium.env(render_mode="3d"), "render_mode cannot be"),
        (lambda: gymnasium.env().step(0), "Call reset"),
        (lambda: gymnasium.env().render(), "Call reset"),
        (lambda: pettingzoo.env(smurfs=0), "smurfs must be at least 1"),
        (lambda: PolicyBot("model.zip"), "policy must be of the type Callable"),
    ],
)
def test_the_rest_is_refused_by_cause(call, cause):
    with pytest.raises(SchluempfeError, match=cause):
        call()
