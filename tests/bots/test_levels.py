import random
from itertools import pairwise

import numpy as np
import pytest

from schluempfe import Board, Bot, Game, Position, Rules, SchluempfeError, simulate
from schluempfe.bots.bot import BOT_TITLES, LEVELS, PLAIN_BOTS, STAND_IN, STARS
from schluempfe.bots.custom import as_bot, import_bot, name_of
from schluempfe.bots.training.random_boards import random_rules
from schluempfe.rules.house import every_house
from schluempfe.rules.kernel import VILLAGE

NO_OWL = Rules(Board.load("classic").replace(papa=()))


def boards(count):
    chance = random.Random(12)
    return [random_rules(chance) for _ in range(count)]


def decisions(name, players, rules):
    """Each choice of a bot among random players: its position, the moves, and the one chosen."""
    game, others = Game(players, rules, seed=players), Bot("random", 1)
    while (position := game.position).winner is None and len(game.turns) < 600:
        if len(moves := position.moves(game.roll())) > 1:
            yield position, moves, Bot(name).choose(position, game.roll())
        game.play(others.choose(position, game.roll()))


def test_the_levels_are_known_bots_in_order():
    assert [STARS[name] for name in LEVELS] == [1, 2, 3, 4]
    assert STARS.keys() == BOT_TITLES.keys()
    assert STAND_IN in PLAIN_BOTS


@pytest.mark.parametrize(("lower", "higher"), [*pairwise(LEVELS)])
def test_each_level_beats_the_one_below(lower, higher):
    result = simulate([higher, lower], 400, seed=1, swap=True, less_luck=True)
    assert result.intervals_less_luck[0][0] > 0.6


def test_random_moves_beat_gentle_on_other_boards_too():
    def share(rules):
        return simulate(["random", "gentle"], 2000, rules, seed=1, swap=True).wins[0] / 2000

    shipped = [Rules(name, **house) for name in ("classic", "short") for house in every_house()]
    assert min(map(share, shipped)) > 0.6
    # On a few boards there is hardly anything to choose.
    assert np.percentile([*map(share, boards(20))], 20) > 0.6


@pytest.mark.parametrize("name", ["gentle", "casual"])
def test_they_go_home_when_they_can(name):
    homes = 0
    for index, rules in enumerate([Rules(), *boards(6)]):
        for _, moves, chosen in decisions(name, 2 + index % 3, rules):
            if any(move.target == VILLAGE for move in moves):
                homes += 1
                assert chosen.target == VILLAGE
    assert homes > 10


def test_gentle_hunts_nobody():
    def others_black(position, move):
        hands = enumerate(position.after(move).smurfs)
        return sum(smurf.black for seat, hand in hands if seat != position.mover for smurf in hand)

    spared = 0
    for index, rules in enumerate([Rules(), *boards(6)]):
        for position, moves, chosen in decisions("gentle", 2 + index % 3, rules):
            harms = [others_black(position, move) for move in moves]
            spared += min(harms) < max(harms)
            assert others_black(position, chosen) == min(harms)
    assert spared > 50


@pytest.mark.parametrize(
    ("name", "rules", "position", "roll", "move"),
    [
        ("casual", Rules(), "S,S,5,28*/S,S,S,S 20 1", 1, "28-29"),
        ("casual", Rules(), "S,S,18,V/S,S,S,S 20 1", 2, "S-2"),
        ("casual", Rules(), "S,S,S,S/S,S,9,9 3 1", "F2", "F3-9"),
        ("casual", NO_OWL, "3*,V,V,V/S,S,S,S 20 1", 2, "3-9"),
    ],
)
def test_plain_moves(name, rules, position, roll, move):
    assert str(Bot(name).choose(Position.parse(position, rules), roll)) == move


@pytest.mark.parametrize("players", [2, 3, 4])
def test_casual_finishes_what_strong_does_in_at_most_twice_the_turns(players):
    for rules in [NO_OWL, *boards(20)]:
        casual, strong = (simulate([bot] * players, 40, rules, 1) for bot in ("casual", "strong"))
        assert casual.turns <= 2 * strong.turns
        assert strong.unfinished or not casual.unfinished


def first_move(position, roll):
    return position.moves(roll)[0]


def made_by_a_function():
    return Bot("casual")


def test_input_with_one_meaning_is_taken():
    start = Position.start()
    assert Bot("random", np.int64(1)).choose(str(start), np.int64(5)) in start.moves(5)
    assert name_of(as_bot(np.str_("gentle"))) == "gentle"
    for bot in (as_bot(first_move), import_bot(f"{__name__}:first_move")):
        assert (name_of(bot), bot.choose(start, "5")) == ("first_move", start.moves(5)[0])
    assert name_of(import_bot(f"{__name__}:made_by_a_function")) == "casual"


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Bot("random", "one"), "seed"),
        (lambda: Bot("casual").choose(None, 1), "position"),
        (lambda: as_bot(Bot), "is a class"),
        (lambda: as_bot(3), "no bot"),
    ],
)
def test_other_input_is_refused_by_its_cause(attempt, cause):
    with pytest.raises(SchluempfeError, match=cause):
        attempt()
