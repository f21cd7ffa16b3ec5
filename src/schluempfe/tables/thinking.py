"""Shares a host's thinker out fairly: in each lane, visitors take turns."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Callable, Generator, Iterable
from contextlib import asynccontextmanager, suppress
from time import monotonic
from typing import Any, TypeVar, cast, get_args

from schluempfe.bots.bot import warm_up
from schluempfe.bots.endgame import needs_endgame, solve_slice
from schluempfe.language import SchluempfeError
from schluempfe.rules.position import Position
from schluempfe.rules.ruleset import Rules
from schluempfe.tables.host import Lane, Thinker
from schluempfe.tables.limits import Limits
from schluempfe.tables.refusal import too_fast

T = TypeVar("T")
Steps = Generator[Any, None, T]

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

    async def run(self, lane: Lane, owner: str, function: Callable[..., T], *args: object) -> T:
        async with self._queue(lane, owner):
            return await self._call(lane, function, *args)

    async def run_steps(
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

    async def solve_for(self, owner: str, positions: Iterable[Position]) -> None:
        """Call before judging positions, so that no single call has to solve an endgame."""
        if needy := next(filter(needs_endgame, positions), None):
            await self._solve(owner, needy.rules)

    async def prepare(self, owner: str, rules: Rules, players: int) -> None:
        """Get ready for a game's hints and strong moves. The first one will show any trouble."""
        with suppress(SchluempfeError):
            await self.run("quick", owner, warm_up, rules, players)
            if players == 2:
                await self._solve(owner, rules)

    async def _solve(self, owner: str, rules: Rules) -> None:
        # Asked first, so that a move does not queue behind its owner's review for nothing.
        if not await self.run("quick", owner, solve_slice, rules):
            await self.run_steps(owner, _solving, rules, lane="quick")

    async def _call(self, lane: Lane, function: Callable[..., T], *args: object) -> T:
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


def _advance(key: str, steps: Callable[..., Steps[T]], args: tuple[object, ...]) -> list[T]:
    """The result, or nothing while there is more to do."""
    job, until = _under_way.pop(key, None) or steps(*args), monotonic() + _SLICE_SECONDS
    try:
        while monotonic() < until:
            next(job)
    except StopIteration as end:
        return [end.value]
    _under_way[key] = job
    return []


def _abandon(key: str) -> None:
    _under_way.pop(key, None)


def _solving(rules: Rules) -> Steps[None]:
    while not solve_slice(rules):
        yield
