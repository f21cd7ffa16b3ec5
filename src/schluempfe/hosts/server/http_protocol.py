"""uvicorn has no setting for the time that a request's head may take, and counts a connection
against its limit only once that has come. So silent connections could use up the server.
"""

import asyncio
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

from schluempfe.hosts.server.limits import ServerLimits

_FULL = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\nThe server is full.\n"


class LimitedHttp(H11Protocol):
    """Built on h11, which also limits the size of a head."""

    def __init__(self, limits: ServerLimits, **usual: Any) -> None:
        super().__init__(**usual)
        self._limits = limits
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > self._limits.connections:
            transport.write(_FULL)
            transport.close()
        self._wait_for_head()

    def on_response_complete(self) -> None:
        self._wait_for_head()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        super().connection_lost(exc)

    def _wait_for_head(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = self.loop.call_later(self._limits.request_seconds, self._give_up)

    def _give_up(self) -> None:
        is_socket = self not in self.connections
        if not is_socket and (self.cycle is None or self.cycle.response_complete):
            self.transport.abort()
