"""Puts the routes, the guard and the store together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from schluempfe.hosts.server import (
    coach_routes,
    games,
    pages,
    pictures,
    sockets,
    workshop_boards,
    workshop_routes,
)
from schluempfe.hosts.server.guard import Guard, refusal_response
from schluempfe.hosts.server.lobby import Lobby
from schluempfe.hosts.server.refusal import Refusal
from schluempfe.language import Phrase, SchluempfeError, quoted

ROUTERS = [
    sockets.router,
    games.router,
    coach_routes.router,
    workshop_routes.router,
    workshop_boards.router,
    pictures.router,
    pages.router,
]

# Windows takes these from the registry, where other programs may have changed them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(lobby: Lobby) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        housekeeping = asyncio.create_task(lobby.keep_house())
        yield
        housekeeping.cancel()
        await lobby.worker.close()
        lobby.store.close()

    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.lobby = lobby
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=pages.STATIC, check_dir=False))
    for kind in (SchluempfeError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, reach=lobby.reach)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    path = request.scope["path"]
    if isinstance(error, SchluempfeError):
        refusal = Refusal.of(error)
    elif isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        key, value = quoted(fault["loc"][-1]), quoted(fault.get("input"))
        refusal = Refusal("invalid", Phrase("{key} cannot be {value}.", key=key, value=value))
    else:
        status = error.status_code if isinstance(error, HTTPException) else 404
        if status == 404 and not path.startswith(("/api/", "/static/", "/favicon")):
            return pages.page(request, status)
        phrase = Phrase("There is nothing at {path}.", path=quoted(path))
        refusal = Refusal("missing", phrase, status)
    return refusal_response(request, refusal)
