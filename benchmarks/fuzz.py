"""Fuzzes position text, board files and saved games for a while, under a memory cap.

`python -m benchmarks.fuzz [SECONDS_EACH [FIRST_SEED]]`. A finding ends the run with its input.
"""

import sys
import time
from collections.abc import Callable
from typing import Any

from hypothesis import HealthCheck, Phase, given, seed, settings

from benchmarks.common import report
from tests.rules.fuzzing import TARGETS

MEMORY_MIB = 1536  # of address space, of which the libraries take most
ROUND = settings(
    max_examples=300,
    deadline=None,
    database=None,
    phases=[Phase.generate],  # shrinking has no bound on its time
    suppress_health_check=list(HealthCheck),
)


def fuzz(inputs: Any, check: Callable[[Any], None], seconds: float, first: int) -> dict[str, float]:
    times, end = [], time.monotonic() + seconds

    def timed(source: Any) -> None:
        began = time.process_time()
        check(source)
        times.append(time.process_time() - began)

    while time.monotonic() < end:
        seed(first + len(times))(ROUND(given(inputs)(timed)))()
    return {"inputs": len(times), "slowest ms": round(1000 * max(times))}


if __name__ == "__main__":
    seconds = float(sys.argv[1]) if sys.argv[1:] else 60
    first = int(sys.argv[2]) if sys.argv[2:] else 0
    capped = sys.platform == "linux"  # elsewhere this limit is missing or not enforced
    if capped:
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_MIB << 20, MEMORY_MIB << 20))
    figures = {name: fuzz(*target, seconds, first) for name, target in TARGETS.items()}
    report({"memory cap MiB": MEMORY_MIB if capped else None, **figures})
