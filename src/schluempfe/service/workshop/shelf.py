"""Each visitor's own boards. A game holds a copy of its board, so nothing here can change one."""

import json
import time
from contextlib import suppress
from typing import Annotated, TypedDict

from pydantic import Field

from schluempfe.language import Phrase, SchluempfeError
from schluempfe.rules.boards.board import Board
from schluempfe.rules.story import board_title
from schluempfe.service.call import Call
from schluempfe.service.pictures import board_picture
from schluempfe.service.routing import File, Routes
from schluempfe.service.shipped import no_such_board
from schluempfe.service.workshop.draft import Draft, unusual
from schluempfe.service.workshop.tools import Template, playable_rules
from schluempfe.tables.protocol.table import BoardKeys
from schluempfe.tables.refusal import Refusal
from schluempfe.tables.store import DeleteBoard, OwnBoard
from schluempfe.tables.views.table import board_keys

# The page makes up the id, so that sending a new board twice saves it once.
BoardId = Annotated[str, Field(pattern="^[0-9a-f]{16}$")]

routes = Routes()


class SavedBoard(Template):
    board: BoardKeys
    file: str
    picture: str
    saved: int  # tells this version from every other
    needs: dict[str, str]  # the house rules without which it has a trap


class Shelf(TypedDict):
    boards: list[SavedBoard]


async def _own_board(call: Call, board_id: str) -> Board | None:
    kept = await call.shared.store.boards(call.visitor)
    return next((Board.parse(each.file.encode()) for each in kept if each.id == board_id), None)


def described(visitor: str, board_id: str, file: bytes) -> OwnBoard:
    """A board as it is kept. It must be playable."""
    rules = playable_rules(file)
    about = json.dumps({"house": dict(rules.house)})
    return OwnBoard(visitor, board_id, rules.board.to_toml(), about, time.time_ns() // 1000)


def _entry(kept: OwnBoard) -> SavedBoard:
    board, about = Board.parse(kept.file.encode()), json.loads(kept.about)
    return {
        "id": kept.id,
        "title": board_title(board.name),
        "board": board_keys(board),
        "draft": Draft.of(board),
        "file": kept.file,
        "picture": f"/api/boards/{kept.id}/board.svg?saved={kept.time}",
        "saved": kept.time,
        "needs": unusual(about["house"]),
    }


def _entries(boards: list[OwnBoard]) -> list[SavedBoard]:
    found = []
    for each in boards:
        # A damaged row must not hide the others.
        with suppress(SchluempfeError, json.JSONDecodeError, KeyError, TypeError, AttributeError):
            found.append(_entry(each))
    return found


@routes.add("GET boards")
async def list_boards(call: Call) -> Shelf:
    return {"boards": await call.draw(_entries, await call.shared.store.boards(call.visitor))}


@routes.add("PUT boards/{id}")
async def save_board(
    call: Call, id: BoardId, body: bytes, replaces: int | None = None
) -> SavedBoard:
    """`replaces` is the `saved` of the version that was edited. No other is ever overwritten."""
    store, most = call.shared.store, call.shared.limits.boards_per_visitor
    call.lobby.charge_creation(call.caller.address)
    new = await call.draw(described, call.visitor, id, body)
    async with call.kept.shelf_lock:
        kept = {each.id: each for each in await store.boards(call.visitor)}
        old = kept.pop(id, None)
        if old and old.file == new.file:
            return _entry(old)
        if old and old.time != replaces:
            raise Refusal(
                "stale", Phrase("This board has been changed elsewhere since you opened it.")
            )
        if len(kept) >= most:
            phrase = Phrase("You can keep {most} boards. Export and delete one first.", most=most)
            raise Refusal("limit", phrase)
        new = new._replace(time=max(new.time, old.time + 1)) if old else new
        await store.write(new)
    return _entry(new)


@routes.add("DELETE boards/{id}")
async def delete_board(call: Call, id: BoardId) -> None:
    await call.shared.store.write(DeleteBoard(call.visitor, id))


@routes.add("GET boards/{id}/board.svg")
async def own_picture(call: Call, id: BoardId) -> File:
    if not (board := await _own_board(call, id)):
        raise no_such_board(id)
    return await board_picture(call, board)
