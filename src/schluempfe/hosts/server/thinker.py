"""Bots think and Numba compiles in processes of their own, so that no table waits for either.

A lane's process starts when it is first needed, and ends with the server, however that dies.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from schluempfe.language import SchluempfeError
from schluempfe.tables.host import Lane
from schluempfe.tables.refusal import Refusal, thinking_failed

_NICENESS = {"quick": 2, "long": 10}  # with few cores, the tables come first


class PoolThinker:
    def __init__(self) -> None:
        self._pools: dict[Lane, Executor] = {"draw": ThreadPoolExecutor(1, "draw")}
        self._lifeline, self._holding = multiprocessing.Pipe(duplex=False)

    async def call[T](self, lane: Lane, function: Callable[..., T], *args: object) -> T:
        if lane not in self._pools:
            context, start = multiprocessing.get_context("spawn"), (self._lifeline, _NICENESS[lane])
            self._pools[lane] = ProcessPoolExecutor(1, context, _begin, start)
        try:
            return await asyncio.wrap_future(self._pools[lane].submit(_refusing, function, args))
        except SchluempfeError:
            raise
        except BrokenExecutor:
            del self._pools[lane]  # the next call starts a new process
        except Exception:
            traceback.print_exc()
        raise thinking_failed()

    def close(self) -> None:
        self._holding.close()
        for pool in self._pools.values():
            pool.shutdown(cancel_futures=True)
        self._lifeline.close()


def _refusing[T](function: Callable[..., T], args: tuple[object, ...]) -> T:
    """Of all errors, only a refusal is sure to survive pickling."""
    try:
        return function(*args)
    except SchluempfeError as error:
        raise Refusal.of(error) from None


def _begin(lifeline: Any, niceness: int) -> None:
    def end_with_the_server() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)  # even in the middle of compiled code

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=end_with_the_server, daemon=True).start()
