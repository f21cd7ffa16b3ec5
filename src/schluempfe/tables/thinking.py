"""Shares a host's thinker out fairly: in each lane, visitors take turns."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Callable, Generator
from contextlib import asynccontextmanager, suppress
from time import monotonic
from typing import Any, cast, get_args

from schluempfe.bots.bot import warm_up
from schluempfe.language import SchluempfeError
from schluempfe.rules.kernel import SMURFS_EACH
from schluempfe.rules.position import Position
from schluempfe.rules.ruleset import Rules
from schluempfe.tables.host import Lane, Thinker
from schluempfe.tables.limits import Limits
from schluempfe.tables.refusal import too_fast

type Steps[T] = Generator[Any, None, T]

_SLICE_SECONDS = 0.02


class Thinking:
    """An owner is the visitor for whom a job runs. Cancelling the caller stops the job."""

    def __init__(self, thinker: Thinker, limits: Limits) -> None:
        self._thinker = thinker
        self._limits = limits
        # Locks are fair, and an owner's jobs reach the lane's lock one at a time.
        self._lanes = {lane: asyncio.Lock() for lane in get_args(Lane)}
        self._owners: dict[tuple[str, str], asyncio.Lock] = {}
        self._jobs: Counter[tuple[str, str]] = Counter()

    async def run[T](self, lane: Lane, owner: str, function: Callable[..., T], *args: object) -> T:
        async with self._queue(lane, owner):
            return await self._call(lane, function, *args)

    async def run_steps[T](
        self, owner: str, steps: Callable[..., Steps[T]], *args: object, lane: Lane = "long"
    ) -> T:
        """Run a generator, with other jobs in between its steps: the owner's single calls too."""
        key = secrets.token_hex(8)
        async with self._queue(f"{lane} steps", owner):
            try:
                while not (result := await self._call(lane, _advance, key, steps, args)):
                    pass
            except asyncio.CancelledError:
                with suppress(SchluempfeError):
                    await self._call(lane, _abandon, key)
                raise
        return cast(T, result[0])

    async def judge[T](
        self, owner: str, position: Position, function: Callable[..., T], *args: object
    ) -> T:
        """Run what judges a position. What it needs is made first, with other jobs in between."""
        while not (result := await self.run("quick", owner, _when_ready, position, function, args)):
            pass
        return cast(T, result[0])

    async def prepare(self, owner: str, rules: Rules, players: int) -> None:
        """Get ready for a game's hints and strong moves. The first one will show any trouble."""
        with suppress(SchluempfeError):
            for smurfs in (SMURFS_EACH, 1):  # the endgame can wait
                start = Position.start(players, rules, smurfs=smurfs)
                await self.judge(owner, start, warm_up, rules, players)

    async def _call[T](self, lane: Lane, function: Callable[..., T], *args: object) -> T:
        async with self._lanes[lane]:
            return await self._thinker.call(lane, function, *args)

    @asynccontextmanager
    async def _queue(self, name: str, owner: str) -> AsyncIterator[None]:
        key = (name, owner)
        if self._jobs[key] >= self._limits.jobs_per_visitor:
            raise too_fast()
        self._jobs[key] += 1
        try:
            async with self._owners.setdefault(key, asyncio.Lock()):
                yield
        finally:
            self._jobs[key] -= 1
            if not self._jobs[key]:
                del self._jobs[key], self._owners[key]


# The rest runs in the thinker. Only a module can carry a generator from one call to the next.
_under_way: dict[str, Steps[Any]] = {}


def _advance[T](key: str, steps: Callable[..., Steps[T]], args: tuple[object, ...]) -> list[T]:
    job = _under_way.pop(key, None) or steps(*args)
    if not (result := _for_a_slice(job)):
        _under_way[key] = job
    return result


def _abandon(key: str) -> None:
    _under_way.pop(key, None)


def _when_ready[T](
    position: Position, function: Callable[..., T], args: tuple[object, ...]
) -> list[T]:
    from schluempfe.bots.judge import getting_ready

    return [function(*args)] if _for_a_slice(getting_ready(position)) else []


def _for_a_slice[T](job: Steps[T]) -> list[T]:
    """The result, or nothing while there is more to do."""
    until = monotonic() + _SLICE_SECONDS
    try:
        while monotonic() < until:
            next(job)
    except StopIteration as end:
        return [end.value]
    return []
