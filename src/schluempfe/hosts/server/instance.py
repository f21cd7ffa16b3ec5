"""One server for each data folder, and the port that it takes."""

import errno
import json
import socket
import sqlite3
import time
from dataclasses import asdict
from pathlib import Path

from schluempfe.files import write_whole
from schluempfe.hosts.server.addresses import USUAL_PORT, Addresses
from schluempfe.hosts.server.migrations import explained
from schluempfe.language import Phrase, SchluempfeError

STARTING_SECONDS = 30.0


class Instance:
    """The lock is SQLite's, because that works on every system and ends with its process."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._note = folder / "server.json"
        self._path = folder / "server.lock"
        with explained(self._path):
            self._lock = sqlite3.connect(self._path, timeout=0, isolation_level=None)

    def claim(self) -> Addresses | None:
        """Become the folder's server, or else return where the running one is."""
        deadline = time.monotonic() + STARTING_SECONDS
        while time.monotonic() < deadline:
            if self._try_lock():
                self._note.unlink(missing_ok=True)
                return None
            time.sleep(0.1)  # lets a server that has just taken the lock remove an old note
            if self._note.exists():
                return Addresses(**json.loads(self._note.read_bytes()))
        raise SchluempfeError(
            Phrase("Another schluempfe holds {path} but does not start.", path=str(self._path))
        )

    def _try_lock(self) -> bool:
        with explained(self._path):
            try:
                self._lock.execute("PRAGMA journal_mode = OFF")
                self._lock.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                return False
        return True

    def publish(self, addresses: Addresses) -> None:
        write_whole(self._note, json.dumps(asdict(addresses)).encode())

    def close(self) -> None:
        self._lock.close()


def listen(host: str, port: int | None) -> socket.socket:
    """Without a port, the usual one or the next that is free, so that links survive a restart."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = [*range(USUAL_PORT, USUAL_PORT + 10), 0] if port is None else [port]
    for each in ports:
        try:
            both = host == "::" and socket.has_dualstack_ipv6()
            listener = socket.create_server((host, each), family=family, dualstack_ipv6=both)
        except OSError as error:
            cause = error
            continue
        if hasattr(socket, "TCP_USER_TIMEOUT"):  # or closing waits for a client that never reads
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
        return listener
    if cause.errno == errno.EADDRINUSE:
        phrase = Phrase("Port {port} is in use. Choose another, or leave --port out.", port=port)
    else:
        phrase = Phrase("Cannot listen on {host}: {reason}.", host=host, reason=cause.strerror)
    raise SchluempfeError(phrase)
