"""Reading one table, and taking over a seat at it."""

from copy import copy
from datetime import date
from typing import Annotated, TypedDict

from pydantic import BaseModel, Field

from schluempfe.language import Phrase
from schluempfe.service.call import Call
from schluempfe.service.routing import File, Routes, download
from schluempfe.tables.actions import seats
from schluempfe.tables.lobby import changing
from schluempfe.tables.protocol.state import Dice, Ending, State, Turns
from schluempfe.tables.protocol.table import Table
from schluempfe.tables.refusal import Refusal
from schluempfe.tables.views.ending import ending_view
from schluempfe.tables.views.history import dice_view, turns_view
from schluempfe.tables.views.state import state_view
from schluempfe.tables.views.table import table_view

PAGE_OF_TURNS = 200

routes = Routes()


class Snapshot(TypedDict):
    table: Table
    state: State


class SeatKey(BaseModel, strict=True, extra="forbid", defer_build=True):
    key: str


@routes.add("GET tables/{id}", for_guests=True)
async def read_table(call: Call, id: str) -> Snapshot:
    table = await call.table(id)
    seen = table_view(table, call.visitor, call.caller.origin)
    return {"table": seen, "state": state_view(table.journal)}


@routes.add("POST tables/{id}/claim", for_guests=True)
async def claim_seat(call: Call, id: str, body: SeatKey) -> None:
    """A seat's key opens a closed table too."""
    table = await call.lobby.table(id, call.visitor)
    call.caller.check_may_reach(table)
    async with changing(table):
        await seats.claim(table, call.visitor, body.key)


@routes.add("GET tables/{id}/turns", for_guests=True)
async def read_turns(
    call: Call, id: str, start: int = 0, count: Annotated[int, Field(ge=0)] = PAGE_OF_TURNS
) -> Turns:
    game = copy((await call.table(id)).game)
    return await call.draw(turns_view, game, start, min(count, PAGE_OF_TURNS))


@routes.add("GET tables/{id}/dice", for_guests=True)
async def read_dice(call: Call, id: str) -> Dice:
    return await call.draw(dice_view, copy((await call.table(id)).game))


@routes.add("GET tables/{id}/ending", for_guests=True)
async def read_ending(call: Call, id: str) -> Ending:
    table = await call.table(id)
    if table.journal.phase != "over":
        raise Refusal("stale", Phrase("Finish this game first."))
    return await call.draw(ending_view, copy(table.game))


@routes.add("GET tables/{id}/export", for_guests=True)
async def export_game(call: Call, id: str) -> File:
    text = await call.draw(copy((await call.table(id)).game).dumps)
    return download(text, f"schluempfe-{date.today()}.json")  # not the id: it would open the table
