"""The relays through which invited guests reach a table."""

import re

from sitebuild.tools import BuildError

# docs/far-away.md says where these come from.
DEFAULT_RELAYS = [
    "wss://bucket.coracle.social",
    "wss://relay.primal.net",
    "wss://relay.ditto.pub",
    "wss://nos.lol",
    "wss://nostr.data.haus",
    "wss://nostr.sathoarder.com",
]

_SECURE = r"wss://[a-z0-9-]+(\.[a-z0-9-]+)*"
# A page on https may open no other plain socket.
_LOOPBACK = r"ws://(localhost|127\.0\.0\.1)"
_RELAY = re.compile(rf"({_SECURE}|{_LOOPBACK})(:\d{{1,5}})?(/[\w./-]*)?", re.ASCII | re.IGNORECASE)


def checked_relays(given: list[str]) -> list[str]:
    for relay in given:
        if not _RELAY.fullmatch(relay):
            raise BuildError(f"{relay!r} is not a relay's address, such as wss://relay.example.")
    return list(dict.fromkeys(given or DEFAULT_RELAYS))
