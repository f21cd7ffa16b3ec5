"""Games over HTTP: start, list, read, import, export and delete."""

import asyncio
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from schluempfe.hosts.server import archive, autoplay, setup, views
from schluempfe.hosts.server.seating import Speed
from schluempfe.hosts.server.web import Services, TableAt, Visitor, json_response
from schluempfe.rules.story import board_title, name_of

PAGE_OF_GAMES, PAGE_OF_TURNS = 100, 200

router = APIRouter(prefix="/api")


def _created(table_id: str) -> Response:
    return json_response({"id": table_id, "url": f"/t/{table_id}"}, 201)


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


@router.post("/tables")
async def start_game(request: Request, lobby: Services, visitor: Visitor) -> Response:
    lobby.check_may_create(visitor, _address(request))
    seating, game = await asyncio.to_thread(setup.from_setup, await request.body(), visitor)
    return _created(await lobby.create(seating, game))


@router.post("/games")
async def import_game(
    request: Request,
    lobby: Services,
    visitor: Visitor,
    speed: Speed = "normal",
    real_die: bool = False,
) -> Response:
    body = await request.body()
    lobby.check_may_create(visitor, _address(request), len(body))
    seating, game = await asyncio.to_thread(setup.from_saved_game, body, visitor, speed, real_die)
    return _created(await lobby.create(seating, game))


@router.get("/games")
def list_games(
    lobby: Services, visitor: Visitor, offset: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> Response:
    found = archive.summaries(lobby.store.read, visitor, PAGE_OF_GAMES + 1, offset)
    games = [
        {
            "id": game.id,
            "url": f"/t/{game.id}",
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
        for game in found[:PAGE_OF_GAMES]
    ]
    return json_response({"games": games, "more": len(found) > PAGE_OF_GAMES})


@router.delete("/tables/{table_id}")
async def delete_game(table_id: str, lobby: Services, visitor: Visitor) -> Response:
    if table := await lobby.leave(table_id, visitor):
        autoplay.wake(table, lobby.worker)
    return Response(status_code=204)


@router.get("/tables/{table_id}")
async def read_table(request: Request, table: TableAt, visitor: Visitor) -> Response:
    seats = table.view(visitor, request.headers["host"].lower())
    return json_response({"table": seats, "state": views.state_view(table.match)})


@router.get("/tables/{table_id}/turns")
async def read_turns(
    table: TableAt, start: int = 0, count: Annotated[int, Query(ge=0)] = PAGE_OF_TURNS
) -> Response:
    game, count = table.match.snapshot(), min(count, PAGE_OF_TURNS)
    return json_response(await asyncio.to_thread(views.turns_view, game, start, count))


@router.get("/tables/{table_id}/dice")
async def read_dice(table: TableAt) -> Response:
    return json_response(await asyncio.to_thread(views.dice_view, table.match.snapshot()))


@router.get("/tables/{table_id}/export")
async def export_game(table: TableAt) -> Response:
    text = await asyncio.to_thread(table.match.snapshot().dumps)
    name = f"schluempfe-{date.today()}.json"  # not the id: it would open the table
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=headers, media_type="application/json")
