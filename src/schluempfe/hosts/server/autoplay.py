"""The turns of bots and stand-ins. They play while somebody is at the table."""

import asyncio
from contextlib import suppress

from schluempfe.bots.bot import Bot, warm_up
from schluempfe.hosts.server import playing
from schluempfe.hosts.server.refusal import Refusal
from schluempfe.hosts.server.table import Table
from schluempfe.hosts.server.worker import Worker
from schluempfe.language import Phrase, SchluempfeError
from schluempfe.rules.notation import Move, Roll
from schluempfe.rules.position import Position
from schluempfe.rules.ruleset import Rules

STAND_IN = "greedy"
PLAIN_BOTS = ("random", "greedy")  # they need microseconds, and no Numba

PACE = {"slow": 1.8, "normal": 1.0, "fast": 0.4, "instant": 0.0}
PAUSE_BEFORE = {"opening": 0.9, "roll": 0.9, "move": 0.6}  # seconds at normal speed
PAUSE_PER_OPENING_ROUND = 1.5
THINKING_SHOWN_AFTER = 0.7
RETRY_SECONDS = 5.0

_warming: dict[tuple[Rules, int], asyncio.Task[None]] = {}


def wake(table: Table, worker: Worker) -> None:
    """Call after anything that may have made it a bot's turn."""
    if table.bots is None and _bot_to_act(table):
        table.bots = asyncio.create_task(_play(table, worker))


def prepare(table: Table, worker: Worker) -> None:
    """Let the table's strong bots compile while the first turns are played."""

    async def run(key: tuple[Rules, int]) -> None:
        with suppress(Refusal):  # its first move will show the trouble
            await worker.think(warm_up, *key)
        del _warming[key]

    game = table.game
    key = (game.rules, len(game.players))
    strong = any(player.bot not in (None, *PLAIN_BOTS) for player in game.players)
    if strong and table.match.phase != "over" and key not in _warming:
        _warming[key] = asyncio.create_task(run(key))


def _bot_to_act(table: Table) -> str | None:
    actor = table.match.actor
    if actor is None or not table.guests or table.undo or table.deleted:
        return None
    seat = table.seating.seats[actor]
    bot = STAND_IN if seat.stand_in else seat.player.bot
    return bot if bot and not table.seating.waiting else None


async def _play(table: Table, worker: Worker) -> None:
    try:
        while bot := _bot_to_act(table):
            try:
                await _act(table, worker, bot)
            except SchluempfeError as error:
                table.tell(Refusal.of(error).as_json())
                await asyncio.sleep(RETRY_SECONDS)
    finally:
        table.bots = None


async def _act(table: Table, worker: Worker, bot: str) -> None:
    match, game = table.match, table.game
    number, phase, seat = match.number, match.phase, match.actor
    pause = PAUSE_BEFORE[phase]
    if phase == "roll" and game.turn_count == 0:
        pause += PAUSE_PER_OPENING_ROUND * min(len(match.opening), 5)
    loop = asyncio.get_running_loop()
    due = loop.time() + pause * PACE[table.seating.speed]
    roll = game.open_roll
    move = await _choose(table, worker, bot, game.position, roll) if roll else None
    await asyncio.sleep(due - loop.time())
    async with table.lock:
        if seat is None or number != table.number or _bot_to_act(table) != bot:
            return
        await (playing.move(table, seat, move) if move else playing.roll(table, seat))


async def _choose(table: Table, worker: Worker, bot: str, position: Position, roll: Roll) -> Move:
    if len(moves := position.moves(roll)) == 1:
        return moves[0]
    if bot in PLAIN_BOTS:
        return _think(bot, position, roll)
    try:
        return await _ask_worker(table, worker, bot, position, roll)
    except Refusal:
        table.announce(Phrase("The computer could not think this move through, and plays simply."))
        return _think(STAND_IN, position, roll)


async def _ask_worker(
    table: Table, worker: Worker, bot: str, position: Position, roll: Roll
) -> Move:
    thinking = asyncio.create_task(worker.think(_think, bot, position, str(roll)))
    await asyncio.wait([thinking], timeout=THINKING_SHOWN_AFTER)
    if thinking.done():
        return thinking.result()
    table.warming = True
    table.show_seats()
    try:
        return await thinking
    finally:
        table.warming = False
        table.show_seats()


def _think(bot: str, position: Position, roll: str) -> Move:
    """A bot is given the position and the open roll, never the game with its later rolls."""
    return Bot(bot).choose(position, roll)
