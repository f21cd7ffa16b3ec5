"""Keeps solved tables in memory and on disk. Both have a bound."""

import hashlib
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np

from schluempfe.bots.endgame.size import smurfs_solved
from schluempfe.bots.endgame.solver import solving
from schluempfe.bots.endgame.table import UNSOLVED, Endgame, blank_table
from schluempfe.bots.shelf import Shelf, Steps
from schluempfe.files import cache_folder, write_whole
from schluempfe.rules.ruleset import Rules

_MOST_BYTES_ON_DISK = 64 << 20


def getting_table(rules: Rules, players: int) -> Steps[Endgame]:
    if players > 2 or not smurfs_solved(rules):
        return UNSOLVED
    return (yield from _TABLES.getting(rules))


def _loading_or_solving(rules: Rules) -> Steps[Endgame]:
    table = blank_table(rules, smurfs_solved(rules))
    layout = rules.lookup.tobytes() + table.hands.tobytes() + table.starts.tobytes()
    path = cache_folder() / "endgames-2" / hashlib.sha256(layout).hexdigest()[:32]
    if not _load(path, table):
        if not (yield from solving(rules, table)):
            table.values[:] = np.nan
        _save(path, table)
    return UNSOLVED if np.isnan(table.values[0, 0]) else table


_TABLES = Shelf(_loading_or_solving, most=24)  # a table has at most about 3 MB


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4, "little")


def _load(path: Path, table: Endgame) -> bool:
    with suppress(OSError):
        content = path.read_bytes()
        if len(content) == table.values.nbytes + 4 and content[:4] == _checksum(content[4:]):
            table.values.ravel()[:] = np.frombuffer(content, np.float32, offset=4)
            with suppress(OSError):
                path.touch()
            return True
    return False


def _save(path: Path, table: Endgame) -> None:
    """Also deletes the tables that have been unused longest, those of older formats too."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        content = table.values.tobytes()
        write_whole(path, _checksum(content) + content)
        files = {file: file.stat() for file in cache_folder().glob("endgames-*/*")}
        room = _MOST_BYTES_ON_DISK
        for file in sorted(files, key=lambda file: -files[file].st_mtime_ns):
            room -= files[file].st_size
            if room < 0:
                file.unlink()
