"""The turns of bots and stand-ins. They play while somebody is at the table."""

import asyncio

from schluempfe.bots.bot import PLAIN_BOTS, STAND_IN, Bot
from schluempfe.language import Phrase, SchluempfeError
from schluempfe.rules.notation import Move, Roll
from schluempfe.rules.position import Position
from schluempfe.rules.record import Speed
from schluempfe.tables.actions import playing
from schluempfe.tables.actions.changes import show_seats
from schluempfe.tables.refusal import Refusal
from schluempfe.tables.table import Table

PACE: dict[Speed, float] = {"slow": 1.8, "normal": 1.0, "fast": 0.4, "instant": 0.0}
PAUSE_BEFORE = {"opening": 0.9, "roll": 0.9, "move": 0.6}  # seconds at normal speed
PAUSE_PER_OPENING_ROUND = 1.5
THINKING_SHOWN_AFTER = 0.7
RETRY_SECONDS = 5.0


def wake(table: Table) -> None:
    """Call after anything that may have made it a bot's turn."""
    if _bot_to_act(table):
        table.start("bots", lambda: _play(table))


def prepare(table: Table) -> None:
    """Let the table's strong bots get ready while the first turns are played."""
    game, thinking = table.game, table.shared.thinking
    strong = any(player.bot not in (None, *PLAIN_BOTS) for player in game.players)
    if strong and table.journal.phase != "over":
        table.start("prepare", lambda: thinking.prepare(table.owner, game.rules, len(game.players)))


def rest(table: Table) -> None:
    """Stop thinking, for nobody is there. An action that is being written is finished."""
    table.stop("prepare", "choice")


def _bot_to_act(table: Table) -> str | None:
    actor = table.journal.actor
    if actor is None or not table.connections or table.asking or table.deleted:
        return None
    seat = table.seating.seats[actor]
    bot = STAND_IN if seat.stand_in else seat.player.bot
    return bot if bot and not table.seating.waiting else None


async def _play(table: Table) -> None:
    while bot := _bot_to_act(table):
        try:
            await _act(table, bot)
        except SchluempfeError as error:
            table.tell(Refusal.of(error).as_message())
            await asyncio.sleep(RETRY_SECONDS)


async def _act(table: Table, bot: str) -> None:
    journal, game = table.journal, table.game
    number, phase, seat, roll = journal.number, journal.phase, journal.actor, journal.open_roll
    pause = PAUSE_BEFORE[phase]
    if phase == "roll" and game.turn_count == 0:
        pause += PAUSE_PER_OPENING_ROUND * min(len(journal.opening), 5)
    loop = asyncio.get_running_loop()
    due = loop.time() + pause * PACE[table.seating.speed]
    move = await _choose(table, bot, game.position, roll) if roll else None
    if roll and not move:
        return
    await asyncio.sleep(due - loop.time())
    async with table.lock:
        if seat is None or number != table.number or _bot_to_act(table) != bot:
            return
        await (playing.move(table, seat, move) if move else playing.roll(table, seat))


async def _choose(table: Table, bot: str, position: Position, roll: Roll) -> Move | None:
    """None if the thinking was stopped."""
    if len(moves := position.moves(roll)) == 1:
        return moves[0]
    if bot in PLAIN_BOTS:
        return _think(bot, position, roll)
    choice = table.start("choice", lambda: _think_hard(table, bot, position, roll))
    await asyncio.wait([choice], timeout=THINKING_SHOWN_AFTER)
    if not choice.done():
        _show_warming(table, True)
        await asyncio.wait([choice])
        _show_warming(table, False)
    return None if choice.cancelled() else choice.result()


def _show_warming(table: Table, warming: bool) -> None:
    table.warming = warming
    show_seats(table)


async def _think_hard(table: Table, bot: str, position: Position, roll: Roll) -> Move:
    thinking = table.shared.thinking
    try:
        return await thinking.judge(table.owner, position, _think, bot, position, str(roll))
    except SchluempfeError as error:
        simply = Phrase("The computer could not think this move through, and plays simply.")
        table.announce(simply, error.phrase)
        return _think(STAND_IN, position, roll)


def _think(bot: str, position: Position, roll: str) -> Move:
    """A bot is given the position and the open roll, never the game with its later rolls."""
    return Bot(bot).choose(position, roll)
