"""What route functions ask for, and how they answer."""

from typing import Annotated

from fastapi import Depends, Request, Response

from schluempfe.hosts.server.lobby import Lobby
from schluempfe.hosts.server.table import Table
from schluempfe.hosts.server.views import encode
from schluempfe.language import LANGUAGES


def json_response(content: object, status: int = 200) -> Response:
    """The content may hold phrases."""
    return Response(encode(content), status, media_type="application/json")


def language_of(request: Request) -> str:
    """The language chosen on the page, or else the browser's; browsers list their best first."""
    accepted = request.headers.get("accept-language", "").lower().split(",")
    wishes = [request.cookies.get("language"), *(each.strip()[:2] for each in accepted)]
    return next((wish for wish in wishes if wish and wish in LANGUAGES), LANGUAGES[0])


# These are coroutines because FastAPI would send a plain function to a thread.
async def _language(request: Request) -> str:
    return language_of(request)


async def _visitor(request: Request) -> str:
    return str(request.state.visitor)


async def _lobby(request: Request) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


Language = Annotated[str, Depends(_language)]
Visitor = Annotated[str, Depends(_visitor)]
Services = Annotated[Lobby, Depends(_lobby)]


async def _table(table_id: str, lobby: Services) -> Table:
    return await lobby.table(table_id)


TableAt = Annotated[Table, Depends(_table)]
