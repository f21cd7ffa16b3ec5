import json
import shutil
from itertools import product

import numpy as np
import pytest

from benchmarks.bots.practice import unpractised
from schluempfe import Board, Bot, Position, Rules
from schluempfe.bots import judge, search
from schluempfe.bots.evaluation import general, weights
from schluempfe.bots.evaluation.board_facts import board_facts
from schluempfe.bots.practice import selfplay
from schluempfe.bots.preparation import brain_for
from schluempfe.bots.training.learner import ROUND
from schluempfe.bots.training.run import Plan, train
from schluempfe.jit.vectors import aligned
from tests.command import run

BOARD = Board(
    die=(1, 2, 3), opening=2, right=1, left=3, main=5, back=1, papa=(10,), river=(8,), fly=7
)
RULES = Rules(BOARD)


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("SCHLUEMPFE_DATA", str(tmp_path / "data"))


def test_the_gradient_is_the_slope_of_the_loss():
    position = Position.parse("S,4,12*,V/3,9*,15,30/S,S,22,33* 13 2")
    known = brain_for(position.rules, 3)
    brain = known._replace(weights=aligned(known.weights))
    target, gradient = np.array([[0.2, 0.7, 0.1]], np.float32), aligned(0 * brain.weights)
    selfplay.learn(brain, np.array([position.state]), target, np.array([0]), gradient)
    rows = np.flatnonzero(abs(gradient).max(1) > 0.01)
    assert len(rows) > 30
    for row in rows:
        column, losses = abs(gradient[row]).argmax(), []
        for step in (1e-3, -1e-3):
            brain.weights[row, column] = known.weights[row, column] + step
            chances = np.roll(search.evaluate(brain, position.state)[:3], position.mover)
            losses.append(-(target * np.log(chances)).sum())
        brain.weights[row, column] = known.weights[row, column]
        slope = (losses[0] - losses[1]) / 2e-3
        assert gradient[row, column] == pytest.approx(slope, rel=0.05, abs=2e-3)


def test_the_gradient_of_general_weights_is_the_slope_of_a_boards_rows():
    chance, facts = np.random.default_rng(1), board_facts(RULES)
    known = general.untrained(chance).astype(np.float64)
    by_row, gradient = chance.normal(size=general.board_rows(known, facts).shape), 0 * known
    general.add_gradient(known, facts, by_row, gradient)
    for part in np.array_split(np.arange(general.ROWS), 16):
        step = 0 * known
        step[part] = chance.normal(0, 1e-7, step[part].shape)
        rise = general.board_rows(known + step, facts) - general.board_rows(known - step, facts)
        assert (rise * by_row).sum() / 2 == pytest.approx((gradient * step).sum(), rel=1e-4)


def test_a_users_weights_of_format_1_are_found_and_judge_as_in_release_1_0_0():
    position = Position.parse("S,4,12*,V/3,9*,15,30/S,S,22,33* 13 2")
    own = weights.own_folder() / "6a4e16f9bd45a1a4-3-players.npz"
    own.parent.mkdir(parents=True)
    shutil.copy(weights.SHIPPED / own.name, own)
    assert weights.best_file(Rules(), 3) == own
    [chances] = judge.position_chances([position])
    assert chances == pytest.approx((0.402367, 0.369817, 0.227816), abs=1e-6)


def test_training_helps_and_is_picked_up_for_just_that_game(monkeypatch):
    # On so small a board, practice leaves a short training little to gain.
    before = unpractised(RULES, 2)._replace(endgame=brain_for(RULES, 2).endgame)
    monkeypatch.setattr("schluempfe.bots.training.run.brain_for", lambda *_: before)
    practised = brain_for(RULES, 2)
    outcome = train(Plan(RULES, 2, 8 * ROUND, seed=1))
    assert outcome.share - outcome.margin > 0.5
    assert str(weights.best_file(RULES, 2)) == outcome.file
    assert not np.array_equal(brain_for(RULES, 2).weights, practised.weights)
    assert str(weights.best_file(Rules(BOARD.replace(name="Renamed")), 2)) == outcome.file
    others = [(RULES, 3), (Rules(BOARD, lap="free"), 2), (Rules(BOARD.replace(river=())), 2)]
    assert {weights.best_file(*other) for other in others} == {weights.GENERAL}


def test_worse_weights_are_not_put_to_use():
    outcome = train(Plan(Rules(), 2, ROUND, seed=1, fresh=True))
    assert outcome.file is None
    assert weights.best_file(Rules(), 2).parent == weights.SHIPPED


