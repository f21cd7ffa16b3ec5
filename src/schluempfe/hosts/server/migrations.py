"""The database's tables, and how an older database is brought up to date."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from schluempfe.language import Phrase, SchluempfeError

FILE_NAME = "games.sqlite"

# Script n takes a database from version n to n + 1. Append only.
MIGRATIONS = [
    """
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        board TEXT NOT NULL,    -- its name, for lists
        seating TEXT NOT NULL,  -- JSON: who sits where, and the table's settings
        start TEXT NOT NULL     -- the saved game that the actions continue
    );
    CREATE TABLE actions (
        game TEXT NOT NULL,
        number INTEGER NOT NULL,
        action TEXT NOT NULL,
        turns INTEGER NOT NULL,  -- this and the winner after the action, so lists replay nothing
        winner INTEGER,
        time INTEGER NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
    CREATE TABLE members (
        visitor TEXT NOT NULL,
        game TEXT NOT NULL,
        PRIMARY KEY (visitor, game)
    ) WITHOUT ROWID;
    CREATE INDEX members_by_game ON members (game);
    """,
    """
    CREATE TABLE boards (
        visitor TEXT NOT NULL,
        id TEXT NOT NULL,
        file TEXT NOT NULL,     -- the board file
        about TEXT NOT NULL,    -- JSON: its house rules and minutes, so lists play no games
        time INTEGER NOT NULL,  -- in microseconds
        PRIMARY KEY (visitor, id)
    ) WITHOUT ROWID;
    """,
    # The same tables, with saved games and actions that version 2 would take for damaged.
    "SELECT 1",
]


class DatabaseError(SchluempfeError):
    """The database cannot be used at all."""


def open_for_writing(folder: Path) -> sqlite3.Connection:
    """The one writing connection, to a database that is created or migrated as needed."""
    path = folder / FILE_NAME
    if not path.exists():
        path.touch(mode=0o600)  # it holds the keys to the seats
    with explained(path):
        connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            version = _version(connection, path)
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA fullfsync = ON")  # macOS needs this to reach the disk
            if steps := "".join(f"{script};" for script in MIGRATIONS[version:]):
                connection.executescript(
                    f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {len(MIGRATIONS)}; COMMIT;"
                )
        except BaseException:
            connection.close()
            raise
    return connection


def open_for_reading(folder: Path) -> sqlite3.Connection:
    path = folder / FILE_NAME
    with explained(path):
        uri = f"{path.resolve().as_uri()}?mode=ro"
        connection = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
        # Bytes that are no text then damage their own game, and not each list that it is on.
        connection.text_factory = lambda raw: raw.decode(errors="replace")
        _version(connection, path)
    return connection


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection]:
    """For a command. SQLite must be able to write beside a database, so a backup in a read-only
    folder is read from a copy.
    """
    with explained(folder / FILE_NAME), ExitStack() as stack:
        if not os.access(folder, os.W_OK):
            source, folder = folder, Path(stack.enter_context(TemporaryDirectory()))
            for path in source.glob(f"{FILE_NAME}*"):
                shutil.copyfile(path, folder / path.name)
        yield stack.enter_context(closing(open_for_reading(folder)))


def _version(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise DatabaseError(
            Phrase(
                "{path} was written by a newer schluempfe (database version {found}; this one "
                "reads up to {newest}). Please update schluempfe.",
                path=str(path),
                found=version,
                newest=len(MIGRATIONS),
            )
        )
    return version


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        phrase = Phrase("Cannot use {path}: {reason}.", path=str(path), reason=str(error))
        raise DatabaseError(phrase) from None
