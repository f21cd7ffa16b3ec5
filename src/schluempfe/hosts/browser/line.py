"""A screen's line to a table, as messages between the page and the worker."""

import asyncio
from collections.abc import Callable

from schluempfe.service.call import Caller
from schluempfe.tables.refusal import Refusal, too_fast

_MOST_WAITING = 200  # messages


class Line:
    def __init__(self, caller: Caller, post: Callable[..., None]) -> None:
        self.visitor, self.address, self.origin = caller.visitor, caller.address, caller.origin
        self.closing = False
        self._post = post
        self._received: asyncio.Queue[str | None] = asyncio.Queue()

    def send(self, text: str) -> None:
        if not self.closing:
            self._post(type="message", text=text)

    def close(self, refusal: Refusal | None = None) -> None:
        if not self.closing:
            self.closing = True
            self._received.put_nowait(None)
            self._post(type="closed", forGood=bool(refusal and refusal.code != "limit"))

    async def receive(self) -> str | None:
        """What was sent before the line closed still counts, as on a socket."""
        return None if self.closing and self._received.empty() else await self._received.get()

    def deliver(self, text: str) -> None:
        if self._received.qsize() >= _MOST_WAITING:
            self.close(too_fast())
        elif not self.closing:
            self._received.put_nowait(text)
