"""The workshop's tools. They keep nothing: each request brings its draft or board file."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Query, Request, Response
from pydantic import ValidationError

from schluempfe.hosts.server import limits
from schluempfe.hosts.server.pictures import print_response
from schluempfe.hosts.server.refusal import Refusal, too_busy
from schluempfe.hosts.server.setup import shipped_rules
from schluempfe.hosts.server.web import Language, Services, json_response
from schluempfe.hosts.server.workshop_draft import Draft
from schluempfe.language import Phrase
from schluempfe.rules.boards import shape
from schluempfe.rules.boards.board import MAX_BOARD_BYTES, SHIPPED, Board
from schluempfe.rules.ruleset import Rules
from schluempfe.rules.story import board_title
from schluempfe.rules.validation import MAX_NAME

T = TypeVar("T")

router = APIRouter(prefix="/api/workshop")
_bench = ThreadPoolExecutor(1, "workshop")
_queue = asyncio.Semaphore(1 + limits.WAITING_JOBS)


async def at_the_bench(job: Callable[[], T]) -> T:
    """Checks and drawings take turns in one thread, so that they cannot crowd out the tables."""
    if _queue.locked():
        raise too_busy()
    async with _queue:
        return await asyncio.get_running_loop().run_in_executor(_bench, job)


def playable_rules(file: bytes) -> Rules:
    board = Board.parse(file)
    return Rules(board, **board.playable_house())


@router.get("")
def outfit() -> Response:
    boards = {name: shipped_rules(name).board for name in SHIPPED}
    return json_response(
        {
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
        }
    )


@router.post("/preview")
async def preview(request: Request) -> Response:
    try:
        draft = Draft.model_validate_json((await request.body())[:MAX_BOARD_BYTES])
    except ValidationError:
        raise Refusal("invalid", Phrase("The server does not know this message.")) from None
    return json_response(await at_the_bench(draft.preview))


@router.post("/import")
async def import_file(request: Request) -> Response:
    file = await request.body()
    return json_response({"draft": await at_the_bench(lambda: Draft.of(Board.parse(file)))})


@router.get("/print")
async def print_file(
    file: str,
    usual: Language,
    language: str | None = None,
    paper: str = "a4",
    tiles: int = 1,
) -> Response:
    return await at_the_bench(
        lambda: print_response(playable_rules(file.encode()), language or usual, paper, tiles)
    )


@router.post("/report")
async def report(
    request: Request,
    lobby: Services,
    language: Language,
    players: Annotated[int, Query(ge=2, le=4)] = 2,
) -> Response:
    file = await request.body()
    rules = await at_the_bench(lambda: playable_rules(file))
    return json_response({"sections": await lobby.worker.run(_report, rules, players, language)})


def _report(rules: Rules, players: int, language: str) -> list[dict[str, Any]]:
    """Runs in the worker."""
    from schluempfe.study.report.measure import measure
    from schluempfe.study.report.sections import sections

    return [asdict(section) for section in sections(measure(rules, players), language)]
