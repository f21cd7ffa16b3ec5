"""What every request passes: Host and Origin, rate and size, the visitor's cookie, safe headers."""

import asyncio

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from schluempfe.hosts.server.addresses import Addresses
from schluempfe.hosts.server.limits import ServerLimits
from schluempfe.hosts.server.visitors import cookie_for, new_secret, secret_of, visitor_of
from schluempfe.language import Phrase, best_language
from schluempfe.service.call import Caller
from schluempfe.service.service import refused
from schluempfe.tables.limits import Buckets
from schluempfe.tables.refusal import Refusal, too_fast, upload_too_large

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
HEADERS = {
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",  # a table's address is its secret
    "cross-origin-resource-policy": "same-origin",
}


def _is_file(connection: HTTPConnection) -> bool:
    return str(connection.scope["path"]).startswith("/static/")


def _address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def language_of(request: Request) -> str:
    """The language chosen on the page, or else the browser's; browsers list their best first."""
    accepted = request.headers.get("accept-language", "").split(",")
    return best_language([request.cookies.get("language"), *accepted])


def caller_of(request: Request) -> Caller:
    origin = request.headers["host"].lower()
    return Caller(request.state.visitor, _address_of(request), origin, language_of(request))


def refusal_response(request: Request, refusal: Refusal) -> Response:
    language = language_of(request)
    if "text/html" in request.headers.get("accept", ""):  # a person reads it, not the script
        return PlainTextResponse(refusal.phrase.text(language), refusal.status)
    answer = refused(refusal, language)
    return Response(answer.text, answer.status, media_type=answer.media_type)


class Guard:
    def __init__(self, app: ASGIApp, addresses: Addresses, limits: ServerLimits) -> None:
        self._app = app
        self._addresses = addresses
        self._limits = limits
        self._requests = Buckets(limits.requests)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._http(Request(scope, receive), send)
        elif scope["type"] == "websocket":
            connection = HTTPConnection(scope)
            try:
                self._check(connection)
            except Refusal:
                return await send({"type": "websocket.close"})
            secret = secret_of(connection)
            connection.state.visitor = visitor_of(secret) if secret else ""
            await self._app(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _check(self, connection: HTTPConnection) -> None:
        host, origin = connection.headers.get("host", "").lower(), connection.headers.get("origin")
        if not self._addresses.allows_host(host):
            raise Refusal(
                "forbidden",
                Phrase("This server does not answer to that name. Start it with --public-url."),
            )
        # Browsers name the origin of every socket and of every request that can change something.
        if origin is not None and not self._addresses.allows_origin(origin.lower(), host):
            raise Refusal("forbidden", Phrase("Requests from other websites are refused."))
        self._charge(connection, self._limits.file_cost if _is_file(connection) else 1)

    def _charge(self, connection: HTTPConnection, cost: float) -> None:
        if not self._requests.take(_address_of(connection), cost):
            raise too_fast()

    async def _http(self, request: Request, send: Send) -> None:
        cookie, policy = None, POLICY

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
                headers.setdefault("content-security-policy", policy)
                headers.setdefault("cache-control", "no-cache" if _is_file(request) else "no-store")
                if cookie and headers["cache-control"] == "no-store":
                    headers.append("set-cookie", cookie)
            await send(message)

        try:
            self._check(request)
            unread = [await self._body(request)]
        except Refusal as refusal:
            response = refusal_response(request, refusal)
            return await response(request.scope, request.receive, send_with_headers)

        async def receive() -> Message:
            return unread.pop() if unread else await request.receive()

        if unread[0]["type"] == "http.request":
            secret = secret_of(request) or new_secret()
            host = request.headers["host"].lower()
            tls = self._addresses.behind_tls(host)
            # Safari 15 does not let 'self' cover sockets.
            policy += f"; connect-src 'self' ws://{host} wss://{host}"
            cookie = cookie_for(secret, secure=tls or request.scope["scheme"] == "https")
            request.state.visitor = visitor_of(secret)
            await self._app(request.scope, receive, send_with_headers)

    async def _body(self, request: Request) -> Message:
        """The whole body as one message, or the news that the client has left."""
        body, announced = bytearray(), int(request.headers.get("content-length", 0))
        limits = self._limits
        try:
            async with asyncio.timeout(limits.request_seconds):
                while max(announced, len(body)) <= limits.body_bytes:
                    message = await request.receive()
                    body += (part := message.get("body", b""))
                    self._charge(request, len(part) / limits.bytes_per_token)
                    if not message.get("more_body") and len(body) <= limits.body_bytes:
                        return {**message, "body": bytes(body)}
        except TimeoutError:
            raise Refusal("limit", Phrase("The upload took too long."), 408) from None
        raise upload_too_large(limits.body_bytes)
