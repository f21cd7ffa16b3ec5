import _thread
import json
import threading
from collections import Counter
from math import hypot, sqrt

import numpy as np
import pytest

from schluempfe import Bot, Position, Rules, SchluempfeError, analyse
from schluempfe.bots.playout import lineup, new_log, play_game
from schluempfe.bots.preparation import brain_for
from schluempfe.coach.hint import hint
from schluempfe.rules import dice
from tests.command import run

MIDDLE = Position.parse("S,5,12*,V/S,S,3,22 20 1")
ENDGAME = "28,V,V,V/24*,V,V,V 3 2"


def test_chances_are_by_seat_and_moves_are_ranked_for_the_mover():
    position = Position.parse("S,S,3,5/30,V,V,V/S,3,7,22 20 3")
    result = analyse(position, roll=3)
    assert sum(result.chances) == pytest.approx(1)
    assert result.chances[1] == max(result.chances)
    assert not result.exact
    assert sorted(each.move for each in result.moves) == position.moves("3")
    assert result.moves[0].move == Bot("expert").choose(position, "3")
    chances = [each.chance for each in result.moves]
    assert chances == sorted(chances, reverse=True)
    assert chances == [analyse(position.after(each.move)).chances[2] for each in result.moves]
    assert analyse(position).moves == []


def test_an_endgame_is_exact_and_is_the_mean_of_its_best_moves():
    result = analyse(ENDGAME, rollouts=50)
    assert result.exact
    assert result.errors == [0, 0]
    assert result.chances == analyse(ENDGAME).chances
    best = {roll: analyse(ENDGAME, roll).moves[0] for roll in Rules().rolls}
    assert all(move.exact for move in best.values())
    mean = sum(odds * best[roll].chance for roll, odds in Rules().rolls.items())
    assert result.chances[1] == pytest.approx(mean, abs=1e-5)


def test_a_finished_position_has_a_winner_and_no_moves():
    result = analyse("S,S,S,S/V,V,V,V/S,S,S,1 20 3", roll="2", rollouts=10)
    assert (result.chances, result.exact, result.moves) == ([0, 1, 0], True, [])


def test_one_seed_gives_one_rollout():
    first = analyse(MIDDLE, "3", rollouts=20)
    assert analyse(MIDDLE, "3", rollouts=20, seed=first.seed) == first
    assert analyse(MIDDLE, "3", rollouts=20, seed=first.seed + 1).chances != first.chances
    assert all(each.error > 0 for each in first.moves)


@pytest.mark.parametrize("text", ["5,22,V,V/3,24*,V,V 20 2", "30,22,V,V/24*,V,V,V/5,V,V,V 20 3"])
def test_taking_off_the_luck_keeps_the_mean_of_plain_games(text):
    position, games = Position.parse(text), 20_000
    lookup, log = np.frombuffer(position.rules.lookup, np.int32), new_log()
    brain, seats = (
        brain_for(position.rules, position.players),
        lineup(["strong"] * 4, position.rules),
    )
    wins = Counter(
        play_game(lookup, brain, seats, position.state, dice.draw(9, game), log)[0]
        for game in range(games)
    )
    result = analyse(position, rollouts=1000, seed=1)
    for seat, (chance, error) in enumerate(zip(result.chances, result.errors, strict=True)):
        assert abs(chance - wins[seat] / games) < 4 * hypot(error, sqrt(0.25 / games))


def test_the_error_is_the_spread_between_seeds():
    results = [analyse(MIDDLE, rollouts=20, seed=seed) for seed in range(40)]
    spread = np.std([each.chances[0] for each in results], ddof=1)
    assert np.mean([each.errors[0] for each in results]) == pytest.approx(spread, rel=0.4)


def test_ctrl_c_stops_rollouts():
    timer = threading.Timer(0.05, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):
        analyse(MIDDLE, rollouts=10**7, progress=lambda done, _: done == 1 and timer.start())


@pytest.mark.parametrize("rollouts", [-1, 1, 2.5, "9", 10**8])
def test_a_bad_number_of_rollouts_is_refused(rollouts):
    with pytest.raises(SchluempfeError, match="rollouts must be"):
        analyse(MIDDLE, rollouts=rollouts)


def test_the_command_prints_the_same_as_json():
    done = run("analyse", MIDDLE, "--roll", "3", "--rollouts", 5, "--seed", 2, "--json")
    printed = json.loads(done.stdout)
    assert printed == analyse(MIDDLE, "3", 5, 2).as_json()
    assert {each["move"] for each in printed["moves"]} == {"S-3", "5-15", "12-15"}


def test_the_command_takes_a_position_without_quotes_and_other_rules():
    done = run("analyse", "9*,V,V,V/24*,V,V,V", 3, 1, "--roll", "f2", "--rule", "lap=free")
    assert "F3-5" in done.stdout
    assert "exact" in done.stdout


@pytest.mark.parametrize(
    ("words", "cause"), [(["S,S 20 1"], "2 to 4 players"), ([MIDDLE, "--roll", "6"], "cannot roll")]
)
def test_the_command_names_what_is_wrong(words, cause):
    done = run("analyse", *words, "--json")
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_every_roll_has_its_best_move_and_the_hint_s_reason():
    result = analyse(MIDDLE, every_roll=True)
    assert {each.roll: each.probability for each in result.best_moves} == Rules().rolls
    for each in result.best_moves:
        advice, alone = hint(MIDDLE, each.roll), analyse(MIDDLE, each.roll)
        assert (each.move, each.reason) == (advice.move, str(advice.reason))
        assert (each.chance, each.reason) == (alone.moves[0].chance, alone.as_json()["reason"])
    assert analyse("S,S,S,S/V,V,V,V 20 1", 3, every_roll=True).best_moves == []


def test_the_command_draws_the_position_and_lists_every_roll():
    printed = run("analyse", MIDDLE, "--every-roll").stdout
    assert "Bzz" in printed and "A*" in printed
    rows = [line.split()[:2] for line in printed.splitlines()]
    best = analyse(MIDDLE, every_roll=True).best_moves
    assert all([each.roll, str(each.move)] in rows for each in best)
