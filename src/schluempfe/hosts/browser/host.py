"""The service in a worker. `page/transport/engine/messages.js` lists what it gets and posts."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any

from schluempfe.hosts.browser.invitations import AppInvitations
from schluempfe.hosts.browser.line import Line
from schluempfe.hosts.browser.store import BrowserStore, Records
from schluempfe.hosts.browser.thinker import WorkerThinker
from schluempfe.language import best_language
from schluempfe.service.call import Caller
from schluempfe.service.service import Service, refused
from schluempfe.tables.limits import Limits
from schluempfe.tables.refusal import thinking_failed

log = logging.getLogger(__name__)


class Host:
    def __init__(
        self,
        records: Records,
        think: Callable[[bytes], Awaitable[Any]],
        post: Callable[[str, bytes | None], None],
    ) -> None:
        # A backup is restored at once. A guest makes no games but rematches.
        limits = Limits(creations=(5000, 1.0))
        store, thinker = BrowserStore(records), WorkerThinker(think)
        self._service = Service(store, thinker, AppInvitations(), limits)
        self._post_json = post
        self._lines: dict[str, Line] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._start(self._service.run())

    def receive(self, text: str, body: Any = None) -> None:
        message = json.loads(text)
        line = self._lines.get(message["id"])
        match message["type"]:
            case "request":
                self._start(self._answer(message, body.to_bytes()))
            case "open":
                post = partial(self._post, id=message["id"])
                self._lines[message["id"]] = Line(_caller_of(message), post)
                self._start(self._attend(message))
            case "send" if line:
                line.deliver(message["text"])
            case "close" if line:
                line.close()

    async def _answer(self, request: dict[str, Any], body: bytes) -> None:
        caller = _caller_of(request)
        try:
            answer = await self._service.answer(caller, request["method"], request["path"], body)
        except Exception:
            log.exception("A request failed.")
            answer = refused(thinking_failed(), caller.language)
        headers = {"content-type": f"{answer.media_type}; charset=utf-8", **answer.headers}
        content = answer.text.encode(errors="replace")
        self._post(content, type="answer", id=request["id"], status=answer.status, headers=headers)

    async def _attend(self, opening: dict[str, Any]) -> None:
        line = self._lines[opening["id"]]
        try:
            await self._service.attend(opening["table"], line, opening.get("series"))
        except Exception:
            log.exception("A line failed.")
        finally:
            del self._lines[opening["id"]]
            line.close()

    def _post(self, body: bytes | None = None, **message: object) -> None:
        self._post_json(json.dumps(message), body)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _caller_of(message: dict[str, Any]) -> Caller:
    visitor, language = message["visitor"], best_language([message["language"]])
    return Caller(visitor, visitor, message["origin"], language, message.get("series"))
