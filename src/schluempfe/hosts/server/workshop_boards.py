"""Each visitor's own boards. A game holds a copy of its board, so nothing here can change one."""

import json
import time
from typing import Annotated, Any

from fastapi import APIRouter, Path, Request, Response

from schluempfe.hosts.server import limits
from schluempfe.hosts.server.lobby import Lobby
from schluempfe.hosts.server.pictures import svg_response
from schluempfe.hosts.server.refusal import Refusal, too_fast
from schluempfe.hosts.server.web import Services, Visitor, json_response
from schluempfe.hosts.server.workshop_draft import Draft, minutes_on
from schluempfe.hosts.server.workshop_routes import at_the_bench, playable_rules
from schluempfe.language import Phrase, SchluempfeError
from schluempfe.picture import board_svg
from schluempfe.rules.boards.board import Board
from schluempfe.rules.story import board_title

BOARDS_PER_VISITOR = 50

# The page makes up the id, so that sending a new board twice saves it once.
BoardId = Annotated[str, Path(pattern="^[0-9a-f]{16}$")]

router = APIRouter(prefix="/api/boards")
_saves = limits.Buckets(limits.NEW_GAMES)

_SAVE = """
    INSERT OR REPLACE INTO boards (visitor, id, file, about, time) SELECT ?1, ?2, ?3, ?4, ?5
    WHERE (SELECT count(*) FROM boards WHERE visitor = ?1 AND id != ?2) < ?6
"""


def own_board(lobby: Lobby, visitor: str, board_id: str) -> Board | None:
    query = "SELECT file FROM boards WHERE visitor = ? AND id = ?"
    rows = lobby.store.read(query, (visitor, board_id))
    return Board.parse(rows[0][0].encode()) if rows else None


def _entry(board_id: str, file: str, about: str, saved: int) -> dict[str, Any]:
    board = Board.parse(file.encode())
    return {
        "id": board_id,
        "title": board_title(board.name),
        "board": board.model_dump(),
        "draft": Draft.of(board),
        "file": file,
        "picture": f"/api/boards/{board_id}/board.svg?saved={saved}",
        **json.loads(about),
    }


@router.get("")
def list_boards(lobby: Services, visitor: Visitor) -> Response:
    query = "SELECT id, file, about, time FROM boards WHERE visitor = ? ORDER BY time DESC"
    boards = []
    for row in lobby.store.read(query, (visitor,)):
        try:
            boards.append(_entry(*row))
        except (SchluempfeError, json.JSONDecodeError):
            continue  # a damaged row must not hide the others
    return json_response({"boards": boards})


@router.put("/{board_id}")
async def save_board(
    board_id: BoardId, request: Request, lobby: Services, visitor: Visitor
) -> Response:
    if not _saves.take(request.client.host if request.client else ""):
        raise too_fast()
    body, most = await request.body(), BOARDS_PER_VISITOR

    def described() -> tuple[str, str, int]:
        rules = playable_rules(body)
        about = {"house": dict(rules.house), "minutes": minutes_on(rules)}
        return rules.board.to_toml(), json.dumps(about), time.time_ns() // 1000

    row = await at_the_bench(described)
    await lobby.store.write((_SAVE, (visitor, board_id, *row, most)))
    if not own_board(lobby, visitor, board_id):
        phrase = Phrase("You can keep {most} boards. Export and delete one first.", most=most)
        raise Refusal("limit", phrase)
    return json_response(_entry(board_id, *row))


@router.delete("/{board_id}")
async def delete_board(board_id: BoardId, lobby: Services, visitor: Visitor) -> Response:
    await lobby.store.write(
        ("DELETE FROM boards WHERE visitor = ? AND id = ?", (visitor, board_id))
    )
    return Response(status_code=204)


@router.get("/{board_id}/board.svg")
async def board_picture(board_id: BoardId, lobby: Services, visitor: Visitor) -> Response:
    if not (board := own_board(lobby, visitor, board_id)):
        raise Refusal("missing", Phrase("There is no board {name} here.", name=board_id))
    return svg_response(await at_the_bench(lambda: board_svg(board)), keep=True)
