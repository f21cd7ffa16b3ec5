"""Keeps solved tables in memory and on disk. Both have a bound."""

import numpy as np

from schluempfe.bots import array_cache
from schluempfe.bots.endgame.size import smurfs_solved
from schluempfe.bots.endgame.solver import solving
from schluempfe.bots.endgame.table import UNSOLVED, Endgame, blank_table
from schluempfe.bots.shelf import Shelf, Steps
from schluempfe.rules.ruleset import Rules


def getting_table(rules: Rules, players: int) -> Steps[Endgame]:
    if players > 2 or not smurfs_solved(rules):
        return UNSOLVED
    return (yield from _TABLES.getting(rules))


def _loading_or_solving(rules: Rules) -> Steps[Endgame]:
    table = blank_table(rules, smurfs_solved(rules))
    layout = (rules.lookup.tobytes(), table.hands.tobytes(), table.starts.tobytes())
    path = array_cache.cache_file("endgames", 2, *layout)
    if not array_cache.load(path, table.values):
        if not (yield from solving(rules, table)):
            table.values[:] = np.nan
        array_cache.save(path, table.values)
    return UNSOLVED if np.isnan(table.values[0, 0]) else table


_TABLES = Shelf(_loading_or_solving, most=24)  # a table has at most about 3 MB
