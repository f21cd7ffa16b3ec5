"""The tables in memory: made, loaded when somebody comes, and dropped when idle."""

import asyncio
from time import monotonic

from schluempfe.hosts.server import archive, limits
from schluempfe.hosts.server.guest import Guest
from schluempfe.hosts.server.match import undecided
from schluempfe.hosts.server.reach import Reach
from schluempfe.hosts.server.refusal import Refusal, no_such_game, too_busy, too_fast
from schluempfe.hosts.server.seating import Seating, new_key
from schluempfe.hosts.server.store import Store
from schluempfe.hosts.server.table import Table
from schluempfe.hosts.server.worker import Worker
from schluempfe.language import Phrase
from schluempfe.rules.game import Game
from schluempfe.rules.record import Player
from schluempfe.rules.ruleset import Rules


def new_game(players: tuple[Player, ...] | list[Player], rules: Rules, real_die: bool) -> Game:
    return undecided(players, rules) if real_die else Game(players, rules)


class Lobby:
    def __init__(self, store: Store, reach: Reach) -> None:
        self.store = store
        self.reach = reach
        self.worker = Worker()
        self.tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._new_games = limits.Buckets(limits.NEW_GAMES)

    async def table(self, table_id: str) -> Table:
        """The table stays in memory at least until the caller's next `await`."""
        while table_id not in self.tables:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            await asyncio.shield(self._loading[table_id])
        table = self.tables[table_id]
        table.last_used = monotonic()
        return table

    async def _load(self, table_id: str) -> None:
        try:
            seating, match = await asyncio.to_thread(archive.load, self.store.read, table_id)
        finally:
            del self._loading[table_id]
        if not self._has_room_for(match.game):
            self._drop_idle(0)
        if not self._has_room_for(match.game):
            raise too_busy()
        self.tables[table_id] = Table(table_id, seating, match, self.store, self.reach)

    def _has_room_for(self, game: Game) -> bool:
        turns = (table.game.turn_count for table in self.tables.values())
        fits = game.turn_count <= limits.USUAL_TURNS or sum(turns) < limits.OPEN_TURNS
        return fits and len(self.tables) < limits.OPEN_TABLES

    def check_may_create(self, visitor: str, address: str, size: int = 0) -> None:
        self.check_may_join(visitor)
        if not self._new_games.take(address, 1 + size / limits.BYTES_PER_TOKEN):
            raise too_fast()

    def check_may_join(self, visitor: str, table: Table | None = None) -> None:
        if not visitor:
            raise Refusal("forbidden", Phrase("Allow cookies for this page, then reload it."))
        if table and table.seating.is_player(visitor):
            return
        if archive.count(self.store.read, visitor) >= limits.GAMES_PER_VISITOR:
            raise Refusal(
                "limit",
                Phrase(
                    "You have {most} games already. Delete one first.",
                    most=limits.GAMES_PER_VISITOR,
                ),
            )

    async def create(self, seating: Seating, game: Game) -> str:
        table_id = archive.new_id()
        start = await asyncio.to_thread(game.dumps)
        await self.store.write(*archive.create(table_id, seating, game, start))
        return table_id

    async def rematch(self, table: Table, guest: Guest) -> None:
        old = table.seating
        if old.rematch and archive.members(self.store.read, old.rematch):
            return
        self.check_may_create(guest.visitor, guest.address)
        seats = tuple(seat.model_copy(update={"key": new_key()}) for seat in old.seats)
        seating = old.changed(seats=seats, key=new_key(), rematch=None)
        game, next_id = new_game(old.players, table.game.rules, old.real_die), archive.new_id()
        creation = archive.create(next_id, seating, game, game.dumps())
        await table.reseat(old.changed(rematch=next_id), *creation)

    async def leave(self, table_id: str, visitor: str) -> Table | None:
        """Take a game off a visitor's list. Returns the table if others still have it."""
        members = archive.members(self.store.read, table_id)
        if visitor not in members:
            raise no_such_game()
        try:
            table = await self.table(table_id)
        except Refusal as refusal:
            if refusal.code != "damaged":
                raise
            last = members == {visitor}
            await self.store.write(
                *(archive.delete(table_id) if last else [archive.leave(table_id, visitor)])
            )
            return None
        async with table.lock:
            seating = table.seating.handed_over(visitor, None)
            if seating.members:
                await table.reseat(seating)
                return table
            await self.store.write(*archive.delete(table_id))
            table.deleted = True
            self.tables.pop(table_id, None)
            for guest in table.guests:
                guest.dismiss(no_such_game())
        return None

    async def keep_house(self) -> None:
        while True:
            await asyncio.sleep(min(limits.IDLE_SECONDS, limits.PATIENCE_SECONDS) / 12)
            self._drop_idle(limits.IDLE_SECONDS)
            for count, table in enumerate(list(self.tables.values())):
                table.check_patience()
                if count % 100 == 99:
                    await asyncio.sleep(0)

    def _drop_idle(self, seconds: float) -> None:
        before = monotonic() - seconds
        for table in [t for t in self.tables.values() if t.last_used <= before and not t.in_use]:
            del self.tables[table.id]
