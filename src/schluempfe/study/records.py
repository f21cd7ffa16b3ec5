"""A record of each game, as columns of numbers."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from schluempfe.bots.playout import Integers
from schluempfe.rules.kernel import MAX_TURNS, NO_WINNER
from schluempfe.study.counts import NAMES, SEAT_BITS
from schluempfe.study.one_by_one import TURNS, WINNER

Records = dict[str, NDArray[np.int32]]

_CSV_ROWS = 10_000  # written at a time


def blank_records(games: int, players: int) -> Records:
    by_player = [f"{name}_{seat}" for seat in range(players) for name in NAMES]
    names = ["game", "first", "winner", "turns", *by_player]
    return {name: np.empty(games, np.int32) for name in names}


def enter(records: Records, players: int, first: int, results: Integers, counted: Integers) -> None:
    """Fill in the games that are numbered from `first`."""
    rows, numbers = slice(first, first + len(results)), np.arange(first, first + len(results))
    records["game"][rows] = numbers + 1  # as in the names of saved games
    records["first"][rows] = numbers % players
    records["winner"][rows], records["turns"][rows] = results[:, WINNER], results[:, TURNS]
    for name, packed in zip(NAMES, counted.T, strict=True):
        for seat in range(players):
            records[f"{name}_{seat}"][rows] = packed >> SEAT_BITS * seat & (1 << SEAT_BITS) - 1


def csv_pieces(records: Records) -> Iterator[bytes]:
    """The file, piece by piece. It holds no name, so a spreadsheet finds no formula in it."""
    yield ",".join(records).encode() + b"\n"
    # Looking each cell's text up is ten times as fast as the csv module.
    cells = np.array([f",{number}" for number in (*range(MAX_TURNS + 1), NO_WINNER)], "S8")
    numbers, *columns = records.values()
    for first in range(0, len(numbers), _CSV_ROWS):
        rows = slice(first, first + _CSV_ROWS)
        lines = np.full((len(numbers[rows]), len(records) + 1), b"\n", cells.dtype)
        lines[:, 0] = numbers[rows]
        for place, column in enumerate(columns, start=1):
            lines[:, place] = cells[column[rows]]
        yield lines.tobytes().translate(None, b"\0")
