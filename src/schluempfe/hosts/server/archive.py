"""Games in the database: the statements that write them, and how they are read back."""

import base64
import logging
import secrets
import sqlite3
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from schluempfe.hosts.server.match import Match
from schluempfe.hosts.server.refusal import Refusal, no_such_game
from schluempfe.hosts.server.seating import Seating
from schluempfe.hosts.server.store import Statement
from schluempfe.language import Phrase
from schluempfe.rules.game import Game

Read = Callable[[str, Sequence[object]], list[Any]]

log = logging.getLogger(__name__)


class Summary(NamedTuple):
    id: str
    board: str
    seating: Seating | None  # None if it is damaged
    turns: int
    winner: int | None
    updated: int


def new_id() -> str:
    """120 random bits, in letters that survive a chat message and a command line."""
    return base64.b32encode(secrets.token_bytes(15)).decode().lower()


def create(game_id: str, seating: Seating, game: Game, start: str) -> list[Statement]:
    row = (game_id, game.rules.board.name, seating.model_dump_json(), start)
    return [
        ("INSERT INTO games VALUES (?, ?, ?, ?)", row),
        append(game_id, 0, "start", game.turn_count, game.position.winner),
        *_join(game_id, seating),
    ]


def append(game_id: str, number: int, action: str, turns: int, winner: int | None) -> Statement:
    # A commit that reported failure may have reached the disk all the same, so replace.
    sql = "INSERT OR REPLACE INTO actions VALUES (?, ?, ?, ?, ?, ?)"
    return sql, (game_id, number, action, turns, winner, int(time.time()))


def reseat(game_id: str, seating: Seating) -> list[Statement]:
    return [
        ("UPDATE games SET seating = ? WHERE id = ?", (seating.model_dump_json(), game_id)),
        ("DELETE FROM members WHERE game = ?", (game_id,)),
        *_join(game_id, seating),
    ]


def _join(game_id: str, seating: Seating) -> list[Statement]:
    return [("INSERT INTO members VALUES (?, ?)", (each, game_id)) for each in seating.members]


def leave(game_id: str, visitor: str) -> Statement:
    return "DELETE FROM members WHERE visitor = ? AND game = ?", (visitor, game_id)


def delete(game_id: str) -> list[Statement]:
    places = (("games", "id"), ("actions", "game"), ("members", "game"))
    return [(f"DELETE FROM {table} WHERE {key} = ?", (game_id,)) for table, key in places]


def members(read: Read, game_id: str) -> set[str]:
    return {row[0] for row in read("SELECT visitor FROM members WHERE game = ?", (game_id,))}


def count(read: Read, visitor: str) -> int:
    return int(read("SELECT count(*) FROM members WHERE visitor = ?", (visitor,))[0][0])


def ids_beginning(read: Read, start: str) -> list[str]:
    """At most two."""
    sql = "SELECT id FROM games WHERE id BETWEEN ? AND ? LIMIT 2"
    return [row[0] for row in read(sql, (start, f"{start}~"))]


def load(read: Read, game_id: str) -> tuple[Seating, Match]:
    """Replay a game, checking every action."""
    try:
        rows = read("SELECT seating, start FROM games WHERE id = ?", (game_id,))
        actions = read(
            "SELECT number, action FROM actions WHERE game = ? AND number > 0 ORDER BY number",
            (game_id,),
        )
        if rows:
            return _replay(rows[0][0], rows[0][1], actions)
    except (ValueError, TypeError, sqlite3.DatabaseError) as error:
        # Neither the id nor the error's text: both could hold secrets.
        log.error(
            "The game that begins with %s is damaged (%s).", game_id[:6], type(error).__name__
        )
        raise Refusal("damaged", Phrase("This game is damaged and cannot be opened.")) from None
    raise no_such_game()


def _replay(stored: str, start: str, actions: list[tuple[int, str]]) -> tuple[Seating, Match]:
    seating = Seating.model_validate_json(stored)
    match = Match(Game.loads(start), seating.real_die)
    if len(seating.seats) != len(match.game.players):
        raise ValueError("The seats do not fit the game")
    match.seat(seating.players)
    for number, action in actions:
        match.apply(str(action))
        if number != match.number:
            raise ValueError("An action is missing")
    return seating, match


def summaries(read: Read, visitor: str | None, limit: int = -1, offset: int = 0) -> list[Summary]:
    """One visitor's games, or everyone's, the latest first."""
    own = "WHERE id IN (SELECT game FROM members WHERE visitor = ?)" if visitor else ""
    rows = read(
        f"""SELECT id, board, seating, turns, winner, time FROM games
        LEFT JOIN actions
            ON game = id AND number = (SELECT max(number) FROM actions WHERE game = id)
        {own} ORDER BY time DESC, games.rowid DESC LIMIT ? OFFSET ?""",
        (*filter(None, [visitor]), limit, offset),
    )
    return [_summary(*row) for row in rows]


def _summary(game_id: str, board: str, stored: str, turns: Any, winner: Any, when: Any) -> Summary:
    try:
        seating = Seating.model_validate_json(stored)
        if winner in (None, *range(len(seating.seats))):
            return Summary(game_id, str(board), seating, int(turns), winner, int(when))
    except (ValueError, TypeError):
        pass
    return Summary(game_id, str(board), None, 0, None, 0)
