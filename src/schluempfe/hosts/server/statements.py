"""The store's changes and questions in SQL."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, assert_never

from schluempfe.tables import store
from schluempfe.tables.store import Change, ListedGame, OwnBoard, StoredGame

Statement = tuple[str, Sequence[object]]
Read = Callable[[str, Sequence[object]], list[Any]]


def statements(change: Change) -> Iterator[Statement]:
    match change:
        case store.AddAction():
            yield "INSERT OR REPLACE INTO actions VALUES (?, ?, ?, ?, ?, ?)", change
        case store.AddGame():
            yield "INSERT INTO games VALUES (?, ?, ?, ?)", change
        case store.SetSeating(game, seating):
            yield "UPDATE games SET seating = ? WHERE id = ?", (seating, game)
        case store.SetMembers(game, visitors):
            yield "DELETE FROM members WHERE game = ?", (game,)
            for visitor in visitors:
                yield "INSERT INTO members VALUES (?, ?)", (visitor, game)
        case store.DeleteGame():
            for table, key in (("games", "id"), ("actions", "game"), ("members", "game")):
                yield f"DELETE FROM {table} WHERE {key} = ?", change
        case store.OwnBoard():
            yield "INSERT OR REPLACE INTO boards VALUES (?, ?, ?, ?, ?)", change
        case store.DeleteBoard():
            yield "DELETE FROM boards WHERE visitor = ? AND id = ?", change
        case _:
            assert_never(change)


def game(read: Read, game_id: str) -> StoredGame | None:
    rows = read("SELECT seating, start FROM games WHERE id = ?", (game_id,))
    sql = "SELECT number, action FROM actions WHERE game = ? AND number > 0 ORDER BY number"
    return StoredGame(rows[0][0], rows[0][1], read(sql, (game_id,))) if rows else None


def members(read: Read, game_id: str) -> frozenset[str]:
    return frozenset(
        row[0] for row in read("SELECT visitor FROM members WHERE game = ?", (game_id,))
    )


def count(read: Read, visitor: str) -> int:
    return int(read("SELECT count(*) FROM members WHERE visitor = ?", (visitor,))[0][0])


def games(read: Read, visitor: str | None, limit: int = -1, offset: int = 0) -> list[ListedGame]:
    """One visitor's games, or everyone's."""
    own = "" if visitor is None else "WHERE id IN (SELECT game FROM members WHERE visitor = ?)"
    rows = read(
        f"""SELECT id, board, seating, turns, winner, time FROM games
        LEFT JOIN actions
            ON game = id AND number = (SELECT max(number) FROM actions WHERE game = id)
        {own} ORDER BY time DESC, games.rowid DESC LIMIT ? OFFSET ?""",
        (*([] if visitor is None else [visitor]), limit, offset),
    )
    return [ListedGame(*row) for row in rows]


def boards(read: Read, visitor: str) -> list[OwnBoard]:
    sql = "SELECT visitor, id, file, about, time FROM boards WHERE visitor = ? ORDER BY time DESC"
    return [OwnBoard(*row) for row in read(sql, (visitor,))]


def ids_beginning(read: Read, start: str) -> list[str]:
    """At most two."""
    sql = "SELECT id FROM games WHERE id BETWEEN ? AND ? LIMIT 2"
    return [row[0] for row in read(sql, (start, f"{start}~"))]
