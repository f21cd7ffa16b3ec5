"""1,000 two-player tables, each acting every 2 seconds, beside boardgame.io with its file store.

    python -m benchmarks.server.load [--tables N] [--only fresh] [--busy]

It needs Linux, Node.js and npm. Both sides are measured alike: server CPU for each action,
and the time from sending an action until the other player has the next state.
"""

import argparse
import asyncio
import gc
import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import psutil
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from schluempfe import Game, Player
from schluempfe.files import cache_folder
from schluempfe.hosts.server.migrations import open_for_writing
from schluempfe.hosts.server.statements import statements
from schluempfe.hosts.server.visitors import COOKIE, new_secret, visitor_of
from schluempfe.tables import archive
from schluempfe.tables.seating import Seat, Seating
from tests.server_process import ServerProcess

PERIOD, TOTAL, WARM_UP = 2.0, 20.0, 4.0  # seconds, as in peer.cjs
PEER_PACKAGES = ("boardgame.io@0.50.2", "socket.io-client@4.8.4", "node-persist@3.1.3")
# All clients have one address here.
ONE_ADDRESS = {"sockets_per_address": 10**6, "requests": (10**6, 10**6)}
STORED_GAMES, LONG_GAME_TURNS = 100_000, 5000


class Pair:
    """Two players at one table."""

    def __init__(self) -> None:
        self.id = archive.new_id()
        self.secrets = [new_secret() for _ in range(2)]
        self.sockets: list[ClientConnection] = []
        self.state: dict[str, Any] = {}
        self.sent_at: float | None = None
        self.samples: list[tuple[float, float]] = []
        self.skipped = 0

    def seating(self) -> Seating:
        players = zip(Game().players, map(visitor_of, self.secrets), strict=True)
        seats = tuple(Seat(player=player, holder=holder) for player, holder in players)
        return Seating(seats=seats, host=seats[0].holder)

    async def join(self, server: ServerProcess) -> None:
        for secret in self.secrets:
            socket = await connect(
                f"ws://{server.host}:{server.port}/api/tables/{self.id}/socket",
                additional_headers={"Cookie": f"{COOKIE}={secret}"},
                proxy=None,
                ping_interval=None,  # browsers answer pings and send none
                open_timeout=120,
            )
            self.sockets.append(socket)
            while (message := json.loads(await socket.recv()))["type"] != "state":
                pass
            self.state = message

    async def listen(self, seat: int) -> None:
        async for text in self.sockets[seat]:
            if self.sent_at is None or seat == self.state["actor"]:
                continue
            message = json.loads(text)
            if message["type"] == "state" and message["n"] == self.state["n"] + 1:
                self.samples.append((self.sent_at, time.monotonic() - self.sent_at))
                self.state, self.sent_at = message, None

    async def play(self, first: float, end: float, period: float) -> None:
        for slot in range(math.ceil((end - first) / period)):
            await asyncio.sleep(first + slot * period - time.monotonic())
            if self.sent_at is not None:
                self.skipped += 1
                continue
            state, action = self.state, {"type": "roll"}
            if moves := state["moves"]:
                action = {"type": "move", "move": moves[slot % len(moves)]["move"]}
            self.sent_at = time.monotonic()
            await self.sockets[state["actor"]].send(json.dumps({**action, "n": state["n"]}))


def game_of(turns: int) -> Game:
    """Twenty ordinary turns, so that Smurfs are out; after that only the fly moves."""
    game = Game([Player(), Player()], seed=1)
    for turn in range(turns):
        roll = game.roll(None if turn < 20 else f"F{turn % 5 + 1}")
        game.play(game.position.moves(roll)[0])
    return game


def fill(folder: Path, pairs: list[Pair], turns: int, others: int) -> None:
    folder.mkdir()
    game = game_of(turns)
    start = game.dumps()
    with closing(open_for_writing(folder)) as database, database:
        database.execute("BEGIN")
        for pair in (*pairs, *(Pair() for _ in range(others))):
            for change in archive.creation(pair.id, pair.seating(), game, start):
                for statement in statements(change):
                    database.execute(*statement)
        # The other games get 100 actions each, which nobody replays.
        database.execute(
            """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100)
            INSERT INTO actions SELECT id, i, 'move 12-15', 0, NULL, 0
            FROM games CROSS JOIN n WHERE games.rowid > ? ORDER BY id""",
            (len(pairs),),
        )


