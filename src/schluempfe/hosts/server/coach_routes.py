"""Hints, winning chances and reviews over HTTP."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Response

from schluempfe.hosts.server import coach_views, limits
from schluempfe.hosts.server.refusal import Refusal, too_busy
from schluempfe.hosts.server.table import Table
from schluempfe.hosts.server.web import Services, TableAt, json_response
from schluempfe.language import Phrase

router = APIRouter(prefix="/api/tables/{table_id}")

# Reviews queue here, so that one of the worker's two places is always left for hints.
_reviewing = asyncio.Lock()
_reviews: dict[tuple[str, int], asyncio.Task[str]] = {}  # by table and state, while they run


def _check_allowed(table: Table) -> None:
    if not table.seating.hints and table.match.phase != "over":
        raise Refusal(
            "forbidden", Phrase("Hints are off at this table. The coach waits for the game's end.")
        )


def _moved_on() -> Refusal:
    return Refusal("stale", Phrase("The game has moved on since you asked."))


@router.get("/hint")
async def hint(table: TableAt, lobby: Services, n: int | None = None) -> Response:
    _check_allowed(table)
    game, number = table.game, table.number
    if n not in (None, number):
        raise _moved_on()
    if table.match.phase != "move":
        game.position.check_unfinished()
        raise Refusal("invalid", Phrase("Roll the die first."))
    view = await lobby.worker.run(coach_views.hint_view, game.position, str(game.open_roll))
    return json_response({"n": number, **view})


@router.get("/chances")
async def chances(
    table: TableAt, lobby: Services, turn: Annotated[int | None, Query(ge=0)] = None
) -> Response:
    """The page may still be showing an earlier turn, so it can name one."""
    _check_allowed(table)
    game = table.game
    turn = game.turn_count if turn is None else turn
    if turn > game.turn_count:
        raise _moved_on()
    position = game.turn(turn).position if turn < game.turn_count else game.position
    return json_response(await lobby.worker.run(coach_views.chances_view, position))


@router.get("/review")
async def review(table: TableAt, lobby: Services) -> Response:
    _check_allowed(table)
    if table.game.turn_count > limits.REVIEW_TURNS:
        too_long = Phrase(
            "This game has over {most} turns. Save it as a file and run: schluempfe review FILE",
            most=limits.REVIEW_TURNS,
        )
        raise Refusal("limit", too_long, 413)
    key = (table.id, table.number)
    if key not in _reviews:  # after a game, everyone at the table asks at once
        if len(_reviews) >= limits.WAITING_JOBS:
            raise too_busy()
        game = table.match.snapshot()

        async def work() -> str:
            try:
                async with _reviewing:
                    saved = await asyncio.to_thread(game.dumps)
                    return await lobby.worker.run(coach_views.review_text, saved)
            finally:
                del _reviews[key]

        _reviews[key] = asyncio.create_task(work())
    return Response(await asyncio.shield(_reviews[key]), media_type="application/json")
