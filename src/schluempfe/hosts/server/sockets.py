"""The socket of a table: coming, sending messages, and going."""

import asyncio
from collections import Counter
from time import monotonic

from fastapi import APIRouter, WebSocket

from schluempfe.hosts.server import autoplay, limits, messages
from schluempfe.hosts.server.guest import Guest
from schluempfe.hosts.server.lobby import Lobby
from schluempfe.hosts.server.refusal import Refusal, no_such_game, too_busy, too_fast
from schluempfe.hosts.server.table import Table
from schluempfe.hosts.server.views import encode, state_view
from schluempfe.language import Phrase, SchluempfeError

CLOSING_SECONDS = 5.0

router = APIRouter()
_open: Counter[str | None] = Counter()  # sockets by address; all of them under None


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    lobby: Lobby = socket.app.state.lobby
    await socket.accept()
    guest = Guest(socket, socket.state.visitor)
    delivery = asyncio.create_task(guest.deliver())
    counted = Counter([None, guest.address])
    _open.update(counted)
    try:
        if _open[None] > limits.SOCKETS or _open[guest.address] > limits.SOCKETS_PER_ADDRESS:
            raise too_busy()
        await _stay(lobby, await lobby.table(table_id), guest)
    except Refusal as refusal:
        guest.dismiss(refusal)
    finally:
        _open.subtract(counted)
        if not _open[guest.address]:
            del _open[guest.address]
        if guest.closing:
            await asyncio.wait([delivery], timeout=CLOSING_SECONDS)
        delivery.cancel()


async def _stay(lobby: Lobby, table: Table, guest: Guest) -> None:
    _make_room(table, guest)
    if not table.guests:
        table.restart_patience()
        autoplay.prepare(table, lobby.worker)
    table.guests.append(guest)
    try:
        table.show_seats()
        guest.send(encode(state_view(table.match)))
        if table.seating.is_player(guest.visitor):
            await _handle(lobby, table, guest, messages.Resume(type="resume"))
        autoplay.wake(table, lobby.worker)
        await _listen(lobby, table, guest)
    finally:
        table.guests.remove(guest)
        table.last_used = monotonic()
        table.show_seats()


def _make_room(table: Table, guest: Guest) -> None:
    """A player always gets in: at worst their oldest socket, which may be long dead, gives way."""
    if not table.seating.is_player(guest.visitor):
        if len(table.watchers()) >= limits.WATCHERS_PER_TABLE:
            raise Refusal("limit", Phrase("Too many people are watching this game already."))
        return
    own = [each for each in table.guests if each.visitor == guest.visitor and not each.closing]
    if len(own) >= limits.SOCKETS_PER_VISITOR_AT_TABLE:
        own[0].dismiss(Refusal("limit", Phrase("This game is open in too many of your tabs.")))


async def _listen(lobby: Lobby, table: Table, guest: Guest) -> None:
    bucket = limits.Bucket(limits.MESSAGES)
    while (text := await guest.receive()) is not None:
        try:
            message, refusal = messages.parse(text), None
        except Refusal as malformed:
            message, refusal = None, malformed
        if not bucket.take((message or messages.Message).cost):
            raise too_fast()
        if message:
            await _handle(lobby, table, guest, message)
            autoplay.wake(table, lobby.worker)
        elif refusal:
            guest.refuse(refusal)
        await asyncio.sleep(0)  # a burst of messages must not keep the loop to itself


async def _handle(lobby: Lobby, table: Table, guest: Guest, message: messages.Message) -> None:
    try:
        async with table.lock:
            if table.deleted:
                raise no_such_game()
            if message.players_only and not table.seating.is_player(guest.visitor):
                raise Refusal("forbidden", Phrase("Only the players can do that."))
            await message.handle(lobby, table, guest)
    except SchluempfeError as error:
        guest.refuse(Refusal.of(error))
