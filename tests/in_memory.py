"""The service with no server: a store in memory, and visitors who call it directly."""

import asyncio
import queue
import secrets
import threading
from contextlib import ExitStack, closing

import httpx2
import pytest

from schluempfe.service.call import Caller
from schluempfe.service.service import Service
from schluempfe.tables import store
from schluempfe.tables.limits import Limits
from tests.client import WAIT, Socket, Visitor


class MemoryStore:
    def __init__(self):
        self._games, self._actions, self._members, self._boards = {}, {}, {}, {}

    async def write(self, *changes):
        await asyncio.sleep(0)
        for change in changes:
            match change:
                case store.AddGame(game):
                    self._games[game], self._actions[game] = change, {}
                case store.AddAction(game, number):
                    self._actions[game][number] = change
                case store.SetSeating(game, seating):
                    self._games[game] = self._games[game]._replace(seating=seating)
                case store.SetMembers(game, visitors):
                    self._members[game] = visitors
                case store.DeleteGame(game):
                    for kept in (self._games, self._actions, self._members):
                        kept.pop(game, None)
                case store.OwnBoard(visitor, board):
                    self._boards[visitor, board] = change
                case store.DeleteBoard():
                    self._boards.pop(tuple(change), None)

    async def game(self, game_id):
        if game := self._games.get(game_id):
            actions = sorted((n, each.action) for n, each in self._actions[game_id].items() if n)
            return store.StoredGame(game.seating, game.start, actions)
        return None

    async def members(self, game_id):
        return self._members.get(game_id, frozenset())

    async def count(self, visitor):
        return sum(visitor in each for each in self._members.values())

    async def games(self, visitor, limit, offset=0):
        listed = [
            store.ListedGame(*game[:3], *self._actions[key][max(self._actions[key])][3:])
            for key, game in reversed(self._games.items())
            if visitor in self._members[key]
        ]
        return sorted(listed, key=lambda each: -each.time)[offset:][:limit]

    async def boards(self, visitor):
        own = (each for each in self._boards.values() if each.visitor == visitor)
        return sorted(own, key=lambda each: -each.time)


class ThreadThinker:
    async def call(self, lane, function, *args):
        return await asyncio.to_thread(function, *args)


class PublicInvitations:
    audience = "public"

    def link(self, table_id, origin, key=None):
        return f"https://game.test/t/{table_id}" + (f"#key={key}" if key else "")

    def advice(self, origin):
        return []


class Line:
    """The service's `Connection`. `far` is its other end, shaped like a WebSocket client."""

    address = origin = ""

    def __init__(self, house, visitor):
        self.visitor, self.closing = visitor, False
        self.incoming, self.outgoing = asyncio.Queue(), queue.Queue()
        self.house = house

    def send(self, text):
        if not self.closing:
            self.outgoing.put(text)

    def close(self, refusal):
        self.closing = True
        self.incoming.put_nowait(None)

    async def receive(self):
        return None if self.closing else await self.incoming.get()


class FarEnd:
    def __init__(self, line, attending):
        self._line, self._attending = line, attending

    def send(self, text):
        self._line.house.loop.call_soon_threadsafe(self._line.incoming.put_nowait, text)

    def recv(self, timeout):
        return self._line.outgoing.get(timeout=timeout)

    def close(self):
        """Returns once the table has seen it go."""
        self.send(None)
        self._attending.result(WAIT)


class DirectVisitor(Visitor):
    def __init__(self, house, series=None, secret=None):
        self.house, self.series = house, series
        self.secret = secrets.token_hex(8) if secret is None else secret
        transport = httpx2.MockTransport(self._answer)
        self.http = httpx2.Client(base_url="http://house", transport=transport, trust_env=False)
        self._sockets = ExitStack()

    def _answer(self, request):
        target = request.url.raw_path.decode().removeprefix("/api/")
        caller = Caller(self.secret, series=self.series)
        asked = self.house.service.answer(caller, request.method, target, request.read())
        answer = self.house.run(asked)
        headers = {"content-type": answer.media_type, **answer.headers}
        return httpx2.Response(answer.status, headers=headers, content=answer.text.encode())

    def open(self, table):
        line = Line(self.house, self.secret)
        attending = self.house.start(self.house.service.attend(table, line, self.series))
        return Socket(self._sockets.enter_context(closing(FarEnd(line, attending))))


class House:
    """A service whose event loop has a thread of its own."""

    def __init__(self, thinker=None, **limits):
        self.loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self.loop.run_forever)
        self._thread.start()
        self.store, self.limits = MemoryStore(), Limits(**limits)
        self._thinker, self._stack = thinker or ThreadThinker(), ExitStack()
        self._begin()

    def _begin(self):
        self.service = Service(self.store, self._thinker, PublicInvitations(), self.limits)
        self._stack.callback(self.start(self.service.run()).cancel)

    def start(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop)

    def run(self, coroutine):
        return self.start(coroutine).result(10 * WAIT)

    def visit(self, **options):
        visitor = DirectVisitor(self, **options)
        self._stack.callback(visitor._sockets.close)
        return visitor

    def restart(self):
        """Only the store remains."""
        self._stack.close()
        self._begin()

    def close(self):
        async def end_all():
            tasks = asyncio.all_tasks() - {asyncio.current_task()}
            await asyncio.gather(*(t for t in tasks if t.cancel()), return_exceptions=True)

        self._stack.close()
        self.run(end_all())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join()
        self.loop.close()


@pytest.fixture
def house():
    with closing(House()) as it:
        yield it


@pytest.fixture
def host(house):
    return house.visit()


@pytest.fixture
def guest(house):
    return house.visit()


@pytest.fixture
def stranger(house):
    return house.visit()
