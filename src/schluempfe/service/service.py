"""The game service. A host gives it a store, a thinker and a way to invite, and passes on what
pages send.
"""

import asyncio
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from schluempfe.language import SchluempfeError
from schluempfe.service import backup, coach, family, games, pictures, rulebook, setup, tables
from schluempfe.service.call import Call, Caller, Keeping
from schluempfe.service.routing import File, Route
from schluempfe.service.workshop import shelf, tools
from schluempfe.tables.actions.company import dismiss
from schluempfe.tables.host import Connection, Invitations, Thinker
from schluempfe.tables.limits import Limits
from schluempfe.tables.lobby import Lobby
from schluempfe.tables.protocol.received import encode
from schluempfe.tables.refusal import Refusal, nothing_at, upload_too_large
from schluempfe.tables.stay import stay
from schluempfe.tables.store import Store
from schluempfe.tables.table import Resources
from schluempfe.tables.thinking import Thinking

_SUBJECTS = (tables, coach, setup, games, family, rulebook, pictures, tools, shelf, backup)
ROUTES = tuple(route for subject in _SUBJECTS for route in subject.routes)


class Answer(NamedTuple):
    status: int
    text: str = ""
    media_type: str = "application/json"
    headers: Mapping[str, str] = {}


def refused(refusal: Refusal, language: str) -> Answer:
    message = {**refusal.as_message(), "message": refusal.phrase.text(language)}
    return Answer(refusal.status, encode(message))


def _answer(route: Route, result: object) -> Answer:
    if result is None:
        return Answer(204)
    if isinstance(result, File):
        return Answer(route.status, *result)
    return Answer(route.status, encode(result))


class Service:
    def __init__(
        self, store: Store, thinker: Thinker, invitations: Invitations, limits: Limits | None = None
    ) -> None:
        limits = limits or Limits()
        self.lobby = Lobby(Resources(store, Thinking(thinker, limits), invitations, limits))
        self._kept = Keeping()

    async def answer(self, caller: Caller, method: str, target: str, body: bytes = b"") -> Answer:
        """`target` is what follows /api/ in an address, with its query."""
        try:
            return await self.ask(caller, method, target, body)
        except SchluempfeError as error:
            return refused(Refusal.of(error), caller.language)

    async def ask(self, caller: Caller, method: str, target: str, body: bytes = b"") -> Answer:
        """Like `answer`, but a refusal is raised."""
        path, _, query = target.partition("?")
        if len(body) > (most := self.lobby.shared.limits.body_bytes):
            raise upload_too_large(most)
        for route in ROUTES:
            found = route.pattern.fullmatch(f"{method} {path}")
            if found and (route.for_guests or caller.series is None):
                given = dict(parse_qsl(query, keep_blank_values=True))
                given |= {key: unquote(value) for key, value in found.groupdict().items()}
                call = Call(caller, self.lobby, self._kept)
                return _answer(route, await route.handler(call, **route.arguments(given, body)))
        raise nothing_at(unquote(path))

    async def attend(
        self, table_id: str, connection: Connection, series: str | None = None
    ) -> None:
        """Serve a line until it closes. `series` is as for a `Caller`."""
        caller = Caller(connection.visitor, series=series)
        try:
            table = await Call(caller, self.lobby, self._kept).table(table_id)
            await stay(self.lobby, table, connection)
        except Refusal as refusal:
            dismiss(connection, refusal)

    async def run(self) -> None:
        """Keep this running beside the rest: it lets time pass at the tables."""
        try:
            await self.lobby.keep_house()
        except asyncio.CancelledError:
            for table in self.lobby.tables.values():
                table.stop(*table.work)
            raise
