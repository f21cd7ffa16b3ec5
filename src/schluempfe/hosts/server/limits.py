"""Every limit of the server. docs/hosting.md lists them for users."""

from time import monotonic

MESSAGE_BYTES = 4096
BODY_BYTES = 2 * 1024 * 1024
REQUEST_SECONDS = 30.0  # to send a request's head, and again for its body

TURNS = 20_000
ACTIONS = 100_000  # taking back counts too
GAMES_PER_VISITOR = 1000

OPEN_TABLES = 5000
OPEN_TURNS = 2_000_000  # at all of them; past it, only games of usual length are opened
USUAL_TURNS = 1000
IDLE_SECONDS = 60.0  # until a table that nobody is at leaves memory
PATIENCE_SECONDS = 60.0  # until a bot may stand in for a player who is there but does not act

CONNECTIONS = 8000  # sockets and plain requests
SOCKETS = 5000
SOCKETS_PER_ADDRESS = 200
SOCKETS_PER_VISITOR_AT_TABLE = 8
WATCHERS_PER_TABLE = 50
UNSENT_MESSAGES = 200

WAITING_JOBS = 16
REVIEW_TURNS = 5000

# Rates, as (at once, then per second).
MESSAGES = (1500, 100.0)  # per socket
REQUESTS = (1000, 50.0)  # per address
FILE_COST = 0.1  # of a request
NEW_GAMES = (200, 1.0)  # per address
BYTES_PER_TOKEN = 16 * 1024  # a large body counts as several requests and new games


class Bucket:
    """A token bucket."""

    __slots__ = ("_filled", "_rate", "_size", "_tokens")

    def __init__(self, rate: tuple[int, float]) -> None:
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
    """A bucket for each of the addresses seen most recently."""

    def __init__(self, rate: tuple[int, float], addresses: int = 10_000) -> None:
        self._rate, self._most = rate, addresses
        self._buckets: dict[str, Bucket] = {}

    def take(self, address: str, cost: float = 1) -> bool:
        known = self._buckets.pop(address, None)
        bucket = self._buckets[address] = known or Bucket(self._rate)
        if len(self._buckets) > self._most:
            del self._buckets[next(iter(self._buckets))]
        return bucket.take(cost)
