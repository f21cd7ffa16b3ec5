"""A game with the people at it. Reading needs no lock; changing needs `lock`."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass
from time import monotonic
from typing import Any, NamedTuple

from schluempfe.language import Phrase
from schluempfe.rules import story
from schluempfe.rules.game import Game
from schluempfe.tables.host import Connection, Invitations
from schluempfe.tables.journal import Journal
from schluempfe.tables.limits import Buckets, Limits
from schluempfe.tables.protocol.received import Message, encode
from schluempfe.tables.refusal import Refusal
from schluempfe.tables.seating import Seating
from schluempfe.tables.store import Store
from schluempfe.tables.thinking import Thinking


@dataclass(frozen=True)
class Resources:
    """What all tables share."""

    store: Store
    thinking: Thinking
    invitations: Invitations
    limits: Limits


class Asking(NamedTuple):
    """A request to take turns back."""

    visitor: str
    seat: int
    turn: int
    waiting_for: frozenset[str]
    since: float


def place_of(table_id: str) -> str:
    return f"/t/{table_id}"


class Table:
    def __init__(
        self, table_id: str, seating: Seating, journal: Journal, shared: Resources
    ) -> None:
        self.id = table_id
        self.seating = seating
        self.journal = journal
        self.shared = shared
        self.lock = asyncio.Lock()
        self.connections: list[Connection] = []
        self.asking: Asking | None = None
        self.declined: set[str] = set()  # visitors who were told no in this state
        self.reactions = Buckets(shared.limits.reactions)
        self.warming = False
        self.overdue = False  # the actor has kept the table waiting
        self.deleted = False
        self.last_used = self.last_action = monotonic()
        self.work: dict[Hashable, asyncio.Task[Any]] = {}

    @property
    def game(self) -> Game:
        return self.journal.game

    @property
    def number(self) -> int:
        return self.journal.number

    @property
    def series(self) -> str:
        return self.seating.series or self.id

    @property
    def owner(self) -> str:
        """The visitor whose share of the thinker the table's bots use."""
        return self.seating.host or self.id

    @property
    def in_use(self) -> bool:
        return bool(self.connections or self.work or self.lock.locked())

    def name(self, seat: int) -> story.Name:
        return story.name_of(self.game.players[seat])

    def is_here(self, visitor: str | None) -> bool:
        return any(each.visitor == visitor for each in self.connections)

    def watchers(self) -> list[Connection]:
        members = self.seating.members
        return [each for each in self.connections if each.visitor not in members]

    def check_admits(self, visitor: str) -> None:
        seating = self.seating
        if visitor in seating.removed:
            raise removed()
        if seating.closed and not (
            seating.is_player(visitor) or (visitor and self.is_here(visitor))
        ):
            raise closed()

    def may_replace(self, seat: int, visitor: str) -> bool:
        taken = self.seating.seats[seat]
        if taken.player.bot or taken.stand_in or not self.seating.is_player(visitor):
            return False
        late = self.overdue and seat == self.journal.actor and not self.seating.waiting
        return taken.holder == visitor or not self.is_here(taken.holder) or late

    def may_free(self, seat: int, visitor: str) -> bool:
        holder = self.seating.seats[seat].holder
        playing = self.journal.phase != "over"
        return playing and holder is not None and visitor in (holder, self.seating.host)

    def restart_patience(self) -> None:
        self.last_action, self.overdue = monotonic(), False

    def tell(self, message: Message) -> None:
        text = encode(message)
        for connection in self.connections:
            connection.send(text)

    def announce(self, *says: Phrase) -> None:
        self.tell({"type": "notice", "says": list(says)})

    def start[T](self, key: Hashable, job: Callable[[], Coroutine[Any, Any, T]]) -> asyncio.Task[T]:
        """The running task with this key, or else a new one. It ends with the table."""
        if key not in self.work or self.work[key].done():
            task = self.work[key] = asyncio.create_task(job())
            task.add_done_callback(lambda _: self.work.get(key) is task and self.work.pop(key))
        return self.work[key]

    def stop(self, *keys: Hashable) -> None:
        for key in keys:
            if task := self.work.pop(key, None):
                task.cancel()


def removed() -> Refusal:
    return Refusal("forbidden", Phrase("The host has removed you from this table."))


def closed() -> Refusal:
    return Refusal("forbidden", Phrase("This table is closed to newcomers."))
