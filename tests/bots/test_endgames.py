import random
from contextlib import suppress
from itertools import product

import numpy as np
import pytest

from schluempfe import Board, Position, Rules
from schluempfe.bots import endgame, judge
from schluempfe.bots.evaluation.board_facts import board_facts
from schluempfe.rules.kernel import VILLAGE
from schluempfe.rules.notation import NotationError, Smurf

TINY = Board(
    die=(1, 2, 2, 3), opening=1, right=1, left=2, main=4, back=1, papa=(7,), river=(5,), fly=6
)
HOME = [Smurf(VILLAGE)] * 3


def legal_positions(rules, smurfs):
    fields = range(rules.board.size + 1)
    pieces = [Smurf(field, black) for field in fields for black in (False, True)]
    for fly, *left in product(fields, *[pieces] * smurfs):
        with suppress(NotationError):
            yield Position.of([[left[0], *HOME], [*left[1:], *HOME][:4]], fly, 0, rules)


def by_one_more_turn(position, value):
    """The mover's chance, from the values of the positions after each move."""
    return sum(
        chance * max(1 if after.winner is not None else 1 - value(after) for after in afters)
        for roll, chance in position.rules.rolls.items()
        if (afters := [position.after(move) for move in position.moves(roll)])
    )


@pytest.mark.parametrize("house", [{}, {"lap": "free", "cure": "pass", "fork": "landing"}])
@pytest.mark.parametrize("smurfs", [2, 3])
def test_every_solved_value_follows_from_the_next_turn(house, smurfs):
    rules = Rules(TINY, **house)
    solved = endgame.solve(rules, board_facts(rules), smurfs)

    def value(position):
        row = endgame.row_of(solved, position.state)
        assert row >= 0
        return float(solved.values[row, position.fly])

    for position in list(legal_positions(rules, smurfs))[:: 1 if smurfs == 2 else 11]:
        for each in (position, position.after(position.moves(1)[0])):
            if each.winner is None:
                assert value(each) == pytest.approx(by_one_more_turn(each, value), abs=1e-6)


def test_the_count_of_positions():
    assert endgame.position_count(Rules(TINY)) == len(list(legal_positions(Rules(TINY), 2)))


def test_the_classic_endgame_is_exact():
    chance = random.Random(1)

    def value(position):
        assert judge.is_exact(position)
        return judge.position_chances([position])[0][position.mover]

    for _ in range(30):
        mine, theirs = chance.sample(["S", "3", "11", "12*", "24", "28*", "29", "31", "33*"], 2)
        position = Position.parse(f"{mine},V,V,V/{theirs},V,V,V {chance.choice([2, 17, 30])} 2")
        assert value(position) == pytest.approx(by_one_more_turn(position, value), abs=1e-6)


def test_what_is_not_solved_is_not_called_exact():
    large = Rules(Board.load("classic").replace(main=60))
    assert endgame.position_count(large) > endgame.MOST_POSITIONS
    assert not judge.is_exact(Position.parse("5,V,V,V/6,V,V,V 20 1", large))
    assert not judge.is_exact(Position.parse("5,V,V,V/6,7,V,V 20 1"))
    assert not judge.is_exact(Position.parse("5,V,V,V/6,V,V,V/7,V,V,V 20 1"))


def test_a_kept_damaged_or_unwritable_cache_gives_the_same_table(tmp_path, monkeypatch):
    monkeypatch.setattr(endgame, "cache_folder", lambda: tmp_path)
    rules = Rules(TINY)
    facts = board_facts(rules)
    first = endgame.endgame_for(rules, facts).values
    assert np.array_equal(endgame.endgame_for(rules, facts).values, first)
    [kept] = tmp_path.rglob("*.npz")
    for damaged in (b"", kept.read_bytes()[:-99], b"not a table"):
        kept.write_bytes(damaged)
        assert np.array_equal(endgame.endgame_for(rules, facts).values, first)
    monkeypatch.setattr(endgame, "cache_folder", lambda: kept)
    assert np.array_equal(endgame.endgame_for(rules, facts).values, first)
