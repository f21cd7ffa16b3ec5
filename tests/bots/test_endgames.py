import os
import random
from contextlib import suppress
from itertools import islice, product

import numpy as np
import pytest

from schluempfe import Board, Bot, Game, Position, Rules
from schluempfe.bots import array_cache, bot, judge
from schluempfe.bots.endgame import size, storage
from schluempfe.bots.endgame.solver import solving
from schluempfe.bots.endgame.table import blank_table, row_of
from schluempfe.bots.shelf import finished
from schluempfe.rules.kernel import VILLAGE
from schluempfe.rules.notation import NotationError, Smurf

TINY = Board(
    die=(1, 2, 2, 3), opening=1, right=1, left=2, main=4, back=1, papa=(7,), river=(5,), fly=6
)
HOME = [Smurf(VILLAGE)] * 3


def solve(rules, smurfs):
    table = blank_table(rules, smurfs)
    list(solving(rules, table))
    return table


def legal_positions(rules, smurfs, every=1):
    fields = range(rules.board.size + 1)
    pieces = [Smurf(field, black) for field in fields for black in (False, True)]
    for fly, *left in islice(product(fields, *[pieces] * smurfs), 0, None, every):
        with suppress(NotationError):
            hands = left[: smurfs // 2], left[smurfs // 2 :]
            yield Position.of([[*hand, *HOME][:4] for hand in hands], fly, 0, rules)


def by_one_more_turn(position, value):
    """The mover's chance, from the values of the positions after each move."""
    return sum(
        chance * max(1 if after.winner is not None else 1 - value(after) for after in afters)
        for roll, chance in position.rules.rolls.items()
        if (afters := [position.after(move) for move in position.moves(roll)])
    )


@pytest.mark.parametrize("house", [{}, {"lap": "free", "cure": "pass", "fork": "landing"}])
@pytest.mark.parametrize("smurfs", [2, 3, 4])
def test_every_solved_value_follows_from_the_next_turn(house, smurfs):
    rules = Rules(TINY, **house)
    solved = solve(rules, smurfs)

    def value(position):
        row = row_of(solved, position.state)
        assert row >= 0
        return float(solved.values[row, position.fly])

    for position in legal_positions(rules, smurfs, {2: 1, 3: 23, 4: 397}[smurfs]):
        for each in (position, position.after(position.moves(1)[0])):
            if each.winner is None:
                assert value(each) == pytest.approx(by_one_more_turn(each, value), abs=1e-6)


def test_the_count_of_positions():
    assert size.position_count(Rules(TINY)) == len(list(legal_positions(Rules(TINY), 2)))


def test_a_smaller_board_is_solved_for_more_smurfs():
    boards = [TINY, TINY.replace(main=10), Board.load("short"), Board.load("classic")]
    assert [size.smurfs_solved(Rules(board)) for board in boards] == [4, 3, 2, 2]
    assert judge.is_exact(Position.start(2, TINY, smurfs=2))
    assert not judge.is_exact(Position.start(2, TINY, smurfs=(1, 3)))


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
    assert size.position_count(large) > size.MOST_POSITIONS
    assert not judge.is_exact(Position.parse("5,V,V,V/6,V,V,V 20 1", large))
    assert not judge.is_exact(Position.parse("5,V,V,V/6,7,V,V 20 1"))
    assert not judge.is_exact(Position.parse("5,V,V,V/6,V,V,V/7,V,V,V 20 1"))


@pytest.fixture
def fresh(tmp_path, monkeypatch):
    """An empty shelf in place of the process's own, and the folder of its files."""
    monkeypatch.setattr(array_cache, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(storage._TABLES, "_jobs", {})
    return tmp_path / "endgames-2"


def as_a_new_process_gets_it(rules):
    storage._TABLES._jobs.clear()
    return finished(storage.getting_table(rules, 2)).values


def test_a_kept_damaged_or_unwritable_cache_gives_the_same_table(fresh, monkeypatch):
    rules = Rules(TINY)
    first = as_a_new_process_gets_it(rules)
    assert np.array_equal(as_a_new_process_gets_it(rules), first)
    [kept] = fresh.iterdir()
    whole = kept.read_bytes()
    for damaged in (b"", whole[:-99], b"not a table", whole[:500] + bytes(512) + whole[1012:]):
        kept.write_bytes(damaged)
        assert np.array_equal(as_a_new_process_gets_it(rules), first)
        assert kept.read_bytes() == whole
    monkeypatch.setattr(array_cache, "cache_folder", lambda: kept)
    assert np.array_equal(as_a_new_process_gets_it(rules), first)


def test_a_position_that_does_not_need_the_table_solves_none_and_is_judged_the_same(fresh):
    rules, asked = Rules("short"), []
    for seed in range(12):
        game, player = (
            Game(2, rules, seed, smurfs=(4 - seed % 3, 4 - seed % 4)),
            Bot("random", seed),
        )
        while game.position.winner is None:
            asked.append(game.position)
            game.play(player.choose(game.position, game.roll()))
    asked = [position for position in asked if not size.within_reach(rules, position.state, 3)]
    assert len(asked) > 50
    bot.warm_up(rules, 2)
    for position in [*asked, Position.start(3, rules, smurfs=1)]:
        finished(judge.getting_ready(position))
    without = judge.turn_chances(asked)
    assert not any(map(judge.is_exact, asked))
    assert not fresh.exists()
    endgame = Position.start(2, rules, smurfs=1)
    assert len(list(judge.getting_ready(endgame))) > 10
    assert fresh.exists()
    assert judge.turn_chances([*asked, endgame])[:-1] == without


def test_the_files_unused_longest_go_first(fresh, monkeypatch):
    as_a_new_process_gets_it(Rules(TINY))
    [first] = fresh.iterdir()
    older = fresh.parent / "endgames-1" / "table.npz"
    older.parent.mkdir()
    older.write_bytes(first.read_bytes())
    os.utime(older, (0, 0))
    monkeypatch.setattr(array_cache, "_MOST_BYTES", 2 * first.stat().st_size)
    as_a_new_process_gets_it(Rules(TINY, lap="free"))
    assert not older.exists()
    assert len(list(fresh.iterdir())) == 2
