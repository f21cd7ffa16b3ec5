"""Each game's record, against the saved game as the rules tell it."""

import json
import tempfile
import tracemalloc
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from schluempfe import Bot, Game, Rules, simulate
from schluempfe.rules.events import effect
from schluempfe.study.records import blank_records, csv_pieces
from tests.command import run
from tests.strategies import rule_sets


def frame(*arguments, **named):
    return pd.DataFrame(simulate(*arguments, records=True, **named).records)


def told(game):
    winner = game.position.winner
    row = Counter(first=game.first, turns=game.turn_count, winner=-1 if winner is None else winner)
    for position, roll, move in game.turns:
        did, mover = effect(position, roll, move), position.mover
        for seat, count in enumerate(did.blackened):
            row[f"{'stings' if did.stung else 'infections'}_{seat}"] += count
        row[f"cures_{mover}"] += did.cured
        row[f"passes_{mover}"] += move.is_pass
        row[f"laps_{mover}"] += not move.is_pass and did.route.kind == "lap"
    return row


@settings(max_examples=8)
@given(rule_sets(longest=4), st.integers(2, 4), st.integers(1, 2))
@example(Rules(), 4, 4)
@example(Rules("short", lap="free"), 3, 2)
def test_a_record_tells_what_happened_in_the_saved_game(rules, players, smurfs):
    with tempfile.TemporaryDirectory() as folder:
        table = frame(["random"] * players, 3, rules, seed=1, smurfs=smurfs, save=folder)
        for row in table.to_dict("records"):
            game = Game.load(Path(folder, f"game-{row.pop('game'):06}.json"))
            assert +Counter(row) == +told(game)
            assert game.start.still_out == (smurfs,) * players
    assert table.equals(frame(["random"] * players, 3, rules, seed=1, smurfs=smurfs))


@pytest.mark.parametrize("name", ["random", "gentle", "casual", "greedy"])
def test_the_records_are_the_same_however_the_games_are_played(name):
    twin = name if name == "random" else Bot(name).choose
    table = frame([name, "random", "random"], 300, "short", seed=2)
    assert table.equals(frame([name, "random", "random"], 300, "short", seed=2, jobs=3))
    with ThreadPoolExecutor(2) as pool:
        assert table[:9].equals(frame([twin, "random", "random"], 9, "short", 2, executor=pool))


def test_the_summary_is_that_of_the_records():
    result = simulate("casual,gentle", 2000, seed=1, records=True)
    table, (low, high) = pd.DataFrame(result.records), result.turns_interval
    assert [(table.winner == seat).sum() for seat in (0, 1)] == result.wins
    assert table.turns.mean() == pytest.approx(result.mean_turns)
    assert high - low == pytest.approx(2 * 1.961 * table.turns.sem(), rel=1e-3)
    assert simulate("casual,gentle", 2000, seed=1).records is None


def test_records_need_memory_for_their_columns_only():
    simulate("random,random", 2, "short", smurfs=1, records=True)
    tracemalloc.start()
    records = simulate("random,random", 1_000_000, "short", smurfs=1, records=True).records
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1.4 * sum(column.nbytes for column in records.values())


def test_the_csv_spells_the_extreme_numbers():
    records = blank_records(2, 2)
    for column in records.values():
        column[:] = -1, 10_000
    records["game"][:] = 1, 10**7
    _, *lines = b"".join(csv_pieces(records)).decode().splitlines()
    assert lines == ["1" + ",-1" * 13, "10000000" + ",10000" * 13]


def test_the_command_writes_the_records(tmp_path):
    words = "simulate --players random,random --games 25000 --seed 1 --smurfs 1,2 --json --csv"
    result = json.loads(run(*words.split(), tmp_path / "games.csv").stdout)
    assert result["smurfs"] == [1, 2] and "records" not in result
    written = pd.read_csv(tmp_path / "games.csv", dtype="int32")
    assert written.equals(frame("random,random", 25_000, seed=1, smurfs=(1, 2)))
    refused = run(*words.split(), tmp_path / "nowhere" / "games.csv")
    assert refused.returncode and "folder is missing" in refused.stderr