async def drive(server: ServerProcess, pairs: list[Pair], period: float) -> dict[str, float]:
    process = psutil.Process(server.process.pid)
    for first in range(0, len(pairs), 50):
        await asyncio.gather(*(pair.join(server) for pair in pairs[first : first + 50]))
    tasks = [asyncio.create_task(pair.listen(seat)) for pair in pairs for seat in (0, 1)]
    gc.disable()  # the client's pauses are not the server's
    begin = time.monotonic() + 2
    for index, pair in enumerate(pairs):
        first_action = begin + period * index / len(pairs)
        tasks.append(asyncio.create_task(pair.play(first_action, begin + TOTAL, period)))
    await asyncio.sleep(begin + WARM_UP - time.monotonic())
    since, cpu = time.monotonic(), sum(process.cpu_times()[:2])
    await asyncio.sleep(begin + TOTAL - time.monotonic())
    until, cpu = time.monotonic(), sum(process.cpu_times()[:2]) - cpu
    memory = sum(each.memory_info().rss for each in (process, *process.children(True)))
    await asyncio.sleep(2)
    gc.enable()
    for task in tasks:
        task.cancel()
    waits = sorted(wait for pair in pairs for at, wait in pair.samples if since <= at < until)
    return {
        "tables": len(pairs),
        "steady_accepted": len(waits),
        "skipped": sum(pair.skipped for pair in pairs),
        "cpu_us_per_action": round(cpu * 1e6 / len(waits)),
        "p50_ms": round(waits[math.ceil(0.5 * len(waits)) - 1] * 1000, 2),
        "p99_ms": round(waits[math.ceil(0.99 * len(waits)) - 1] * 1000, 2),
        "rss_mib": memory >> 20,
    }


def ours(tables: int, turns: int = 20, others: int = 0, period: float = PERIOD) -> dict[str, float]:
    with tempfile.TemporaryDirectory(dir=cache_folder()) as folder:  # /tmp may be no disk
        pairs = [Pair() for _ in range(tables)]
        server = ServerProcess(folder, limits=ONE_ADDRESS)
        fill(server.data, pairs, turns, others)
        os.sync()  # or the first commits would wait for the filling
        with server:
            return uvloop.run(drive(server, pairs, period))


def peer(tables: int) -> dict[str, float]:
    folder = cache_folder() / "peer-server"
    if not (folder / "package-lock.json").exists():
        install = ["npm", "install", "--silent", "--ignore-scripts", "--prefix", str(folder)]
        subprocess.run([*install, *PEER_PACKAGES], check=True, stdout=sys.stderr)
    script = shutil.copy(Path(__file__).with_name("peer.cjs"), folder)
    os.sync()
    command = ["node", script, str(tables), "flatfile"]
    done = subprocess.run(command, capture_output=True, text=True)  # it logs each refused action
    if done.returncode:
        sys.exit(done.stderr[-2000:])
    return json.loads(done.stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--only", nargs="+", choices=["peer", "fresh", "stored", "usual", "long"])
    parser.add_argument("--busy", action="store_true", help="keep one core busy meanwhile")
    options = parser.parse_args()
    tables = options.tables
    cache_folder().mkdir(parents=True, exist_ok=True)
    psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (4096, 4096))
    runs = {
        "peer": lambda: peer(tables),
        "fresh": lambda: ours(tables),
        "stored": lambda: ours(tables, others=STORED_GAMES),
        # A fifth of the tables at five times the pace, so that loading them takes less long.
        # After 100 turns the position is like that after many: the fly has stung whom it can.
        "usual": lambda: ours(tables // 5, turns=100, period=PERIOD / 5),
        "long": lambda: ours(tables // 5, turns=LONG_GAME_TURNS, period=PERIOD / 5),
    }
    with ExitStack() as stack:
        if options.busy:
            spinning = subprocess.Popen([sys.executable, "-c", "while True: pass"])
            stack.callback(stack.enter_context(spinning).kill)
        results = {name: runs[name]() for name in options.only or runs}
    ratios = {
        f"{name}_to_{base}": {
            key: round(results[name][key] / results[base][key], 2)
            for key in ("cpu_us_per_action", "p50_ms", "p99_ms", "rss_mib")
        }
        for name, base in (("fresh", "peer"), ("stored", "fresh"), ("long", "usual"))
        if name in results and base in results
    }
    print(json.dumps({**results, **ratios, "load_average": round(os.getloadavg()[0], 1)}))


if __name__ == "__main__":
    main()
