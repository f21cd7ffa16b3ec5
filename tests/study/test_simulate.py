import json
import signal
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings

from schluempfe import VILLAGE, Board, Bot, Game, Position, Rules, simulate
from schluempfe.study.intervals import win_interval
from tests.command import run
from tests.strategies import games, rule_sets


class Imitator:
    def choose(self, position, roll):
        return str(Bot("greedy").choose(position, roll))


def outcome(result):
    return replace(result, seconds=0, players=[])


@pytest.mark.parametrize(
    ("players", "share", "turns"),
    [
        (["random"] * 2, 0.5, 179.7),
        (["random"] * 4, 0.25, 337.8),
        (["greedy", "random"], 0.766, 141.5),
        (["greedy", *["random"] * 3], 0.555, 293.5),
    ],
)
def test_the_reference_figures(players, share, turns):
    result = simulate(players, 300_000, seed=1, jobs=2)
    assert result.wins[0] / result.games == pytest.approx(share, abs=0.005)
    assert result.turns / result.games == pytest.approx(turns, rel=0.005)


@pytest.mark.parametrize(
    ("text", "roll", "move"),
    [
        ("S,S,S,S/S,S,S,S 20 1", "5", "S-5"),
        ("S,9*,V,V/S,S,S,S 20 1", "2", "9-11"),
        ("S,18,V,V/S,S,S,S 20 1", "2", "S-2"),
        ("S,S,S,S/S,S,S,8 3 1", "F1", "F3-8"),
        ("S,21,V,V/S,S,S,S 20 1", "1", "21-22"),
    ],
)
def test_greedy_follows_its_definition(text, roll, move):
    assert str(Bot("greedy").choose(Position.parse(text), roll)) == move


@pytest.mark.parametrize("players", ["random,random,random", "greedy,random", "strong,greedy"])
def test_one_seed_gives_one_result_whatever_the_jobs(players):
    results = [simulate(players, 600, seed=5, jobs=jobs) for jobs in (1, 2, 7)]
    assert outcome(results[0]) == outcome(results[1]) == outcome(results[2])
    assert simulate(players, 600, seed=6).turns != results[0].turns


@settings(max_examples=10)
@given(rule_sets(longest=4))
def test_a_bot_in_python_plays_the_same_games_as_its_compiled_twin(rules):
    twins = [simulate([bot, "random"], 4, rules, seed=2) for bot in ("greedy", Imitator())]
    assert outcome(twins[0]) == outcome(twins[1])


def test_saved_games_are_the_games_that_were_counted(tmp_path):
    result = simulate(["random"] * 3, 9, seed=4, save=tmp_path)
    games = [Game.load(path) for path in sorted(tmp_path.iterdir())]
    assert outcome(result) == outcome(simulate(["random"] * 3, 9, seed=4))
    assert [game.first for game in games] == [0, 1, 2] * 3
    assert sum(game.turn_count for game in games) == result.turns
    assert [sum(g.position.winner == seat for g in games) for seat in range(3)] == result.wins
    with pytest.raises(ValueError, match="already holds"):
        simulate(["random"] * 3, 9, save=tmp_path)


def test_swapped_seats_get_the_same_dice(tmp_path):
    assert simulate(["greedy"] * 3, 300, seed=1, swap=True).wins == [100] * 3
    simulate(["greedy", "random"], 2, seed=1, swap=True, save=tmp_path)
    one, other = ([t.roll for t in Game.load(path).turns[:40]] for path in tmp_path.iterdir())
    assert one == other


@pytest.mark.parametrize("swap", [False, True])
def test_the_interval_covers_the_true_share_as_often_as_it_says(swap):
    truth = simulate("greedy,random", 200_000, Rules("short"), seed=0).wins[0] / 200_000
    runs = [simulate("greedy,random", 200, Rules("short"), seed, swap=swap) for seed in range(400)]
    assert 366 <= sum(low < truth < high for low, high in (r.intervals[0] for r in runs)) <= 393
    assert win_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_losses_rank_the_bots():
    result = simulate(["expert", "greedy", "random"], 6, seed=1, losses=True)
    assert 0 == result.chance_lost[0] < result.chance_lost[1] < result.chance_lost[2]


def test_endless_games_are_stopped():
    crowded = Board(die=[1] * 10 + [2], opening=1, right=1, left=1, main=110, back=7, papa=1, fly=2)
    rules = Rules(crowded.replace(river=list(range(5, 112, 2))), lap="free")
    for players in (["random"] * 4, ["greedy"] * 4):
        result = simulate(players, 20, rules, seed=1)
        assert 0 < result.unfinished == 20 - sum(result.wins)
        assert result.unfinished * 10_000 <= result.turns <= 20 * 10_000


