"""Hints, winning chances and reviews."""

import asyncio
from copy import copy
from typing import Annotated

from pydantic import Field

from schluempfe.language import Phrase
from schluempfe.service import coach_views
from schluempfe.service.call import Call
from schluempfe.service.coach_views import Chances, Hint, Review
from schluempfe.service.games import NewTable, wished_for
from schluempfe.service.routing import Routes
from schluempfe.tables.refusal import Refusal, moved_on, no_such_game
from schluempfe.tables.table import Table
from schluempfe.tables.views.history import position_at

routes = Routes()


async def _coached(call: Call, table_id: str) -> Table:
    table = await call.table(table_id)
    if not table.seating.hints and table.journal.phase != "over":
        raise Refusal(
            "forbidden", Phrase("Hints are off at this table. The coach waits for the game's end.")
        )
    return table


@routes.add("POST coach/prepare")
async def prepare_for_wish(call: Call, body: NewTable) -> None:
    """Answers once a hint or a strong bot's move would come without delay in such a game."""
    game = await call.draw(wished_for, body)
    await call.shared.thinking.prepare(call.visitor, game.rules, len(game.players))


@routes.add("GET tables/{id}/coach")
async def prepare_for_table(call: Call, id: str) -> None:
    """The same for a table's hints."""
    game = (await _coached(call, id)).game
    await call.shared.thinking.prepare(call.visitor, game.rules, len(game.players))


@routes.add("GET tables/{id}/hint", for_guests=True)
async def hint(call: Call, id: str, n: int | None = None) -> Hint:
    table, thinking = await _coached(call, id), call.shared.thinking
    position, roll, number = table.game.position, table.journal.open_roll, table.number
    if n not in (None, number):
        raise moved_on()
    if roll is None:
        position.check_unfinished()
        raise Refusal("invalid", Phrase("Roll the die first."))
    view = coach_views.hint_view
    return await thinking.judge(call.visitor, position, view, position, str(roll), number)


@routes.add("GET tables/{id}/chances", for_guests=True)
async def chances(call: Call, id: str, turn: Annotated[int, Field(ge=0)] | None = None) -> Chances:
    """The page may still be showing an earlier turn, so it can name one."""
    game, thinking = (await _coached(call, id)).game, call.shared.thinking
    position = game.position if turn is None else position_at(game, turn)
    return await thinking.judge(call.visitor, position, coach_views.chances_view, position)


@routes.add("GET tables/{id}/review", for_guests=True)
async def review(call: Call, id: str) -> Review:
    table = await _coached(call, id)
    if table.game.turn_count > (most := call.shared.limits.review_turns):
        too_long = Phrase(
            "This game has over {most} turns. Save it as a file and run: schluempfe review FILE",
            most=most,
        )
        raise Refusal("limit", too_long, 413)
    game, run = copy(table.game), call.shared.thinking.run_steps
    # After a game, everyone at the table asks at once.
    work = table.start(
        ("review", table.number),
        lambda: run(call.visitor, coach_views.review_view, game, lane="quick"),
    )
    await asyncio.wait([work])
    if work.cancelled():
        raise no_such_game()
    return work.result()
