import subprocess
import sys
from itertools import permutations

import pytest
from hypothesis import given, settings

from schluempfe import Bot, Move, Position, SchluempfeError
from schluempfe.coach import reasons
from schluempfe.coach.hint import hint
from schluempfe.coach.reasons import merit_of, reason_for
from tests.coach.claims import CLAIMS, Facts
from tests.coach.played import played
from tests.strategies import games

IN_THE_LONG_RUN = "In the long run, this move gives you the best chance."


def checked_reasons(turns):
    """Tries every move as the best against every rival, so that no weights come into it."""
    for position, roll, _ in turns:
        facts = {move: Facts(position, roll, move) for move in position.moves(roll)}
        if any(each.after.winner is not None for each in facts.values()):
            continue
        for best, rival in permutations(facts, 2):
            sentence = merit_of(position, roll, best, rival).id
            if sentence != IN_THE_LONG_RUN:
                scores = {move: CLAIMS[sentence](each) for move, each in facts.items()}
                case = (position, roll, best, rival, sentence)
                assert scores[rival] < scores[best] == max(scores.values()), case
            yield sentence


@settings(max_examples=30)
@given(games())
def test_a_reason_is_true_of_its_move_and_not_of_the_rival_on_any_board(game):
    assert set(checked_reasons(game.turns)) <= {*CLAIMS, IN_THE_LONG_RUN}


def checked_costs(turns):
    for position, roll, _ in turns:
        moves = position.moves(roll)
        for best, rival in permutations(moves, 2) if moves[1:] else [(*moves, None)]:
            facts, text = Facts(position, roll, best), str(reason_for(position, roll, best, rival))
            merit, _, costs = text.partition(" The catch: ")
            turned = facts.turned([facts.seat])
            walked = not (best.fly or best.is_pass or facts.home)
            steps = facts.board.steps
            case = (position, roll, best, text)
            assert ("black" in costs) == (turned > 0), case
            assert (f"{turned} of your own" in costs) == (turned > 1), case
            if walked and best.origin in facts.board.stretches["main"]:
                # The main stretch has one way on, so the roll shows whether it overshoots.
                assert ("the village" in costs) == (roll.pips >= steps[best.origin]), case
            if facts.is_black:
                assert "village" not in merit or "your blue Smurfs" in merit, case
                assert "catches up" not in merit, case
            yield costs


@settings(max_examples=20)
@given(games())
def test_a_reason_names_its_costs_and_sends_no_black_smurf_home_on_any_board(game):
    assert len(list(checked_costs(game.turns))) >= game.turn_count


def test_every_kind_of_cost_comes_up_and_is_checked():
    turns = [turn for seed in range(8) for turn in played(["random"] * 3, seed).turns]
    costs = " ".join(checked_costs(turns))
    for kind in ("one of your own", "2 of your own", "walks past", "bounces back", ", and "):
        assert kind in costs


def test_a_hint_onto_the_fly_says_so():
    advice = hint(Position.parse("S,8,15,21/S,7,8,19 24 1"), 3)
    reason = str(
        reason_for(
            Position.parse("S,8,15,21/S,7,8,19 24 1"), 3, Move.parse("21-24"), Move.parse("S-3")
        )
    )
    assert reason.endswith("The catch: one of your own Smurfs turns black.")
    assert "village" not in reason
    assert ("turns black" in str(advice.reason)) == (str(advice.move) == "21-24")


def test_the_wording_loads_no_numba():
    code = "import sys, schluempfe.coach.reasons, schluempfe.cli.review_text; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert {"numba", "numpy"}.isdisjoint(loaded.stdout.split())


def test_every_reason_comes_up_and_is_checked():
    turns = [turn for seed in range(16) for turn in played(["random"] * 4, seed).turns]
    rare = [("S,5,5,6/S,S,S,S 3 1", "F2"), ("5,9,9,V/S,S,S,S 3 1", "F2")]
    turns += [(Position.parse(text), roll, None) for text, roll in rare]
    tiers = (reasons.EVENTS, reasons.PROSPECTS, reasons.PLANS, reasons.STEPS)
    assert {sentence.id for tier in tiers for _, sentence in tier} == CLAIMS.keys()
    assert CLAIMS.keys() - set(checked_reasons(turns)) == set()


@pytest.mark.parametrize(
    ("text", "roll", "best", "rival", "sentence"),
    [
        ("S,23,V,V/S,S,S,S 18 1", "1", "23-24", "S-1", "Your Smurf gets out of the fly's reach."),
        ("S,9*,V,V/S,S,S,S 20 1", "2", "9-11", "S-2", "Your Smurf turns blue again."),
        ("S,18,V,V/S,S,S,S 20 1", "2", "S-2", "18-20", "This way, none of your Smurfs turns"),
        ("S,S,S,S/5,S,S,S 3 1", "F2", "F3-5", "F3-9", "The fly stings someone else's Smurf"),
    ],
)
def test_the_plainest_reason_is_given(text, roll, best, rival, sentence):
    reason = reason_for(Position.parse(text), roll, Move.parse(best), Move.parse(rival))
    assert str(reason).startswith(sentence)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_hint_is_experts_move_with_every_chance_best_first(players):
    for position, roll, _ in played(["random"] * players, 1).turns:
        advice = hint(position, roll)
        assert advice.move == Bot("expert").choose(position, roll) == next(iter(advice.chances))
        assert sorted(advice.chances) == sorted(position.moves(roll))
        assert list(advice.chances.values()) == sorted(advice.chances.values(), reverse=True)
        assert advice.reason.text("de") != advice.reason.text("en")


def test_a_hint_without_a_choice_says_so():
    assert str(hint(Position.start(), "1").reason) == "This is your only move."
    stuck = hint(Position.parse("15,V,V,V/S,S,S,S 20 1"), 1)
    assert stuck.move.is_pass
    assert str(stuck.reason) == "You cannot move with this roll."
    winning = hint(Position.parse("31,V,V,V/S,S,S,S 20 1"), 1)
    assert (str(winning.reason), *winning.chances.values()) == ("This move wins the game!", 1)


def test_there_is_no_hint_after_the_end_or_for_a_bad_roll():
    with pytest.raises(SchluempfeError, match="over"):
        hint(Position.parse("V,V,V,V/S,S,S,S 20 2"), "1")
    with pytest.raises(SchluempfeError, match="cannot roll"):
        hint(Position.start(), "6")
