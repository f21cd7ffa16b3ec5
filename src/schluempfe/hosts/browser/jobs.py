"""What the thinker's worker does with a job."""

import logging
import pickle
from collections.abc import Callable
from typing import Any

from schluempfe.language import SchluempfeError
from schluempfe.tables.refusal import Refusal, thinking_failed

log = logging.getLogger(__name__)


def work(job: Any) -> bytes:
    """From a pickled call to its pickled result, or its refusal."""
    try:
        return pickle.dumps(outcome_of(lambda: _call(*pickle.loads(job.to_bytes())), ()))
    except SchluempfeError as error:
        return pickle.dumps(Refusal.of(error))


def _call[T](function: Callable[..., T], args: tuple[object, ...]) -> T:
    return function(*args)


def outcome_of[T](function: Callable[..., T], args: tuple[object, ...]) -> T:
    try:
        return function(*args)
    except SchluempfeError:
        raise
    except Exception:
        log.exception("A job failed.")
        raise thinking_failed() from None
