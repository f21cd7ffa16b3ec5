"""The workshop's tools. They keep nothing: each request brings its draft or board file."""

from dataclasses import asdict
from typing import Annotated, TypedDict, cast

from pydantic import Field

from schluempfe.language import Phrase, language_names
from schluempfe.rules.boards import shape
from schluempfe.rules.boards.board import SHIPPED, Board
from schluempfe.rules.ruleset import Rules
from schluempfe.rules.story import board_title
from schluempfe.rules.validation import MAX_NAME
from schluempfe.service.call import Call
from schluempfe.service.pictures import print_file
from schluempfe.service.routing import File, Routes
from schluempfe.service.shipped import shipped_board
from schluempfe.service.workshop.draft import Draft, Preview
from schluempfe.tables.thinking import Steps

routes = Routes()


class Template(TypedDict):
    id: str
    title: Phrase
    draft: Draft


class BoardLimits(TypedDict):
    least: dict[str, int]  # fields, by stretch
    fields: int
    faces: int
    pips: int
    name: int


class Workshop(TypedDict):
    templates: list[Template]
    limits: BoardLimits
    languages: dict[str, str]  # those that a print set can have, with their own names


class Imported(TypedDict):
    draft: Draft


class Section(TypedDict):
    key: str
    title: str
    sentences: list[str]
    plots: list[str]  # SVG


class Report(TypedDict):
    sections: list[Section]


def playable_rules(file: bytes) -> Rules:
    board = Board.parse(file)
    return Rules(board, **board.playable_house())


@routes.add("GET workshop")
async def templates_and_limits(call: Call) -> Workshop:
    boards = {name: shipped_board(name) for name in SHIPPED}
    return {
        "templates": [
            {"id": name, "title": board_title(board.name), "draft": Draft.of(board)}
            for name, board in boards.items()
        ],
        "limits": {
            "least": shape.STRETCHES,
            "fields": shape.MAX_FIELDS,
            "faces": shape.MAX_FACES,
            "pips": shape.MAX_PIPS,
            "name": MAX_NAME,
        },
        "languages": language_names(),
    }


@routes.add("POST workshop/preview")
async def preview(call: Call, body: Draft) -> Preview:
    return await call.draw(body.preview)


@routes.add("POST workshop/import")
async def import_file(call: Call, body: bytes) -> Imported:
    return {"draft": await call.draw(lambda: Draft.of(Board.parse(body)))}


@routes.add("GET workshop/print")
async def print_board(
    call: Call, file: str, language: str = "", paper: str = "a4", tiles: int = 1
) -> File:
    rules = await call.draw(playable_rules, file.encode())
    return await call.draw(print_file, rules, language or call.caller.language, paper, tiles)


@routes.add("POST workshop/report")
async def report(call: Call, body: bytes, players: Annotated[int, Field(ge=2, le=4)] = 2) -> Report:
    rules, language = await call.draw(playable_rules, body), call.caller.language
    return await call.shared.thinking.run_steps(call.visitor, _report, rules, players, language)


def _report(rules: Rules, players: int, language: str) -> Steps[Report]:
    from schluempfe.study.report.measure import measure_in_steps
    from schluempfe.study.report.sections import sections

    measured = yield from measure_in_steps(rules, players)
    return {"sections": [cast(Section, asdict(each)) for each in sections(measured, language)]}
