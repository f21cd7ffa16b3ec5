"""A new table: from the set-up screen, or from a saved game."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from schluempfe.bots.bot import BOT_TITLES, Bot
from schluempfe.hosts.server import limits
from schluempfe.hosts.server.lobby import new_game
from schluempfe.hosts.server.refusal import Refusal
from schluempfe.hosts.server.seating import Seat, Seating, Speed
from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.rules.boards.board import SHIPPED, Board
from schluempfe.rules.game import Game
from schluempfe.rules.house import complete
from schluempfe.rules.record import Colour, Player, Record
from schluempfe.rules.ruleset import Rules
from schluempfe.rules.validation import Name, explain

MAX_SETUP_BYTES = 32 * 1024


class NewSeat(BaseModel, strict=True, extra="forbid"):
    kind: Literal["person", "bot", "link"] = "person"
    name: Name = ""
    colour: Colour | None = None
    bot: str | None = None  # counts only at a bot's seat


class NewTable(BaseModel, strict=True, extra="forbid"):
    seats: Annotated[list[NewSeat], Field(fail_fast=True)]
    board: str | dict[str, Any] = "classic"
    rules: dict[str, str] = {}
    real_die: bool = False
    hints: bool = True
    speed: Speed = "normal"


@cache
def _shipped(name: str) -> Board:
    """By name only: `Board.load` would also take a path on the server."""
    if name not in SHIPPED:
        raise Refusal("missing", Phrase("There is no board {name} here.", name=quoted(name)))
    return Board.load(name)


def shipped_rules(name: str, house: Mapping[str, str] | None = None) -> Rules:
    return Rules(_shipped(name), **house or {})


def from_setup(body: bytes, host: str) -> tuple[Seating, Game]:
    if len(body) > MAX_SETUP_BYTES:
        raise Refusal("limit", Phrase("This set-up is too large."), 413)
    try:
        wish = NewTable.model_validate_json(body)
    except ValidationError as error:
        if not error.errors()[0]["loc"]:
            raise SchluempfeError(Phrase("The server does not know this message.")) from None
        raise SchluempfeError(explain(error, list(NewTable.model_fields))[1]) from None
    board = _shipped(wish.board) if isinstance(wish.board, str) else Board(**wish.board)
    players = [
        Player(
            name=seat.name,
            colour=seat.colour,
            bot=Bot(seat.bot or "greedy").name if seat.kind == "bot" else None,
        )
        for seat in wish.seats
    ]
    game = new_game(players, Rules(board, **complete(wish.rules)), wish.real_die)
    seats = tuple(
        Seat(player=player, holder=host if seat.kind == "person" else None)
        for player, seat in zip(game.players, wish.seats, strict=True)
    )
    settings = wish.model_dump(include={"real_die", "hints", "speed"})
    return Seating(seats=seats, host=host, **settings), game


def from_saved_game(body: bytes, host: str, speed: Speed, real_die: bool) -> tuple[Seating, Game]:
    """The importer takes every seat that is not a built-in bot's. No other bot is ever run."""
    record = Record.parse(body)
    if len(record.turns) + len(record.seen) > limits.TURNS:
        raise Refusal("limit", Phrase("A game has at most {most} turns.", most=limits.TURNS), 413)
    game = Game.loads(body)
    seats = tuple(
        Seat(player=player)
        if player.bot in BOT_TITLES
        else Seat(
            player=Player(name=player.name or player.bot or "", colour=player.colour), holder=host
        )
        for player in game.players
    )
    return Seating(seats=seats, host=host, speed=speed, real_die=real_die), game
