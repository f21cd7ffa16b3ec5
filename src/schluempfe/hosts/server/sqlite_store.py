"""SQLite with one writer. Writes that arrive together share a transaction and its sync to disk."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from schluempfe.hosts.server import statements
from schluempfe.hosts.server.migrations import open_for_reading, open_for_writing
from schluempfe.language import Phrase
from schluempfe.tables.refusal import Refusal
from schluempfe.tables.store import Change, ListedGame, OwnBoard, StoredGame

Job = Sequence[Change]

log = logging.getLogger(__name__)


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._writer = open_for_writing(folder)
        self._folder = folder
        # Threads that shared a connection would also share the oldest open read's snapshot.
        self._readers: dict[int, sqlite3.Connection] = {}
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[Job, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def read(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        thread = threading.get_ident()
        if thread not in self._readers:
            self._readers[thread] = open_for_reading(self._folder)
        try:
            return self._readers[thread].execute(sql, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            log.error("Could not read: %s", error)
            raise _damaged(error) from None

    async def game(self, game_id: str) -> StoredGame | None:
        return await asyncio.to_thread(statements.game, self.read, game_id)

    async def members(self, game_id: str) -> frozenset[str]:
        return statements.members(self.read, game_id)

    async def count(self, visitor: str) -> int:
        return statements.count(self.read, visitor)

    async def games(self, visitor: str, limit: int, offset: int = 0) -> list[ListedGame]:
        return await asyncio.to_thread(statements.games, self.read, visitor, limit, offset)

    async def boards(self, visitor: str) -> list[OwnBoard]:
        return await asyncio.to_thread(statements.boards, self.read, visitor)

    async def write(self, *changes: Change) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((changes, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await done

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            jobs = [job for job, _ in batch]
            errors = await loop.run_in_executor(self._thread, self._commit, jobs)
            for (_, done), error in zip(batch, errors, strict=True):
                if done.cancelled():
                    continue
                if error:
                    done.set_exception(_not_saved(error))
                else:
                    done.set_result(None)
        self._flushing = None

    def _commit(self, jobs: list[Job]) -> list[Exception | None]:
        try:
            steps = [step for job in jobs for each in job for step in statements.statements(each)]
            with self._writer:
                # One statement is its own transaction, and each call has to win back the GIL.
                if len(steps) > 1:
                    self._writer.execute("BEGIN IMMEDIATE")
                for step in steps:
                    self._writer.execute(*step)
        except Exception as error:
            locked = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            if len(jobs) == 1 or locked:
                log.error("Could not save: %s", error)
                return [error] * len(jobs)
            # One bad write must not fail its neighbours.
            return [self._commit([job])[0] for job in jobs]
        return [None] * len(jobs)

    def close(self) -> None:
        self._thread.shutdown()
        for reader in self._readers.values():
            reader.close()
        self._writer.close()


def _damaged(error: Exception) -> Refusal:
    phrase = Phrase(
        "The file that holds the games is damaged ({reason}). "
        "Stop the game, and put a backup in its place.",
        reason=str(error),
    )
    return Refusal("damaged", phrase)


def _not_saved(error: Exception) -> Refusal:
    if getattr(error, "sqlite_errorcode", None) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return _damaged(error)
    return Refusal(
        "disk",
        Phrase(
            "That could not be saved, so nothing has changed. "
            "The disk may be full or read-only ({reason}).",
            reason=str(error),
        ),
    )
