"""Keeps what takes a while to make, finished or not, for all threads of a process."""

import time
from collections.abc import Callable, Generator, Hashable
from functools import partial
from threading import Lock
from typing import cast

type Steps[T] = Generator[None, None, T]  # work that pauses every few milliseconds

_ABANDONED = 30  # seconds without work on a job


def finished[T](steps: Steps[T]) -> T:
    """The result, made in one go."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return cast(T, end.value)


class _Job[T]:
    def __init__(self, making: Callable[[], Steps[T]]) -> None:
        self._making, self._steps, self._lock = making, making(), Lock()
        self.asked = time.monotonic()
        self.result: T | None = None

    def step(self) -> None:
        with self._lock:
            self.asked = time.monotonic()
            try:
                if self.result is None:
                    next(self._steps)
            except StopIteration as end:
                self.result = end.value
            except BaseException:  # after Ctrl-C, say, the steps cannot go on
                self._steps = self._making()
                raise


class Shelf[K: Hashable, T]:
    def __init__(self, making: Callable[[K], Steps[T]], most: int) -> None:
        self._making, self._most = making, most
        self._jobs: dict[K, _Job[T]] = {}  # in the order in which they began
        self._lock = Lock()

    def getting(self, key: K) -> Steps[T]:
        """A caller may stop at any pause. The next one goes on from there."""
        job = self._job(key)
        job.step()
        while job.result is None:
            yield
            job.step()
        return job.result

    def _job(self, key: K) -> _Job[T]:
        with self._lock:
            if key not in self._jobs:
                if len(self._jobs) >= self._most:
                    del self._jobs[self._least_wanted()]
                self._jobs[key] = _Job(partial(self._making, key))
            return self._jobs[key]

    def _least_wanted(self) -> K:
        """If all are being made, the newest gives way, so that the others get done."""
        long_ago = time.monotonic() - _ABANDONED
        idle = {
            key: job.asked
            for key, job in self._jobs.items()
            if job.result is not None or job.asked < long_ago
        }
        return min(idle, key=idle.__getitem__, default=next(reversed(self._jobs)))
