"""The answers that are the same for everyone. As files, they need no engine."""

import asyncio
import json
from collections.abc import Callable
from pathlib import Path
from typing import cast

from schluempfe.hosts.browser.invitations import AppInvitations
from schluempfe.rules.boards.board import SHIPPED
from schluempfe.service.call import Caller
from schluempfe.service.service import Service
from schluempfe.tables.host import Lane
from schluempfe.tables.store import Store
from sitebuild.tools import write_hashed


class _AtOnce:
    async def call[T](self, lane: Lane, function: Callable[..., T], *args: object) -> T:
        return function(*args)


def write_answers(site: Path) -> dict[str, str]:
    """Returns the file for each request's path."""
    # With no store, an answer that depends on what someone keeps fails the build.
    service = Service(cast(Store, None), _AtOnce(), AppInvitations())
    files = {}

    async def prepare(path: str) -> str:
        text = (await service.ask(Caller("anyone"), "GET", path)).text
        name = path.replace("/", "-") if path.endswith(".svg") else f"{path}.json"
        files[path] = write_hashed(site, f"answers/{name}", text.encode())
        return text

    async def prepare_all() -> None:
        await prepare("setup")
        for board in SHIPPED:
            await prepare(f"shipped/{board}/board.svg")
        for card in json.loads(await prepare("rules"))["cards"]:
            if card["example"]:
                await prepare(card["example"].removeprefix("/api/"))

    asyncio.run(prepare_all())
    return files
