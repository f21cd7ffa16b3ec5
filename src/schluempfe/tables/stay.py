"""One screen's stay at a table: coming, sending messages, and going."""

import asyncio
from time import monotonic
from typing import assert_never

from schluempfe.language import Phrase, SchluempfeError
from schluempfe.rules.notation import Move
from schluempfe.tables import bot_turns
from schluempfe.tables.actions import company, playing, seats, taking_back
from schluempfe.tables.actions.changes import show_seats
from schluempfe.tables.host import Connection
from schluempfe.tables.limits import Bucket
from schluempfe.tables.lobby import Lobby, changing, settle
from schluempfe.tables.protocol import sent
from schluempfe.tables.protocol.received import encode
from schluempfe.tables.refusal import Refusal, too_fast
from schluempfe.tables.table import Table
from schluempfe.tables.views.state import state_view


async def stay(lobby: Lobby, table: Table, connection: Connection) -> None:
    """Returns when the line has closed. A refusal means that it is to be closed."""
    _make_room(table, connection)
    if not table.connections:
        table.restart_patience()
        bot_turns.prepare(table)
    table.connections.append(connection)
    try:
        show_seats(table)
        connection.send(encode(state_view(table.journal)))
        await _handle(lobby, table, connection, None)
        await _listen(lobby, table, connection)
    finally:
        table.connections.remove(connection)
        table.last_used = monotonic()
        if not table.connections:
            bot_turns.rest(table)
        show_seats(table)
        await settle(table)


def _make_room(table: Table, connection: Connection) -> None:
    """A player always gets in: at worst their oldest line, which may be long dead, gives way."""
    visitor, limits = connection.visitor, table.shared.limits
    if not table.seating.is_player(visitor):
        if len(table.watchers()) >= limits.watchers_per_table:
            raise Refusal("limit", Phrase("Too many people are watching this game already."))
        return
    own = [each for each in table.connections if each.visitor == visitor and not each.closing]
    if len(own) >= limits.lines_per_player:
        phrase = Phrase("This game is open in too many of your tabs.")
        company.dismiss(own[0], Refusal("limit", phrase))


async def _listen(lobby: Lobby, table: Table, connection: Connection) -> None:
    limits = table.shared.limits
    bucket = Bucket(limits.messages)
    while (text := await connection.receive()) is not None:
        if len(text) > limits.message_bytes:
            raise too_fast()
        try:
            message = sent.parse(text)
        except Refusal as malformed:
            if not bucket.take(sent.Wish.cost):
                raise too_fast() from None
            connection.send(encode(malformed.as_message()))
        else:
            if not bucket.take(message.cost):
                raise too_fast()
            await _handle(lobby, table, connection, message)
        await asyncio.sleep(0)  # a burst of messages must not keep the loop to itself


async def _handle(
    lobby: Lobby, table: Table, connection: Connection, message: sent.Sent | None
) -> None:
    """None stands for the arrival."""
    try:
        async with changing(table):
            if message is None:
                return await seats.welcome_back(table, connection.visitor)
            if message.players_only and not table.seating.is_player(connection.visitor):
                raise company.only_players()
            if isinstance(message, sent.Numbered) and message.n != table.number:
                raise Refusal("stale", Phrase("The game has moved on in the meantime."))
            await _dispatch(lobby, table, connection, message)
    except SchluempfeError as error:
        connection.send(encode(Refusal.of(error).as_message()))


async def _dispatch(lobby: Lobby, table: Table, connection: Connection, message: sent.Sent) -> None:
    visitor = connection.visitor
    match message:
        case sent.RollDie():
            seat = playing.seat_to_act(table, visitor)
            playing.check_die(table, message.roll)
            await playing.roll(table, seat, message.roll)
            await seats.hand_back(table, [seat])
        case sent.PlayMove():
            seat = playing.seat_to_act(table, visitor)
            await playing.move(table, seat, Move.parse(message.move))
            await seats.hand_back(table, [seat])
        case sent.Unroll():
            await playing.correct_die(table, visitor)
        case sent.Undo():
            await taking_back.ask(table, visitor)
        case sent.Consent():
            await taking_back.answer(table, visitor, message.agree)
        case sent.Sit():
            await seats.sit(table, visitor, message.seat, message.name, message.also)
        case sent.Rename():
            await seats.rename(table, visitor, message.seat, message.name)
        case sent.Free():
            await seats.free(table, visitor, message.seat)
        case sent.StandIn():
            await seats.stand_in(table, visitor, message.seat)
        case sent.Resume():
            await seats.resume(table, visitor, message.seat)
        case sent.Carry():
            seats.carry(table, connection, message.seat)
        case sent.Claim():
            await seats.claim(table, visitor, message.key)
        case sent.Close():
            await company.close(table, visitor, message.closed)
        case sent.Remove():
            await company.remove(table, visitor, message.seat)
        case sent.ChangeSettings():
            await company.change_settings(table, message.speed, message.hints)
        case sent.React():
            company.react(table, visitor, message.picture)
        case sent.Rematch():
            await lobby.rematch(table, visitor, connection.address)
        case sent.Ping():
            connection.send('{"type":"pong"}')
        case _:
            assert_never(message)
