"""A table's line as a WebSocket."""

import asyncio
from collections import Counter, deque
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from schluempfe.hosts.server.limits import ServerLimits
from schluempfe.service.service import Service
from schluempfe.tables.actions.company import dismiss
from schluempfe.tables.refusal import Refusal, too_busy

GONE, OVER_LIMIT, RECONNECT = 4404, 4429, 4408
CLOSING_SECONDS = 5.0


class Sockets:
    def __init__(self, service: Service, limits: ServerLimits) -> None:
        self._service = service
        self._limits = limits
        self._open: Counter[str | None] = Counter()  # by address; all of them under None

    async def serve(self, socket: WebSocket) -> None:
        await socket.accept()
        limits, line = self._limits, SocketConnection(socket, self._limits)
        delivery = asyncio.create_task(line.deliver())
        counted = Counter([None, line.address])
        self._open.update(counted)
        try:
            full = self._open[None] > limits.sockets
            if full or self._open[line.address] > limits.sockets_per_address:
                dismiss(line, too_busy())
            else:
                await self._service.attend(socket.path_params["id"], line)
        finally:
            self._open.subtract(counted)
            if not self._open[line.address]:
                del self._open[line.address]
            if line.closing:
                await asyncio.wait([delivery], timeout=CLOSING_SECONDS)
            delivery.cancel()


class SocketConnection:
    def __init__(self, socket: WebSocket, limits: ServerLimits) -> None:
        self.visitor: str = socket.state.visitor
        self.origin = socket.headers["host"].lower()
        self.address = socket.client.host if socket.client else ""
        self._socket = socket
        self._limits = limits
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
        if len(self._unsent) >= self._limits.unsent_messages:
            self._unsent.clear()
            self._close(RECONNECT)
        else:
            self._unsent.append(text)
            self._wake.set()

    def close(self, refusal: Refusal) -> None:
        self._close(OVER_LIMIT if refusal.code == "limit" else GONE)

    def _close(self, code: int) -> None:
        if self._listening and not self.closing:
            self._listening.reschedule(0)  # a dead client would never confirm the close
        self._close_code = code
        self._wake.set()

    async def receive(self) -> str | None:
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
