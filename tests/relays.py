"""rust-nostr's relay on loopback, behind a proxy that can make it behave as public ones may."""

import asyncio
import json
import random
import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass

from nostr_sdk import LocalRelayBuilder, RateLimit
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

EVENTS_A_MINUTE = 60  # as nostream's default
OLDEST_SECONDS = 60  # as strfry's
LARGEST_BYTES = 65_536  # as strfry's


@dataclass
class Faults:
    down: bool = False  # takes no connection
    stalled: bool = False  # keeps connections, and passes nothing on
    refusing: bool = False
    losing: float = 0  # the share of events that it accepts and never delivers
    shuffling: float = 0  # it delivers each event twice, within so many seconds


class Relay:
    """`with Relay() as relay`. `events` lists all that was published, with the time of arrival."""

    def __enter__(self):
        self._lines = {}
        self._tasks = set()
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._run(self._start())
        self.reset()
        return self

    def __exit__(self, *_):
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def reset(self):
        self.faults = Faults()
        self.events = []
        self.refusals = []
        self.delays = []  # from an event's arrival to each delivery
        self._arrivals = {}
        self._random = random.Random(0)

    def vanish(self):
        self.faults.down = True
        self._run(self._cut())

    def repeat(self, events):
        """Delivers these to everyone who is connected."""
        self._run(self._repeat(events))

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _start(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        limit = RateLimit(max_reqs=10, notes_per_minute=EVENTS_A_MINUTE)
        self._relay = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
        await self._relay.run()
        self._behind = f"ws://127.0.0.1:{port}"
        self._proxy = await serve(
            self._pass_on, "127.0.0.1", 0, process_request=self._admit, compression=None
        )
        self.url = f"ws://127.0.0.1:{self._proxy.sockets[0].getsockname()[1]}"

    async def _stop(self):
        await self._cut()
        self._proxy.close()
        await self._proxy.wait_closed()
        self._relay.shutdown()

    async def _cut(self):
        for device in list(self._lines):
            device.transport.abort()

    async def _repeat(self, events):
        for device, subscription in list(self._lines.items()):
            for event in events:
                await self._tell(device, json.dumps(["EVENT", subscription, event]))

    def _admit(self, device, _):
        return device.respond(503, "Down.") if self.faults.down else None

    async def _pass_on(self, device):
        async with connect(self._behind, proxy=None, compression=None) as relay:
            answering = asyncio.create_task(self._answer(relay, device))
            with suppress(ConnectionClosed):
                async for text in device:
                    await self._hear(device, relay, text)
            self._lines.pop(device, None)
            answering.cancel()

    async def _hear(self, device, relay, text):
        kind, content, *_ = json.loads(text)
        if kind == "REQ":
            self._lines[device] = content
        if kind == "EVENT":
            self._arrivals[content["id"]] = time.monotonic()
            self.events.append((self._arrivals[content["id"]], content))
        if self.faults.stalled:
            return
        if reason := kind == "EVENT" and self._objection(content, text):
            self.refusals.append(reason)
            await device.send(json.dumps(["OK", content["id"], False, reason]))
        else:
            await relay.send(text)

    def _objection(self, event, text):
        if abs(event["created_at"] - time.time()) > OLDEST_SECONDS:
            return "invalid: the event's time is off"
        if len(text.encode()) > LARGEST_BYTES:
            return "invalid: the event is too large"
        return "rate-limited: slow down" if self.faults.refusing else None

    async def _answer(self, relay, device):
        async for text in relay:
            kind, *rest = json.loads(text)
            if kind == "OK" and not rest[1]:
                self.refusals.append(rest[2])
            if kind == "EVENT" and (arrival := self._arrivals.get(rest[1]["id"])):
                self.delays.append(time.monotonic() - arrival)
            faults = self.faults
            if faults.stalled or (kind == "EVENT" and self._random.random() < faults.losing):
                continue
            if kind != "EVENT" or not faults.shuffling:
                await self._tell(device, text)
                continue
            for _ in range(2):
                seconds = self._random.uniform(0, faults.shuffling)
                task = asyncio.create_task(self._tell(device, text, seconds))
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)

    async def _tell(self, device, text, seconds=0):
        if seconds:
            await asyncio.sleep(seconds)
        with suppress(ConnectionClosed):
            await device.send(text)


def busiest_minute(*relays):
    """For each key, the most events that it published within sixty seconds."""
    times = {}
    for when, event in sorted((e for relay in relays for e in relay.events), key=lambda e: e[0]):
        times.setdefault(event["pubkey"], {}).setdefault(event["id"], when)
    return {
        key: max(sum(0 <= b - a <= 60 for b in own.values()) for a in own.values())
        for key, own in times.items()
    }
