"""What the tables need from the program that runs them, apart from a `Store`."""

from collections.abc import Callable
from typing import Literal, Protocol

from schluempfe.tables.protocol.table import Advice, Audience
from schluempfe.tables.refusal import Refusal

# draw   plain Python that takes a moment; it may run anywhere, and need not be picklable
# quick  the bots' compiled code, in short calls: moves, hints, steps of solves and reviews
# long   other compiled code, whose first call takes seconds: a board's report
Lane = Literal["draw", "quick", "long"]


class Thinker(Protocol):
    async def call[T](self, lane: Lane, function: Callable[..., T], *args: object) -> T:
        """Run a function where it stalls no table. A lane gets one call at a time, and keeps its
        modules between calls. Whatever goes wrong is raised as a `SchluempfeError`.
        """


class Connection(Protocol):
    """One screen's line to one table. Sending never waits, so a slow screen delays nobody."""

    visitor: str  # empty if the browser cannot be recognised
    address: str  # rates are counted by this
    origin: str  # the name under which it reached the host

    @property
    def closing(self) -> bool: ...

    def send(self, text: str) -> None: ...

    def close(self, refusal: Refusal) -> None:
        """End the line after what was sent: for now if the code is "limit", else for good."""

    async def receive(self) -> str | None:
        """The next message, or None once either side has closed."""


class Invitations(Protocol):
    """How another device finds a table."""

    @property
    def audience(self) -> Audience: ...

    def link(self, table_id: str, origin: str, key: str | None = None) -> str | None:
        """None if no other device could open it. A key carries a seat."""

    def advice(self, origin: str) -> list[Advice]:
        """How to let in guests that cannot come yet."""
