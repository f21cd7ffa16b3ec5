"""The process in which bots think and Numba compiles, so that no table waits for either.

It starts when first needed, and ends when its input closes: with the server, however that dies.
"""

import asyncio
import itertools
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any, BinaryIO, TypeVar, cast

from schluempfe.hosts.server import limits
from schluempfe.hosts.server.refusal import Refusal, too_busy
from schluempfe.language import Phrase, SchluempfeError

T = TypeVar("T")
_LONG_JOBS, _BOT_JOBS = 2, 16  # at a time


def _frame(content: object) -> bytes:
    data = pickle.dumps(content)
    return len(data).to_bytes(4) + data


def _failed() -> Refusal:
    return Refusal("invalid", Phrase("The computer could not work that out. Try again."), 503)


async def _start() -> asyncio.subprocess.Process:
    pipe, command = asyncio.subprocess.PIPE, (sys.executable, "-P", "-m", __name__)
    try:
        return await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe)
    except OSError:
        traceback.print_exc()
        raise _failed() from None


class Worker:
    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._listening: asyncio.Task[None] | None = None
        self._starting = asyncio.Lock()
        self._answers: dict[int, asyncio.Future[Any]] = {}
        self._numbers = itertools.count()
        self._long_jobs = asyncio.Semaphore(_LONG_JOBS)
        self._bot_jobs = asyncio.Semaphore(_BOT_JOBS)
        self._queued = 0

    async def run(self, function: Callable[..., T], *args: object) -> T:
        """Call a module-level function in the worker. These calls queue; bots' moves do not."""
        if self._queued >= _LONG_JOBS + limits.WAITING_JOBS:
            raise too_busy()
        self._queued += 1
        try:
            async with self._long_jobs:
                return await self._call(function, args)
        finally:
            self._queued -= 1

    async def think(self, function: Callable[..., T], *args: object) -> T:
        async with self._bot_jobs:
            return await self._call(function, args)

    async def _call(self, function: Callable[..., T], args: tuple[object, ...]) -> T:
        async with self._starting:
            if self._process is None:
                self._process = await _start()
                self._listening = asyncio.create_task(self._listen(self._process))
        assert self._process.stdin
        number = next(self._numbers)
        self._process.stdin.write(_frame((number, pickle.dumps((function, args)))))
        answer = self._answers[number] = asyncio.get_running_loop().create_future()
        return cast(T, await answer)

    async def _listen(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin and process.stdout
        try:
            while True:
                size = int.from_bytes(await process.stdout.readexactly(4))
                number, error, result = pickle.loads(await process.stdout.readexactly(size))
                if not (answer := self._answers.pop(number)).cancelled():
                    if error:
                        answer.set_exception(Refusal(*error))
                    else:
                        answer.set_result(result)
        except asyncio.IncompleteReadError:
            pass  # it has ended; the next call starts a new one
        finally:
            self._process = None
            process.stdin.close()
            while self._answers:
                if not (answer := self._answers.popitem()[1]).cancelled():
                    answer.set_exception(_failed())
        await process.wait()

    async def close(self) -> None:
        if self._process and self._process.stdin and self._listening:
            self._process.stdin.close()
            await self._listening


def _answer(number: int, job: bytes, output: BinaryIO, lock: threading.Lock) -> None:
    try:
        function, args = pickle.loads(job)
        answer = _frame((number, None, function(*args)))
    except Exception as error:
        if not isinstance(error, SchluempfeError):
            traceback.print_exc()
        refusal = Refusal.of(error) if isinstance(error, SchluempfeError) else _failed()
        answer = _frame((number, (refusal.code, refusal.phrase, refusal.status), None))
    with lock:
        output.write(answer)
        output.flush()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    if sys.platform != "win32":
        os.nice(5)  # with few cores, the tables come first
    jobs, output, lock = sys.stdin.buffer, sys.stdout.buffer, threading.Lock()
    sys.stdout = sys.stderr
    try:
        while size := int.from_bytes(jobs.read(4)):
            number, job = pickle.loads(jobs.read(size))
            threading.Thread(target=_answer, args=(number, job, output, lock)).start()
    finally:
        os._exit(0)  # without waiting for threads in compiled code


if __name__ == "__main__":
    _serve()
