"""Hands the tables' heavy work to a second worker."""

import pickle
from collections.abc import Awaitable, Callable
from typing import Any, cast

from schluempfe.hosts.browser.jobs import outcome_of
from schluempfe.language import SchluempfeError
from schluempfe.tables.host import Lane
from schluempfe.tables.refusal import thinking_failed


class WorkerThinker:
    """The quick and the long lane share the worker: a move waits for one step of a long job."""

    def __init__(self, think: Callable[[bytes], Awaitable[Any]]) -> None:
        self._think = think

    async def call[T](self, lane: Lane, function: Callable[..., T], *args: object) -> T:
        if lane == "draw":
            return outcome_of(function, args)
        answer = await self._think(pickle.dumps((function, args)))
        if not answer:
            raise thinking_failed()
        result = pickle.loads(answer.to_bytes())
        if isinstance(result, SchluempfeError):
            raise result
        return cast(T, result)
