"""The tables in memory: made, loaded when somebody comes, and dropped when idle."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import monotonic

from schluempfe.language import Phrase, SchluempfeError
from schluempfe.rules.game import Game
from schluempfe.tables import archive, bot_turns
from schluempfe.tables.actions import taking_back
from schluempfe.tables.actions.changes import reseat, show_seats
from schluempfe.tables.actions.company import dismiss
from schluempfe.tables.actions.seats import check_may_join
from schluempfe.tables.journal import rematch_of
from schluempfe.tables.limits import Buckets
from schluempfe.tables.refusal import Refusal, no_such_game, too_busy, too_fast
from schluempfe.tables.seating import Seating
from schluempfe.tables.store import DeleteGame, SetMembers
from schluempfe.tables.table import Resources, Table


@asynccontextmanager
async def changing(table: Table) -> AsyncIterator[None]:
    """Holds the table's lock. Afterwards nothing waits for someone who cannot act."""
    async with table.lock:
        if table.deleted:
            raise no_such_game()
        yield
        await taking_back.settle(table)
    bot_turns.wake(table)


async def settle(table: Table) -> None:
    """After a change that nobody asked for. If the disk refuses, a later one tries again."""
    with suppress(SchluempfeError):
        async with changing(table):
            pass


class Lobby:
    def __init__(self, shared: Resources) -> None:
        self.shared = shared
        self.tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._creations = Buckets(shared.limits.creations)

    async def table(self, table_id: str, visitor: str = "") -> Table:
        """The table stays in memory at least until the caller's next `await`."""
        while table_id not in self.tables:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id, visitor))
            await asyncio.shield(self._loading[table_id])
        table = self.tables[table_id]
        table.last_used = monotonic()
        return table

    async def _load(self, table_id: str, visitor: str) -> None:
        store, thinking = self.shared.store, self.shared.thinking
        try:
            stored = await store.game(table_id)
            seating, journal = await thinking.run("draw", visitor, archive.replay, table_id, stored)
            if seating.rematch and not await store.members(seating.rematch):
                seating = seating.changed(rematch=None)
        finally:
            del self._loading[table_id]
        if not self._has_room_for(journal.game):
            self._drop_idle(0)
        if not self._has_room_for(journal.game):
            raise too_busy()
        self.tables[table_id] = Table(table_id, seating, journal, self.shared)

    def _has_room_for(self, game: Game) -> bool:
        limits = self.shared.limits
        turns = (table.game.turn_count for table in self.tables.values())
        fits = game.turn_count <= limits.usual_turns or sum(turns) < limits.open_turns
        return fits and len(self.tables) < limits.open_tables

    def charge_creation(self, address: str, size: int = 0) -> None:
        if not self._creations.take(address, 1 + size / self.shared.limits.bytes_per_token):
            raise too_fast()

    async def check_may_create(self, visitor: str, address: str, size: int = 0) -> None:
        await check_may_join(self.shared, visitor)
        self.charge_creation(address, size)

    async def create(self, seating: Seating, game: Game) -> str:
        table_id = archive.new_id()
        start = await self.shared.thinking.run("draw", seating.host or "", game.dumps)
        await self.shared.store.write(*archive.creation(table_id, seating, game, start))
        return table_id

    async def rematch(self, table: Table, visitor: str, address: str) -> None:
        """The caller holds the table's lock."""
        if table.journal.phase != "over":
            raise Refusal("forbidden", Phrase("Finish this game first."))
        if table.seating.rematch:
            return
        await self.check_may_create(visitor, address)
        seating = table.seating.for_rematch(table.id, table.game.position.winner)
        game, next_id = rematch_of(table.game), archive.new_id()
        creation = archive.creation(next_id, seating, game, game.dumps())
        await reseat(table, table.seating.changed(rematch=next_id), *creation)

    async def leave(self, table_id: str, visitor: str) -> None:
        """Take a game off a visitor's list, and delete it once it is on nobody's."""
        store = self.shared.store
        if visitor not in (members := await store.members(table_id)):
            raise no_such_game()
        try:
            table = await self.table(table_id, visitor)
        except Refusal as refusal:
            if refusal.code != "damaged":
                raise
            others = members - {visitor}
            return await (
                store.write(SetMembers(table_id, others)) if others else self._delete(table_id)
            )
        async with changing(table):
            left, seating = table.seating.held_by(visitor), table.seating.without(visitor)
            # On the host's own device, a game must not live on unseen for the guests.
            at_home = self.shared.invitations.audience == "relay" and visitor == table.seating.host
            if at_home or not seating.members:
                return await self._delete(table_id)
            await reseat(table, seating)
            if left and table.journal.phase != "over":
                table.announce(*(_has_left(table, seat) for seat in left))

    async def _delete(self, table_id: str) -> None:
        await self.shared.store.write(DeleteGame(table_id))
        if gone := self.tables.pop(table_id, None):
            gone.deleted, gone.asking = True, None
            gone.stop(*gone.work)
            for connection in gone.connections:
                dismiss(connection, no_such_game())
        for table in self.tables.values():
            if table.seating.rematch == table_id:  # in the store, loading finds this out
                table.seating = table.seating.changed(rematch=None)
                show_seats(table)

    async def keep_house(self) -> None:
        limits = self.shared.limits
        while True:
            await asyncio.sleep(min(limits.idle_seconds, limits.patience_seconds) / 12)
            self._drop_idle(limits.idle_seconds)
            for count, table in enumerate(list(self.tables.values())):
                late = monotonic() - table.last_action > limits.patience_seconds
                if late and not table.overdue and table.connections and table.seating.remote:
                    table.overdue = True
                    show_seats(table)
                if table.asking:
                    await settle(table)
                if count % 100 == 99:
                    await asyncio.sleep(0)

    def _drop_idle(self, seconds: float) -> None:
        before = monotonic() - seconds
        for table in [t for t in self.tables.values() if t.last_used <= before and not t.in_use]:
            del self.tables[table.id]


def _has_left(table: Table, seat: int) -> Phrase:
    return Phrase("{name} has left the game. The computer stands in.", name=table.name(seat))
