"""How much the tables take. docs/hosting.md lists it for users."""

from dataclasses import dataclass
from time import monotonic

Rate = tuple[int, float]  # at once, then per second


@dataclass
class Limits:
    message_bytes: int = 4096
    body_bytes: int = 2 * 1024 * 1024

    turns: int = 20_000
    actions: int = 100_000  # taking back counts too
    games_per_visitor: int = 1000
    boards_per_visitor: int = 50

    open_tables: int = 5000
    open_turns: int = 2_000_000  # at all of them; past it, only games of usual length are opened
    usual_turns: int = 1000
    idle_seconds: float = 60.0  # until a table that nobody is at leaves memory
    patience_seconds: float = 60.0  # for a player who is there but does not act or answer

    lines_per_player: int = 8  # at one table
    watchers_per_table: int = 50
    removed_per_table: int = 100  # guests that stay locked out

    jobs_per_visitor: int = 200  # waiting in one lane
    review_turns: int = 5000

    messages: Rate = (1500, 100.0)  # per line
    reactions: Rate = (4, 0.2)  # per player at a table
    creations: Rate = (200, 1.0)  # new games and saved boards, per address
    bytes_per_token: int = 16 * 1024  # a large body counts as several requests and creations


class Bucket:
    """A token bucket."""

    __slots__ = ("_filled", "_rate", "_size", "_tokens")

    def __init__(self, rate: Rate) -> None:
        self._size, self._rate = rate
        self._tokens = float(self._size)
        self._filled = monotonic()

    def take(self, cost: float = 1) -> bool:
        now = monotonic()
        self._tokens = min(self._size, self._tokens + (now - self._filled) * self._rate)
        self._filled = now
        if self._tokens < cost:
            return False
        self._tokens -= cost
        return True


class Buckets:
    """A bucket for each of the keys seen most recently."""

    def __init__(self, rate: Rate, keys: int = 10_000) -> None:
        self._rate, self._most = rate, keys
        self._buckets: dict[str, Bucket] = {}

    def take(self, key: str, cost: float = 1) -> bool:
        known = self._buckets.pop(key, None)
        bucket = self._buckets[key] = known or Bucket(self._rate)
        if len(self._buckets) > self._most:
            del self._buckets[next(iter(self._buckets))]
        return bucket.take(cost)
