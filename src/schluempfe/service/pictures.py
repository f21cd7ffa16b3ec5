"""Boards, QR codes and print sets."""

from typing import TypedDict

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


class Layouts(TypedDict):
    landscape: LayoutJson
    portrait: LayoutJson


async def board_picture(call: Call, board: Board, portrait: bool = False) -> File:
    return svg_file(await call.draw(call.kept.drawn, _board, board, portrait))


def _board(board: Board, portrait: bool) -> str:
    return board_svg(board, portrait=portrait)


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
    return await call.draw(_layouts, (await call.table(id)).game.rules.board)


def _layouts(board: Board) -> Layouts:
    return {"landscape": layout(board).as_json(), "portrait": layout(board, True).as_json()}


@routes.add("GET tables/{id}/qr.svg", for_guests=True)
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


@routes.add("GET tables/{id}/print", for_guests=True)
async def print_table(call: Call, id: str, paper: str = "a4", tiles: int = 1) -> File:
    rules = (await call.table(id)).game.rules
    return await call.draw(print_file, rules, call.caller.language, paper, tiles)
