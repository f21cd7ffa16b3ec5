"""Keeps tables, solved or half solved, in memory and on disk. Both have a bound."""

import hashlib
import math
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Lock

import numpy as np

from schluempfe.bots.endgame.size import smurfs_solved
from schluempfe.bots.endgame.solver import solving
from schluempfe.bots.endgame.table import UNSOLVED, Endgame, blank_table
from schluempfe.files import cache_folder, write_whole
from schluempfe.rules.ruleset import Rules

_ABANDONED = 30  # seconds without work on a table


class _Job:
    def __init__(self, rules: Rules, most_bytes: int) -> None:
        self.rules, self.most_bytes = rules, most_bytes
        self.lock, self.asked = Lock(), time.monotonic()
        self.result: Endgame | None = None
        self.steps = self.in_steps()

    def in_steps(self) -> Iterator[None]:
        table = blank_table(self.rules, smurfs_solved(self.rules))
        layout = self.rules.lookup.tobytes() + table.hands.tobytes() + table.starts.tobytes()
        path = cache_folder() / "endgames-2" / hashlib.sha256(layout).hexdigest()[:32]
        if not _load(path, table):
            if not (yield from solving(self.rules, table)):
                table.values[:] = np.nan
            _save(path, table, self.most_bytes)
        self.result = UNSOLVED if np.isnan(table.values[0, 0]) else table


class Shelf:
    """A table has at most about 3 MB."""

    def __init__(self, most_tables: int = 24, most_bytes_on_disk: int = 64 << 20) -> None:
        self._most_tables, self._most_bytes = most_tables, most_bytes_on_disk
        self._jobs: dict[Rules, _Job] = {}  # in the order in which they began
        self._lock = Lock()

    def table(self, rules: Rules) -> Endgame:
        """Solved now, if need be."""
        return self.work_on(rules, math.inf) or UNSOLVED

    def work_on(self, rules: Rules, seconds: float) -> Endgame | None:
        """The table, if it is ready after so much work. Threads share the work on one table."""
        if not smurfs_solved(rules):
            return UNSOLVED
        job, end = self._job(rules), time.monotonic() + seconds
        while job.result is None:
            with job.lock:
                try:
                    next(job.steps, None)
                except BaseException:  # after Ctrl-C, say, the steps cannot go on
                    job.steps = job.in_steps()
                    raise
            if time.monotonic() > end:
                break
        return job.result

    def _job(self, rules: Rules) -> _Job:
        with self._lock:
            if rules not in self._jobs:
                if len(self._jobs) >= self._most_tables:
                    del self._jobs[self._least_wanted().rules]
                self._jobs[rules] = _Job(rules, self._most_bytes)
            self._jobs[rules].asked = time.monotonic()
            return self._jobs[rules]

    def _least_wanted(self) -> _Job:
        """If all are being solved, the newest gives way, so that the others get done."""
        jobs, long_ago = list(self._jobs.values()), time.monotonic() - _ABANDONED
        idle = [job for job in jobs if job.result or job.asked < long_ago]
        return min(idle, key=lambda job: job.asked, default=jobs[-1])


SHELF = Shelf()  # the process's own, for everyone who judges positions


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


def _save(path: Path, table: Endgame, most_bytes: int) -> None:
    """Also deletes the tables that have been unused longest, those of older formats too."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        content = table.values.tobytes()
        write_whole(path, _checksum(content) + content)
        files = {file: file.stat() for file in cache_folder().glob("endgames-*/*")}
        for file in sorted(files, key=lambda file: -files[file].st_mtime_ns):
            most_bytes -= files[file].st_size
            if most_bytes < 0:
                file.unlink()
