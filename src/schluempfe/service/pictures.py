"""Boards, QR codes and print sets."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import TypedDict, cast

from schluempfe.language import Phrase
from schluempfe.picture import board_svg, layout, sprite_svg
from schluempfe.picture.placing.geometry import LayoutJson
from schluempfe.picture.qr import qr_svg
from schluempfe.rules.boards.board import Board
from schluempfe.rules.ruleset import Rules
from schluempfe.service.call import Call
from schluempfe.service.routing import File, Routes, svg_file
from schluempfe.service.shipped import shipped_board
from schluempfe.tables.refusal import Refusal

routes = Routes()

# The app's build puts the shipped boards' drawings here: a tablet needs a second to make them.
PREPARED = Path(__file__).with_name("drawings")
DRAWINGS: dict[str, Callable[[Board], str]] = {
    "landscape": board_svg,
    "portrait": lambda board: board_svg(board, portrait=True),
    "layouts": lambda board: json.dumps(
        {"landscape": layout(board).as_json(), "portrait": layout(board, True).as_json()}
    ),
}
_SHAPES = ("landscape", "portrait")


class Layouts(TypedDict):
    landscape: LayoutJson
    portrait: LayoutJson


async def board_picture(call: Call, board: Board, portrait: bool = False) -> File:
    return svg_file(await call.draw(call.kept.drawn, _drawing, board, _SHAPES[portrait]))


def _drawing(board: Board, kind: str) -> str:
    prepared = PREPARED / prepared_name(board, kind)
    return prepared.read_text("utf-8") if prepared.exists() else DRAWINGS[kind](board)


def prepared_name(board: Board, kind: str) -> str:
    return f"{hashlib.sha256(board.to_toml().encode()).hexdigest()[:32]}-{kind}"


def print_file(rules: Rules, language: str, paper: str, tiles: int) -> File:
    from schluempfe.picture.printing.print_set import PRINT_POLICY, print_set

    document = print_set(rules, language, paper, tiles)
    return File(document, "text/html", {"content-security-policy": PRINT_POLICY})


@routes.add("GET favicon.svg")
async def favicon(call: Call) -> File:
    return svg_file(sprite_svg("logo-mark"))


@routes.add("GET shipped/{name}/board.svg")
async def shipped_picture(call: Call, name: str, portrait: bool = False) -> File:
    return await board_picture(call, shipped_board(name), portrait)


@routes.add("GET tables/{id}/board.svg", for_guests=True)
async def table_picture(call: Call, id: str, portrait: bool = False) -> File:
    return await board_picture(call, (await call.table(id)).game.rules.board, portrait)


@routes.add("GET tables/{id}/layout", for_guests=True)
async def table_layouts(call: Call, id: str) -> Layouts:
    board = (await call.table(id)).game.rules.board
    return cast(Layouts, json.loads(await call.draw(call.kept.drawn, _drawing, board, "layouts")))


@routes.add("GET tables/{id}/qr.svg")
async def table_qr(call: Call, id: str) -> File:
    if not (link := call.shared.invitations.link((await call.table(id)).id, call.caller.origin)):
        raise Refusal("missing", Phrase("Other devices cannot reach this server."))
    return svg_file(await call.draw(qr_svg, link), lasting=False)


@routes.add("GET print")
async def print_shipped(
    call: Call, board: str = "classic", paper: str = "a4", tiles: int = 1
) -> File:
    rules = Rules(shipped_board(board))
    return await call.draw(print_file, rules, call.caller.language, paper, tiles)


@routes.add("GET tables/{id}/print")
async def print_table(call: Call, id: str, paper: str = "a4", tiles: int = 1) -> File:
    rules = (await call.table(id)).game.rules
    return await call.draw(print_file, rules, call.caller.language, paper, tiles)
