"""Puts the service behind HTTP: the page and its files, /api/, and the sockets."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from schluempfe.hosts.server.addresses import Addresses
from schluempfe.hosts.server.guard import Guard, caller_of, language_of, refusal_response
from schluempfe.hosts.server.limits import ServerLimits
from schluempfe.hosts.server.sockets import Sockets
from schluempfe.language import SchluempfeError
from schluempfe.service import page
from schluempfe.service.service import Service
from schluempfe.tables.refusal import Refusal, nothing_at

PLACES = ("/", "/games", "/rules", "/workshop", "/t/{rest:path}")
# Windows takes these from the registry, where other programs may have changed them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(service: Service, addresses: Addresses, limits: ServerLimits) -> Starlette:
    rendered = cache(page.render)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        running = asyncio.create_task(service.run())
        yield
        running.cancel()

    def index(request: Request, status: int = 200) -> Response:
        return HTMLResponse(rendered(language_of(request)), status)

    async def api(request: Request) -> Response:
        path = request.scope["raw_path"].decode("latin-1").removeprefix("/api")[1:]
        target = f"{path}?{request.scope['query_string'].decode('latin-1')}"
        answer = await service.ask(caller_of(request), request.method, target, await request.body())
        return Response(answer.text, answer.status, answer.headers, answer.media_type)

    def refuse(request: Request, error: Exception) -> Response:
        if isinstance(error, SchluempfeError):
            return refusal_response(request, Refusal.of(error))
        path, status = request.scope["path"], getattr(error, "status_code", 404)
        if status == 404 and not path.startswith(("/api/", "/static/")):
            return index(request, status)
        return refusal_response(request, Refusal("missing", nothing_at(path).phrase, status))

    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = Starlette(
        routes=[
            WebSocketRoute("/api/tables/{id}/socket", Sockets(service, limits).serve),
            Route("/api/{rest:path}", api, methods=["GET", "POST", "PUT", "DELETE"]),
            Mount("/static", StaticFiles(directory=page.FOLDER)),
            *(Route(path, api) for path in ("/favicon.svg", "/print")),
            *(Route(place, index) for place in PLACES),
        ],
        middleware=[
            Middleware(Guard, addresses=addresses, limits=limits),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        exception_handlers=dict.fromkeys((SchluempfeError, HTTPException), refuse),
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    return app
