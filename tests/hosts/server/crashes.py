"""Kills the server at random moments while tables play, and compares what was shown and kept."""

import random
import sqlite3
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from websockets.exceptions import ConnectionClosed

from schluempfe.hosts.server import statements
from schluempfe.hosts.server.migrations import open_for_reading
from schluempfe.tables import archive
from tests.client import BOT, PERSON, Visitor
from tests.server_process import ServerProcess

SEATINGS = [(PERSON, PERSON), (PERSON, BOT, BOT), (BOT, BOT, BOT, BOT)]
NO_RATES = dict.fromkeys(("messages", "requests", "creations"), (10**9, 0))


class Witness:
    """Plays at one table after another, and keeps the last state shown at each."""

    def __init__(self, url, seats):
        self.visitor, self.seats = Visitor(url), seats
        self.table = None
        self.shown = {}
        self.moved_on = threading.Event()

    def sit_down(self):
        if self.table is None or self.visitor.get(self.table)["state"]["phase"] == "over":
            self.table = self.visitor.create(*self.seats, board="classic")
        self.moved_on.clear()

    def play(self):
        socket = self.visitor.join(self.table)
        first = socket.state["n"]
        with suppress(ConnectionClosed):
            while socket.state["phase"] != "over":
                socket.step() if socket.my_turn() else socket.receive()
                if socket.state["n"] > first + 4:
                    self.moved_on.set()
        self.moved_on.set()
        self.shown[self.table] = socket.state
        return socket.state["n"] - first


def _lost(folder, witnesses):
    """How many of the last states shown cannot be replayed from the disk."""
    lost = 0
    with closing(open_for_reading(folder)) as database:
        if database.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("The database is damaged")
        for witness in witnesses:
            state = witness.shown[witness.table]

            def read(sql, parameters, last=state["n"]):
                rows = database.execute(sql, parameters).fetchall()
                return rows[:last] if "FROM actions" in sql else rows

            _, journal = archive.replay(witness.table, statements.game(read, witness.table))
            kept = (journal.number, str(journal.game.position), journal.game.open_roll)
            lost += kept != (state["n"], state["position"]["text"], state["roll"])
    return lost


def kill_under_load(folder, kills, tables, seed=0):
    chance, counts = random.Random(seed), Counter(kills=kills, lost=0, stalled=0)
    with ServerProcess(folder, limits=NO_RATES) as server, ThreadPoolExecutor(tables) as pool:
        witnesses = [Witness(server.url, SEATINGS[n % len(SEATINGS)]) for n in range(tables)]
        for _ in range(kills):
            for witness in witnesses:
                witness.sit_down()
            played = [pool.submit(witness.play) for witness in witnesses]
            counts["stalled"] += sum(not witness.moved_on.wait(15) for witness in witnesses)
            time.sleep(chance.uniform(0, 0.4))
            server.kill()
            counts["actions_shown"] += sum(each.result() for each in played)
            server.start()
            counts["lost"] += _lost(server.data, witnesses)
        for witness in witnesses:
            witness.visitor.close()
    return dict(counts)
