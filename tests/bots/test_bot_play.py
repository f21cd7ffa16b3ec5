import pickle
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings

from schluempfe import Board, Bot, Game, Position, Rules, simulate
from schluempfe.bots import judge, search
from schluempfe.bots.preparation import brain_for
from schluempfe.bots.training.random_boards import any_rules, random_rules
from schluempfe.rules.notation import MoveError
from tests.strategies import games


def turns(players, rules=None, seed=3):
    game, bot = Game(players, rules, seed), Bot("random", seed)
    while game.position.winner is None:
        yield game.position, game.roll()
        game.play(bot.choose(game.position, game.roll()))


@settings(max_examples=15)
@given(games())
def test_chances_sum_to_one_and_moves_are_legal_on_any_board(game):
    position = game.position
    [chances] = judge.position_chances([position])
    assert len(chances) == position.players
    assert sum(chances) == pytest.approx(1)
    assert min(chances) >= 0
    if position.winner is None:
        for name in ("strong", "expert"):
            assert Bot(name).choose(position, game.roll()) in position.moves(game.roll())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_way_to_ask_expert_agrees(players):
    asked = list(turns(players))[::3]
    rules = asked[0][0].rules
    lookup, brain = rules.lookup_array, brain_for(rules, players)
    batch = judge.turn_chances([position for position, _ in asked])
    for (position, roll), turn in zip(asked, batch, strict=True):
        chances = judge.move_chances(position, roll)
        assert chances == turn[roll]
        assert [*chances.values()] == judge.position_chances([*map(position.after, chances)])
        best = max(chances, key=lambda move: chances[move][position.mover])
        assert Bot("expert").choose(position, roll) == best
        codes = position.legal(roll)
        assert search.expert_move(lookup, brain, position.state, roll.code) == codes[best]
        strong = Bot("strong").choose(position, roll)
        assert search.strong_move(lookup, brain, position.state, roll.code) == codes[strong]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("depth", [1, 2])
def test_looking_ahead_is_the_mean_over_the_rolls(players, depth):
    for position, _ in list(turns(players))[::25]:
        rolls = position.rules.rolls
        afters = [position.after(Bot("strong").choose(position, roll)) for roll in rolls]
        mean = np.average(judge.position_chances(afters, depth - 1), 0, [*rolls.values()])
        assert judge.position_chances([position], depth)[0] == pytest.approx(mean, abs=1e-6)


def test_chances_are_by_seat():
    hands = ["S,S,S,S", "S,S,S,S", "S,S,S,S"]
    for leader in range(3):
        text = "/".join([*hands[:leader], "29,V,V,V", *hands[leader + 1 :]])
        for mover in (1, 2, 3):
            assert judge.position_chances([Position.parse(f"{text} 20 {mover}")])[0][leader] > 0.9


@pytest.mark.parametrize("name", ["strong", "expert"])
def test_plain_moves(name):
    cure = Position.parse("S,S,5,28*/S,S,S,S 20 1")
    assert str(Bot(name).choose(cure, 1)) == "28-29"
    round_the_fly = Position.parse("S,S,18,V/S,S,S,S 20 1")
    assert str(Bot(name).choose(round_the_fly, 2)) == "S-2"
    sting = Position.parse("S,S,S,S/S,S,5,5 3 1")
    assert str(Bot(name).choose(sting, "F2")) == "F3-5"


def test_a_finished_game_is_certain_and_has_no_move():
    over = Position.parse("S,S,S,S/V,V,V,V/S,S,S,5 20 3")
    assert judge.position_chances([over]) == [(0, 1, 0)]
    assert judge.is_exact(over)
    assert judge.move_chances(over, 1) == {}
    with pytest.raises(MoveError):
        Bot("expert").choose(over, 1)


@pytest.mark.parametrize(("players", "least"), [(2, 0.6), (3, 0.41), (4, 0.33)])
def test_strong_beats_greedy(players, least):
    result = simulate(["strong"] + ["greedy"] * (players - 1), 6000, seed=1)
    assert result.wins[0] / result.games > least


@pytest.mark.parametrize("players", [2, 3, 4])
def test_strong_cures_its_smurfs_rather_than_lay_siege_for_ever(players):
    """Black Smurfs that may pass the cures can hold rivals off, and training can overrate that."""
    rules = Rules(Board.load("classic").replace(left=4), cure="pass", lap="free", fork="landing")
    result = simulate(["strong", *["greedy"] * (players - 1)], 200, rules, 1)
    assert result.wins[0] > 200 / players
    assert not result.unfinished


def test_strong_beats_greedy_on_boards_that_it_has_never_seen():
    chance = random.Random(7)
    results = [simulate(["strong", "greedy"], 400, random_rules(chance), 1) for _ in range(6)]
    assert np.mean([result.wins[0] / result.games for result in results]) > 0.56
    assert all(result.intervals[0][1] > 0.5 for result in results)


def test_strong_does_not_lose_to_greedy_on_tiny_and_odd_boards():
    chance = random.Random(7)
    four = Board(die=(1,), opening=1, right=1, left=1, main=1, back=0, papa=(2,), fly=3)
    for rules in [Rules(four), *(any_rules(chance) for _ in range(10))]:
        assert simulate(["strong", "greedy"], 200, rules, 1, swap=True).intervals[1][0] < 0.5


def test_threads_and_pickles_change_nothing():
    asked, expert = list(turns(4)), Bot("expert")
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda turn: expert.choose(*turn), asked))
    assert together == [expert.choose(*turn) for turn in asked]
    brain = brain_for(Rules(), 4)
    copy, state = pickle.loads(pickle.dumps(brain)), asked[99][0].state
    assert search.evaluate(copy, state) == search.evaluate(brain, state)


def test_making_a_bot_loads_nothing_heavy():
    script = (
        "import sys; from schluempfe import Board, Bot, Position; Bot('expert');"
        "from schluempfe.bots.bot import PLAIN_BOTS;"
        "[Bot(name).choose(Position.start(), 5) for name in PLAIN_BOTS];"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.call([sys.executable, "-c", script]) == 0
