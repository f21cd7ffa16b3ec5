"""Boards, QR codes and print sets. Drawing takes a moment, so it happens in threads."""

import asyncio
from functools import lru_cache

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from schluempfe.hosts.server.reach import qr_code
from schluempfe.hosts.server.refusal import Refusal
from schluempfe.hosts.server.setup import shipped_rules
from schluempfe.hosts.server.web import Language, Services, TableAt, json_response
from schluempfe.language import Phrase, quoted
from schluempfe.picture import board_svg, layout, sprite_svg
from schluempfe.picture.examples import example_svg
from schluempfe.picture.rulebook import rule_cards
from schluempfe.rules.boards.board import Board
from schluempfe.rules.ruleset import Rules, default_rules

router = APIRouter()
_KEEP = {"cache-control": "private, max-age=3600"}


def svg_response(svg: str, keep: bool = False) -> Response:
    return Response(svg, headers=_KEEP if keep else None, media_type="image/svg+xml")


def print_response(rules: Rules, language: str, paper: str = "a4", tiles: int = 1) -> Response:
    from schluempfe.picture.printing.print_set import PRINT_POLICY, print_set

    document = print_set(rules, language, paper, tiles)
    return HTMLResponse(document, headers={"content-security-policy": PRINT_POLICY})


@lru_cache(maxsize=32)
def _board(board: Board, portrait: bool) -> str:
    return board_svg(board, portrait=portrait)


def _layouts(board: Board) -> dict[str, object]:
    return {"landscape": layout(board).as_json(), "portrait": layout(board, True).as_json()}


@router.get("/favicon.svg")
def favicon() -> Response:
    return svg_response(sprite_svg("logo-mark"), keep=True)


@router.get("/api/examples/{key}.svg")
def example(key: str) -> Response:
    known = any(card.key == key for card in rule_cards(default_rules()))
    if not (svg := known and example_svg(key)):
        raise Refusal("missing", Phrase("There is nothing at {path}.", path=quoted(key)))
    return svg_response(svg, keep=True)


@router.get("/api/shipped/{name}/board.svg")
def shipped_board(name: str, portrait: bool = False) -> Response:
    return svg_response(_board(shipped_rules(name).board, portrait), keep=True)


@router.get("/api/tables/{table_id}/board.svg")
async def table_board(table: TableAt, portrait: bool = False) -> Response:
    svg = await asyncio.to_thread(_board, table.game.rules.board, portrait)
    return svg_response(svg, keep=True)


@router.get("/api/tables/{table_id}/layout")
async def table_layout(table: TableAt) -> Response:
    return json_response(await asyncio.to_thread(_layouts, table.game.rules.board))


@router.get("/api/tables/{table_id}/qr.svg")
async def table_qr(request: Request, table: TableAt, lobby: Services) -> Response:
    if not (address := lobby.reach.invitation_url(request.headers["host"].lower())):
        raise Refusal("missing", Phrase("Other devices cannot reach this server."))
    code = await asyncio.to_thread(qr_code, address + table.url)
    picture = code.svg_inline(light="#fff", omitsize=True)
    return svg_response(picture.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1))


@router.get("/print")
def print_shipped(
    language: Language, board: str = "classic", paper: str = "a4", tiles: int = 1
) -> Response:
    return print_response(shipped_rules(board), language, paper, tiles)


@router.get("/api/tables/{table_id}/print")
async def print_table(
    table: TableAt, language: Language, paper: str = "a4", tiles: int = 1
) -> Response:
    return await asyncio.to_thread(print_response, table.game.rules, language, paper, tiles)
