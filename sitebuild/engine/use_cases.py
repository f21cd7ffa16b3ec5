"""What a page can make the engine do. The build runs this natively and in Pyodide.

A compiled function that is not called here, with the same types, is not in the app.
"""

import asyncio
import json
from typing import Any

from schluempfe import Board, Bot, Game, Rules
from schluempfe.bots.bot import BOT_TITLES
from schluempfe.hosts.browser import jobs
from schluempfe.hosts.browser.host import Host

_TWO_PEOPLE = json.dumps({"seats": [{"kind": "person"}] * 2})


class _Bytes(bytes):
    """As Pyodide passes them."""

    def to_bytes(self) -> bytes:
        return self


class Page:
    """Stands for all that is around the worker's Python: page, storage and thinker."""

    def __init__(self) -> None:
        self._records: dict[tuple[Any, ...], Any] = {}
        self._posted: asyncio.Queue[tuple[Any, bytes | None]] = asyncio.Queue()
        self._host = Host(self, self._think, self._post)

    async def read(self, prefixes: str) -> str:
        found = [
            [each for key, each in self._records.items() if list(key[: len(prefix)]) == prefix]
            for prefix in json.loads(prefixes)
        ]
        return json.dumps(found)

    async def write(self, changes: str) -> None:
        self._records |= {tuple(each["key"]): each for each in json.loads(changes)}

    async def _think(self, job: bytes) -> _Bytes:
        return _Bytes(jobs.work(_Bytes(job)))

    def _post(self, message: str, body: bytes | None) -> None:
        self._posted.put_nowait((json.loads(message), body))

    def send(self, body: str = "", **message: object) -> None:
        caller = {"id": "", "visitor": "owner", "origin": "", "language": "de"}
        self._host.receive(json.dumps(caller | message), _Bytes(body.encode()))

    async def ask(self, method: str, path: str, body: str = "") -> Any:
        self.send(body, type="request", method=method, path=path)
        while (posted := await self._posted.get())[0]["type"] != "answer":
            pass
        answer, content = posted
        if answer["status"] >= 400:
            raise RuntimeError(f"{method} {path} was refused: {content!r}")
        return json.loads(content) if content and "json" in str(answer["headers"]) else None

    async def table(self, path: str, body: str) -> str:
        return f"tables/{(await self.ask('POST', path, body))['url'].rpartition('/')[2]}"

    async def state(self) -> Any:
        while (message := json.loads((await self._posted.get())[0]["text"]))["type"] != "state":
            if message["type"] == "error":
                raise RuntimeError(message)
        return message


async def play(page: Page) -> None:
    """All that happens until the first roll."""
    await page.ask("GET", "games")
    await page.ask("GET", "boards")
    await page.ask("POST", "minutes", _TWO_PEOPLE)
    table = await page.table("tables", _TWO_PEOPLE)
    for part in ("", "/layout", "/board.svg", "/turns", "/export"):
        await page.ask("GET", table + part)
    page.send(type="open", table=table.partition("/")[2])
    page.send(type="send", text=json.dumps({"type": "roll", "n": (await page.state())["n"]}))
    await page.state()
    page.send(type="close")
    await page.ask("GET", "family")
    await page.ask("POST", "backup", json.dumps(await page.ask("GET", "backup")))


async def think(page: Page) -> dict[str, Any]:
    """All that needs compiled code. Returns moves and chances, by the name of the case."""
    from schluempfe.bots.judge import position_chances

    await page.ask("POST", "coach/prepare", _TWO_PEOPLE)
    results = {}
    own = Board.load("short").replace(name="Own", main=10)  # no weights were trained for it
    for rules in (Rules(), Rules(own)):
        for players, smurfs in ((2, 1), (2, 4), (3, 4), (4, 4)):
            game = Game(players, rules, seed=players, smurfs=smurfs)
            for name in BOT_TITLES:
                game.play(Bot(name, seed=1).choose(game.position, game.roll()))
            game.roll()
            table = await page.table("games", game.dumps())
            for part in ("hint", "chances", "review"):
                await page.ask("GET", f"{table}/{part}")
            case = f"{players} players with {smurfs} Smurfs on {rules.board.name}"
            results[case] = [str(game.position), position_chances([game.position])]
    await page.ask("POST", "workshop/report", own.to_toml())
    return results


def natively() -> dict[str, Any]:
    async def run() -> dict[str, Any]:
        return await think(Page())

    return asyncio.run(run())