def test_a_dask_cluster_gives_the_same_result():
    from distributed import Client

    study = {"players": ["strong", "greedy"], "games": 200, "seed": 3, "swap": True}
    alone = simulate(**study)
    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as dask:
        assert outcome(simulate(**study, executor=dask.get_executor())) == outcome(alone)


def test_a_bot_that_breaks_the_rules_is_named():
    class Cheat:
        def choose(self, position, roll):
            return "S-V"

    with pytest.raises(ValueError, match="Cheat chose 'S-V'"):
        simulate([Cheat(), "random"], 2)


def test_the_command_prints_json_or_a_table(tmp_path):
    (tmp_path / "mine.py").write_text("class First:\n def choose(s, p, r): return p.moves(r)[0]")
    words = ["simulate", "--players", "mine:First,greedy", "--games", 10, "--seed", 1]
    words += ["--board", "short", "--rule", "lap=free"]
    result = json.loads(run(*words, "--json", cwd=tmp_path).stdout)
    assert (result["games"], sum(result["wins"]), result["players"][0]) == (10, 10, "First")
    assert f"{result['intervals'][0][1]:.2%}" in run(*words, cwd=tmp_path).stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--players greedy", "2 to 4 players"),
        ("--players greedy,clever", "no bot 'clever'"),
        ("--players greedy,nowhere:Bot", "Cannot load"),
        ("--players greedy,random --games 0", "games must be at least 1"),
        ("--players greedy,random --games 3 --swap", "multiple of 2"),
        ("--players greedy,random --rule lap", "NAME=VALUE"),
        ("--players greedy,random --board missing.toml", "Cannot read"),
    ],
)
def test_bad_input_names_the_cause(words, cause):
    result = run("simulate", *words.split(), "--json")
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_an_interrupt_stops_a_run_that_would_take_days():
    def interrupt(done):
        if done > 50_000:
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        simulate(["greedy"] * 4, 10**11, jobs=2, progress=interrupt)


def test_a_first_game_needs_neither_numba_nor_the_toolkits():
    script = (
        "import sys, schluempfe.cli; from schluempfe import Bot, Game; game = Game(); "
        "game.play(Bot('greedy').choose(game.position, game.roll())); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"numba", "numpy", "pettingzoo", "pyspiel"}.isdisjoint(loaded)


@given(games(most_turns=150))
def test_greedy_agrees_with_its_definition_written_out(game):
    steps = game.rules.board.steps

    def rank(position, move):
        after = position.after(move)
        worths = [
            sum(100 * (field == VILLAGE) - 80 * black - steps[field] for field, black in hand)
            for hand in after.smurfs
        ]
        own = worths.pop(position.mover)
        score = own * len(worths) - sum(worths)
        return (after.winner is not None, score, -steps[move.target], -move.target, -move.origin)

    for position, roll, _ in game.turns:
        best = max(position.moves(roll), key=lambda move: rank(position, move))
        assert Bot("greedy").choose(position, roll) == best


@pytest.mark.parametrize(("smurfs", "share"), [((4, 4), 0.234), ((3, 4), 0.455), ((2, 4), 0.74)])
def test_fewer_smurfs_are_a_head_start(smurfs, share):
    result = simulate(["random", "greedy"], 40_000, seed=1, smurfs=smurfs)
    assert result.wins[0] / result.games == pytest.approx(share, abs=0.015)


@pytest.mark.parametrize(("games", "swap"), [(5, False), (60, False), (60, True)])
def test_the_length_s_interval_covers_the_true_mean(games, swap):
    truth = simulate("greedy,random", 200_000, "short", seed=0).mean_turns
    runs = [simulate("greedy,random", games, "short", seed, swap=swap) for seed in range(400)]
    assert 360 <= sum(low < truth < high for low, high in (r.turns_interval for r in runs)) <= 393


def test_taking_the_luck_off_keeps_the_share_and_narrows_its_interval():
    study = {"players": "casual,random,gentle", "rules": "short", "smurfs": 2, "seed": 1}
    truth, result = simulate(**study, games=400_000), simulate(**study, games=900, less_luck=True)
    assert sum(result.shares_less_luck) == pytest.approx(1, abs=1e-4)
    for seat, (low, high) in enumerate(result.intervals_less_luck):
        assert abs(result.shares_less_luck[seat] - truth.wins[seat] / truth.games) < high - low
        assert high - low < 0.6 * (result.intervals[seat][1] - result.intervals[seat][0])
    assert outcome(result) == outcome(simulate(**study, games=900, less_luck=True, jobs=3))


def test_the_summary_names_the_weights():
    mine, none = simulate(["strong", "casual"], 2).weights
    assert mine.startswith("shipped ") and mine.endswith("-2-players.npz") and none is None
