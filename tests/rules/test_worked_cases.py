import json
from functools import cache
from pathlib import Path

import pytest

from schluempfe import Board, Position, Rules

DATA = Path(__file__).parents[1] / "data"
EXAMPLES = [json.loads(line) for line in (DATA / "examples.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize("case", EXAMPLES, ids=lambda case: case["rule"])
def test_example(case):
    position = Position.parse(case["position"], Rules(**case["rules"]))
    found = {str(move): str(position.after(move)) for move in position.moves(case["roll"])}
    assert found == case["moves"]


@pytest.mark.parametrize("case", json.loads((DATA / "perft.json").read_bytes()))
def test_perft(case):
    rules = Rules(Board.load(case["board"]), **case["rules"])

    @cache
    def count(position, depth):
        moves = [move for roll in rules.rolls for move in position.moves(roll)]
        return len(moves) if depth == 1 else sum(count(position.after(m), depth - 1) for m in moves)

    start = Position.parse(case["position"], rules)
    assert [count(start, depth) for depth in range(1, 6)] == case["counts"]
