"""A table in the store: the changes that write it, and how it is read back."""

import base64
import logging
import secrets
import time
from typing import NamedTuple

from schluempfe.language import Phrase
from schluempfe.rules.game import Game
from schluempfe.tables.journal import Journal
from schluempfe.tables.refusal import Refusal, no_such_game
from schluempfe.tables.seating import Seating
from schluempfe.tables.store import (
    AddAction,
    AddGame,
    Change,
    ListedGame,
    SetMembers,
    SetSeating,
    StoredGame,
)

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


def creation(game_id: str, seating: Seating, game: Game, start: str) -> list[Change]:
    return [
        AddGame(game_id, game.rules.board.name, seating.model_dump_json(), start),
        step(game_id, 0, "start", game.turn_count, game.position.winner),
        SetMembers(game_id, seating.members),
    ]


def step(game_id: str, number: int, action: str, turns: int, winner: int | None) -> Change:
    return AddAction(game_id, number, action, turns, winner, int(time.time()))


def reseating(game_id: str, seating: Seating) -> list[Change]:
    return [SetSeating(game_id, seating.model_dump_json()), SetMembers(game_id, seating.members)]


def replay(game_id: str, stored: StoredGame | None) -> tuple[Seating, Journal]:
    """Checks every action."""
    if stored is None:
        raise no_such_game()
    try:
        seating = Seating.model_validate_json(stored.seating)
        journal = Journal(Game.loads(stored.start), seating)
        for number, action in stored.actions:
            journal.apply(str(action))
            if number != journal.number:
                raise ValueError("An action is missing")
    except (ValueError, TypeError) as error:
        # Neither the id nor the error's text: both could hold secrets.
        kind = type(error).__name__
        log.error("The game that begins with %s is damaged (%s).", game_id[:6], kind)
        raise Refusal("damaged", Phrase("This game is damaged and cannot be opened.")) from None
    return seating, journal


def summary(game: ListedGame) -> Summary:
    try:
        seating = Seating.model_validate_json(game.seating)
        if game.winner in (None, *range(len(seating.seats))):
            turns, when = int(game.turns), int(game.time)
            return Summary(game.id, str(game.board), seating, turns, game.winner, when)
    except ValueError, TypeError:
        pass
    return Summary(game.id, str(game.board), None, 0, None, 0)
