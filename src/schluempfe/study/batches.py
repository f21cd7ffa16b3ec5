"""Hands out a match's games in batches that are short enough for Ctrl-C and a progress bar."""

import time
from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait

from schluempfe.study.match import Match, Played

LOCAL_SECONDS = 0.05
REMOTE_SECONDS = 1.0  # a batch must be worth its journey to another machine
_LARGEST = 100_000

Batch = tuple[Played, float]  # with its seconds


def timed(match: Match, first: int, count: int) -> Batch:
    began = time.perf_counter()
    return match.play(first, count), time.perf_counter() - began


def batches(
    match: Match, games: int, executor: Executor | None, in_flight: int, seconds: float
) -> Generator[Played]:
    """Without an executor the batches are played here, in order."""
    handed_out, size, share = 0, 1.0, match.deal.share
    running: set[Future[Batch]] = set()
    try:
        while handed_out < games or running:
            while handed_out < games and len(running) < in_flight:
                left = games - handed_out
                wanted = size if in_flight == 1 else min(size, left / in_flight + size / 8)
                count = min(left, max(1, int(wanted) // share) * share)
                running.add(_submit(executor, match, handed_out, count))
                handed_out += count
            # With a time limit, because Windows does not interrupt an endless wait.
            done, running = wait(running, timeout=0.1, return_when=FIRST_COMPLETED)
            for future in done:
                played, spent = future.result()
                size = min(played.games * seconds / max(spent, seconds / 8), _LARGEST)
                yield played
    finally:
        for future in running:
            future.cancel()


def _submit(executor: Executor | None, match: Match, first: int, count: int) -> Future[Batch]:
    if executor:
        return executor.submit(timed, match, first, count)
    future: Future[Batch] = Future()
    future.set_result(timed(match, first, count))
    return future