def test_a_lead_within_the_noise_replaces_nothing(monkeypatch):
    monkeypatch.setattr("schluempfe.bots.training.run.duel", lambda *_: (0.503, 0.004))
    assert train(Plan(RULES, 2, ROUND, seed=1)).file is None
    assert weights.best_file(RULES, 2) == weights.GENERAL


def test_shipped_weights_serve_under_mild_house_rules_too():
    mild, other = Rules(lap="free", fork="landing"), Rules(cure="pass")
    assert weights.best_file(mild, 3) == weights.best_file(Rules(), 3)
    assert np.array_equal(brain_for(mild, 3).weights, brain_for(Rules(), 3).weights)
    assert weights.best_file(other, 3) == weights.GENERAL
    assert [judge.is_rough(rules, 3) for rules in (Rules(), mild, other)] == [False, True, True]


def test_a_new_optional_board_key_leaves_the_shipped_weights_in_use():
    class Later(Board, frozen=True):
        bridges: tuple[int, ...] = ()

    for name, players in product(("classic", "short"), (2, 3, 4)):
        shipped = weights.best_file(Rules(name), players)
        assert shipped != weights.GENERAL
        assert weights.best_file(Rules(Later.load(name)), players) == shipped
        bridged = Rules(Later.load(name).replace(bridges=(16,)))
        assert weights.best_file(bridged, players) == weights.GENERAL


def test_an_interrupted_run_goes_on_to_the_same_weights(tmp_path):
    def interrupt(done):
        if done == ROUND:
            raise KeyboardInterrupt

    plan, reports = Plan(RULES, 3, 2 * ROUND), []
    with pytest.raises(KeyboardInterrupt):
        train(plan, interrupt, tmp_path / "resumed")
    resumed = train(plan, reports.append, tmp_path / "resumed")
    assert reports[0] == ROUND
    whole = train(Plan(RULES, 3, 2 * ROUND, resumed.seed), folder=tmp_path / "whole")
    with np.load(resumed.file) as first, np.load(whole.file) as second:
        assert np.array_equal(first["weights"], second["weights"])


@pytest.mark.parametrize("fault", ["another game", "cut", "empty", "pickle"])
def test_weights_that_do_not_fit_are_refused_and_logged(fault, caplog):
    path = weights.own_folder() / weights.file_name(weights.purpose(Rules(lap="free"), 3))
    path.parent.mkdir(parents=True)
    shutil.copy(weights.best_file(Rules(), 3), path)
    if fault == "pickle":
        np.savez(path, about=np.array([{}]), weights=np.array([{}]))
    elif fault != "another game":
        path.write_bytes(path.read_bytes()[: 5000 if fault == "cut" else 0])
    with pytest.raises(ValueError, match="damaged or do not fit"):
        Bot("expert").choose(Position.start(3, Rules(lap="free")), 5)
    assert str(path) in caplog.text


def test_shipped_weights_are_small_and_say_what_they_are_for():
    files = list(weights.SHIPPED.iterdir())
    assert sum(file.stat().st_size for file in files) < 3_000_000
    games = [(Rules(board), n) for board in ("classic", "short") for n in (2, 3, 4)]
    assert {weights.GENERAL, *(weights.best_file(*game) for game in games)} == set(files)
    for file in files:
        with np.load(file) as arrays:
            about = json.loads(arrays["about"].item())
        assert weights.file_name(about["for"]) == file.name
        assert about["training"].keys() >= {"seed", "positions"}


def test_the_command(tmp_path):
    (tmp_path / "board.toml").write_text(BOARD.to_toml(), encoding="utf-8")
    words = [
        "--players",
        2,
        "--positions",
        200_000,
        "--seed",
        1,
        "--json",
        "--output",
        tmp_path / "out",
    ]
    done = run("train", "--board", tmp_path / "board.toml", *words)
    [outcome] = json.loads(done.stdout)["trained"]
    assert "of 200,000 positions" in done.stderr
    assert [str(file) for file in (tmp_path / "out").iterdir()] == [outcome["file"]]
    assert not list(weights.own_folder().iterdir())


def test_general_weights_go_to_the_named_folder(tmp_path):
    done = run("train", "--general", "--positions", 1, "--output", tmp_path / "general")
    assert "Saved as" in done.stdout
    weights.read(tmp_path / "general/general.npz", weights.purpose(None, None), general.ROWS)


@pytest.mark.parametrize(
    ("words", "cause"),
    [("--players 5", "'5'"), ("--players expert,greedy", "like 2"), ("--general", "--output")],
)
def test_bad_options(words, cause):
    done = run("train", *words.split())
    assert done.returncode
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
