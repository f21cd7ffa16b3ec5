"""uvicorn takes any number of connections, and waits for ever for their requests. This does not."""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol

from schluempfe.hosts.server import limits

_FULL = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\nThe server is full.\n"


class ImpatientHttp(H11Protocol):
    """Built on h11, which also limits the size of a head."""

    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > limits.CONNECTIONS:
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
        self._deadline = self.loop.call_later(limits.REQUEST_SECONDS, self._give_up)

    def _give_up(self) -> None:
        is_socket = self not in self.connections
        if not is_socket and (self.cycle is None or self.cycle.response_complete):
            self.transport.abort()
