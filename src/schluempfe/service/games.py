"""A visitor's games: start one, bring one in from a file or an earlier game, list and delete."""

from typing import Annotated, Any, Literal, TypedDict

from pydantic import BaseModel, Field

from schluempfe.bots.bot import BOT_TITLES, Bot
from schluempfe.language import Phrase
from schluempfe.rules.boards.board import Board
from schluempfe.rules.game import Game
from schluempfe.rules.house import complete
from schluempfe.rules.record import Colour, Player, Record, Settings, Speed
from schluempfe.rules.ruleset import Rules
from schluempfe.rules.story import board_title, name_of
from schluempfe.rules.validation import Name
from schluempfe.service.call import Call
from schluempfe.service.routing import Routes
from schluempfe.service.shipped import shipped_board
from schluempfe.tables import archive
from schluempfe.tables.journal import new_game
from schluempfe.tables.refusal import Refusal
from schluempfe.tables.seating import Seat, Seating
from schluempfe.tables.table import place_of
from schluempfe.tables.views.history import position_at

PAGE_OF_GAMES = 100

routes = Routes()


class NewSeat(BaseModel, strict=True, extra="forbid", defer_build=True):
    kind: Literal["person", "bot", "link"] = "person"
    name: Name = ""
    colour: Colour | None = None
    bot: str | None = None  # counts only at a bot's seat
    smurfs: int = 4


class NewTable(BaseModel, strict=True, extra="forbid", defer_build=True):
    seats: Annotated[list[NewSeat], Field(fail_fast=True)]
    board: str | dict[str, Any] = "classic"
    rules: dict[str, str] = {}
    real_die: bool = False
    hints: bool = True
    speed: Speed = "normal"


class Branching(BaseModel, strict=True, extra="forbid", defer_build=True):
    turn: Annotated[int, Field(ge=0)]  # how many turns stay played


class Created(TypedDict):
    id: str
    url: str


class ListedPlayer(TypedDict):
    name: str | Phrase
    colour: Colour | None
    bot: str | None


class Listed(Created):
    board: Phrase
    players: list[ListedPlayer]
    turns: int
    winner: int | None
    updated: int  # Unix seconds
    damaged: bool


class Games(TypedDict):
    games: list[Listed]
    more: bool


@routes.add("POST tables", 201)
async def start_game(call: Call, body: NewTable) -> Created:
    await call.lobby.check_may_create(call.visitor, call.caller.address)
    game = await call.draw(wished_for, body)
    seats = tuple(
        Seat(player=player, holder=call.visitor if seat.kind == "person" else None)
        for player, seat in zip(game.players, body.seats, strict=True)
    )
    return await _create(call, _seating(seats, game, call.visitor), game)


def wished_for(wish: NewTable) -> Game:
    board = shipped_board(wish.board) if isinstance(wish.board, str) else Board(**wish.board)
    players = [
        Player(
            name=seat.name,
            colour=seat.colour,
            bot=Bot(seat.bot or "greedy").name if seat.kind == "bot" else None,
        )
        for seat in wish.seats
    ]
    settings = Settings(real_die=wish.real_die, hints=wish.hints, speed=wish.speed)
    smurfs = [seat.smurfs for seat in wish.seats]
    return new_game(players, Rules(board, **complete(wish.rules)), smurfs, settings, [])


@routes.add("POST games", 201)
async def import_game(
    call: Call, body: bytes, speed: Speed | None = None, real_die: bool | None = None
) -> Created:
    """The game is played as its file says, unless the parameters say otherwise."""
    await call.lobby.check_may_create(call.visitor, call.caller.address, len(body))
    game = await call.draw(loaded, body, call.shared.limits.turns)
    wishes = {"speed": speed, "real_die": real_die}
    game.settings = game.settings.replace(**{k: v for k, v in wishes.items() if v is not None})
    return await _create(call, own_seating(game, call.visitor), game)


def loaded(file: bytes, most: int) -> Game:
    record = Record.parse(file)
    if len(record.turns) + len(record.seen) > most:
        raise Refusal("limit", Phrase("A game has at most {most} turns.", most=most), 413)
    return Game.loads(file)


@routes.add("POST tables/{id}/branch", 201)
async def play_on(call: Call, id: str, body: Branching) -> Created:
    """A new game on the caller's screen, from a position of this one, with new dice."""
    await call.lobby.check_may_create(call.visitor, call.caller.address)
    old = (await call.table(id)).game
    game = Game.from_position(position_at(old, body.turn), old.players, settings=old.settings)
    return await _create(call, own_seating(game, call.visitor), game)


def own_seating(game: Game, visitor: str) -> Seating:
    """The visitor takes every seat that is not a built-in bot's. No other bot is ever run."""
    seats = tuple(
        Seat(player=each)
        if each.bot in BOT_TITLES
        else Seat(player=each.replace(name=each.name or each.bot or "", bot=None), holder=visitor)
        for each in game.players
    )
    return _seating(seats, game, visitor)


def _seating(seats: tuple[Seat, ...], game: Game, host: str) -> Seating:
    return Seating(seats=seats, host=host, **game.settings.model_dump())


async def _create(call: Call, seating: Seating, game: Game) -> Created:
    table_id = await call.lobby.create(seating, game)
    return {"id": table_id, "url": place_of(table_id)}


@routes.add("GET games")
async def list_games(call: Call, offset: Annotated[int, Field(ge=0, le=10**9)] = 0) -> Games:
    found = await call.shared.store.games(call.visitor, PAGE_OF_GAMES + 1, offset)
    games = [_listed(archive.summary(each)) for each in found[:PAGE_OF_GAMES]]
    return {"games": games, "more": len(found) > PAGE_OF_GAMES}


def _listed(game: archive.Summary) -> Listed:
    return {
        "id": game.id,
        "url": place_of(game.id),
        "board": board_title(game.board),
        "players": [
            {"name": name_of(player), "colour": player.colour, "bot": player.bot}
            for player in (game.seating.players if game.seating else ())
        ],
        "turns": game.turns,
        "winner": game.winner,
        "updated": game.updated,
        "damaged": game.seating is None,
    }


@routes.add("DELETE tables/{id}", for_guests=True)
async def delete_game(call: Call, id: str) -> None:
    await call.lobby.leave(id, call.visitor)
