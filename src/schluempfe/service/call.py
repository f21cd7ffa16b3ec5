"""Who is asking, and what a route can use to answer."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from schluempfe.language import ENGLISH
from schluempfe.study.length import game_minutes
from schluempfe.tables.lobby import Lobby
from schluempfe.tables.refusal import no_such_game
from schluempfe.tables.table import Resources, Table


class Caller(NamedTuple):
    visitor: str
    address: str = ""  # rates are counted by this
    origin: str = ""  # the name under which it reached the host
    language: str = ENGLISH
    series: str | None = None  # a guest on a family's own device reaches only these tables

    def check_may_reach(self, table: Table) -> None:
        if self.series not in (None, table.series):
            raise no_such_game()


class Keeping:
    """What the routes keep from one request to the next."""

    def __init__(self) -> None:
        self.shelf_lock = asyncio.Lock()
        self.backup_lock = asyncio.Lock()
        self.minutes = lru_cache(maxsize=256)(game_minutes)
        self.drawn = lru_cache(maxsize=32)(_apply)


def _apply(function: Callable[..., str], *args: object) -> str:
    return function(*args)


@dataclass(frozen=True)
class Call:
    caller: Caller
    lobby: Lobby
    kept: Keeping

    @property
    def visitor(self) -> str:
        return self.caller.visitor

    @property
    def shared(self) -> Resources:
        return self.lobby.shared

    async def table(self, table_id: str) -> Table:
        """The table, if the caller may see it."""
        table = await self.lobby.table(table_id, self.visitor)
        self.caller.check_may_reach(table)
        table.check_admits(self.visitor)
        return table

    async def draw[T](self, function: Callable[..., T], *args: object) -> T:
        """For plain Python that takes a moment. Give it a copy of a game that is being played."""
        return await self.shared.thinking.run("draw", self.visitor, function, *args)
