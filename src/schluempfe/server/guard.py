"""What every request passes: Host and Origin, rate and size, the visitor's cookie, safe headers."""

import asyncio
import hashlib
import re
import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from schluempfe.language import Phrase
from schluempfe.server import limits
from schluempfe.server.reach import Reach
from schluempfe.server.refusal import Refusal, too_fast
from schluempfe.server.web import language_of

COOKIE = "schluempfe"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers keep; each visit renews it
_SECRET = re.compile(r"[A-Za-z0-9_-]{43}")

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
HEADERS = {
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",  # a table's address is its secret
    "cross-origin-resource-policy": "same-origin",
}


def refusal_response(request: Request, refusal: Refusal) -> Response:
    text = refusal.phrase.text(language_of(request))
    return JSONResponse({**refusal.as_json(), "message": text}, refusal.status)


class Guard:
    def __init__(self, app: ASGIApp, reach: Reach) -> None:
        self._app = app
        self._reach = reach
        self._requests = limits.Buckets(limits.REQUESTS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._http(Request(scope, receive), send)
        elif scope["type"] == "websocket":
            connection = HTTPConnection(scope)
            try:
                self._check(connection)
            except Refusal:
                return await send({"type": "websocket.close"})
            secret = _secret(connection)
            connection.state.visitor = _visitor(secret) if secret else ""
            await self._app(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _check(self, connection: HTTPConnection) -> None:
        host, origin = connection.headers.get("host", "").lower(), connection.headers.get("origin")
        if not self._reach.allows_host(host):
            raise Refusal(
                "forbidden",
                Phrase("This server does not answer to that name. Start it with --public-url."),
            )
        # Browsers name the origin of every socket and of every request that can change something.
        if origin is not None and not self._reach.allows_origin(origin.lower(), host):
            raise Refusal("forbidden", Phrase("Requests from other websites are refused."))
        self._charge(connection, 1)

    def _charge(self, connection: HTTPConnection, cost: float) -> None:
        if not self._requests.take(connection.client.host if connection.client else "", cost):
            raise too_fast()

    async def _http(self, request: Request, send: Send) -> None:
        cookie = None

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
                headers.setdefault("cache-control", "no-cache" if is_file else "no-store")
                if cookie and headers["cache-control"] == "no-store":
                    headers.append("set-cookie", cookie)
            await send(message)

        is_file = request.scope["path"].startswith("/static/")
        try:
            self._check(request)
            unread = [await self._body(request)]
        except Refusal as refusal:
            response = refusal_response(request, refusal)
            return await response(request.scope, request.receive, send_with_headers)

        async def receive() -> Message:
            return unread.pop() if unread else await request.receive()

        if unread[0]["type"] == "http.request":
            secret = _secret(request) or secrets.token_urlsafe(32)
            request.state.visitor, cookie = _visitor(secret), self._cookie(request, secret)
            await self._app(request.scope, receive, send_with_headers)

    async def _body(self, request: Request) -> Message:
        """The whole body as one message, or the news that the client has left."""
        body, announced = bytearray(), int(request.headers.get("content-length", 0))
        try:
            async with asyncio.timeout(limits.REQUEST_SECONDS):
                while max(announced, len(body)) <= limits.BODY_BYTES:
                    message = await request.receive()
                    body += (part := message.get("body", b""))
                    self._charge(request, len(part) / limits.BYTES_PER_TOKEN)
                    if not message.get("more_body") and len(body) <= limits.BODY_BYTES:
                        return {**message, "body": bytes(body)}
        except TimeoutError:
            raise Refusal("limit", Phrase("The upload took too long."), 408) from None
        phrase = Phrase("An upload may have at most {most} MiB.", most=limits.BODY_BYTES >> 20)
        raise Refusal("limit", phrase, 413)

    def _cookie(self, request: Request, secret: str) -> str:
        # Lax, because a link from a chat must arrive with the cookie.
        cookie = f"{COOKIE}={secret}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
        public = self._reach.is_public(request.headers["host"].lower())
        behind_tls = public and str(self._reach.public_url).startswith("https:")
        return f"{cookie}; Secure" if behind_tls or request.scope["scheme"] == "https" else cookie


def _secret(connection: HTTPConnection) -> str | None:
    secret = connection.cookies.get(COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None


def _visitor(secret: str) -> str:
    """The server keeps only this hash, so a backup cannot stand in for anyone's browser."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]
