"""Compiles what only a new board needs, so that a later game on one need not wait for it."""

import asyncio
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_PAUSE_SECONDS = 2


class Precompiler:
    """It runs once, in the bots' first pause: sooner, it would slow down their compiling."""

    def __init__(self) -> None:
        self._timer: asyncio.TimerHandle | None = None
        self.process: subprocess.Popen[bytes] | None = None

    @contextmanager
    def afterwards(self) -> Iterator[None]:
        """Around each of the bots' jobs."""
        self._put_off()
        yield
        if not self.process:
            self._timer = asyncio.get_running_loop().call_later(_PAUSE_SECONDS, self._start)

    def close(self) -> None:
        self._put_off()
        if self.process:
            self.process.kill()

    def _put_off(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _start(self) -> None:
        command, nowhere = [sys.executable, "-m", "schluempfe.bots.precompile"], subprocess.DEVNULL
        self.process = subprocess.Popen(command, stdin=nowhere, stderr=nowhere)
        threading.Thread(target=self.process.wait, daemon=True).start()
