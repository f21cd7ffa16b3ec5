"""One socket at a table. Sending never waits, so a slow client delays nobody."""

import asyncio
from collections import deque
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from schluempfe.hosts.server import limits
from schluempfe.hosts.server.refusal import Refusal
from schluempfe.hosts.server.views import encode

GONE, OVER_LIMIT, RECONNECT = 4404, 4429, 4408


class Guest:
    def __init__(self, socket: WebSocket, visitor: str) -> None:
        self.visitor = visitor  # empty without a cookie
        self.host = socket.headers["host"].lower()
        self.address = socket.client.host if socket.client else ""
        self._socket = socket
        self._unsent: deque[str] = deque()
        self._wake = asyncio.Event()
        self._close_code: int | None = None
        self._listening: asyncio.Timeout | None = None

    @property
    def closing(self) -> bool:
        return self._close_code is not None

    def send(self, text: str) -> None:
        if self.closing:
            return
        if len(self._unsent) >= limits.UNSENT_MESSAGES:
            self._unsent.clear()
            self._close(RECONNECT)
        else:
            self._unsent.append(text)
            self._wake.set()

    def refuse(self, refusal: Refusal) -> None:
        self.send(encode(refusal.as_json()))

    def dismiss(self, refusal: Refusal) -> None:
        """Say why, and close."""
        self.refuse(refusal)
        self._close(OVER_LIMIT if refusal.code == "limit" else GONE)

    def _close(self, code: int) -> None:
        if self._listening and not self.closing:
            self._listening.reschedule(0)  # a dead client would never confirm the close
        self._close_code = code
        self._wake.set()

    async def receive(self) -> str | None:
        """The next message, or None once either side closes."""
        if self.closing:
            return None
        try:
            async with asyncio.timeout(None) as self._listening:
                message = await self._socket.receive()
        except TimeoutError:
            return None
        finally:
            self._listening = None
        return (message.get("text") or "") if message["type"] == "websocket.receive" else None

    async def deliver(self) -> None:
        """Send what is queued, until the socket closes."""
        with suppress(WebSocketDisconnect, RuntimeError):  # the other side closed first
            while True:
                await self._wake.wait()
                self._wake.clear()
                while self._unsent:
                    await self._socket.send(
                        {"type": "websocket.send", "text": self._unsent.popleft()}
                    )
                if self._close_code:
                    await self._socket.close(self._close_code)
                    return
