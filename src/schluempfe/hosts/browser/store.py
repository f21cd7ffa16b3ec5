"""The tables' store, in the browser's records.

Storage format 1 has these keys and values:

game, ID              [the board's name, when it was added]
start, ID             the saved game that the actions continue
seating, ID           JSON text
members, ID           the visitors on whose lists the game stands
action, ID, NUMBER    the action
latest, ID            [turns, winner, time] of the latest action, so that lists read no others
board, VISITOR, ID    [file, about, time]
"""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Protocol, assert_never

from schluempfe.language import Phrase
from schluempfe.tables.refusal import Refusal
from schluempfe.tables.store import (
    AddAction,
    AddGame,
    Change,
    DeleteBoard,
    DeleteGame,
    ListedGame,
    OwnBoard,
    SetMembers,
    SetSeating,
    StoredGame,
)

_OF_A_GAME = ("game", "start", "seating", "members", "action", "latest")


class Records(Protocol):
    """`worker/records.js`. All text is JSON."""

    async def read(self, prefixes: str) -> str: ...

    async def write(self, changes: str) -> None: ...


class BrowserStore:
    def __init__(self, records: Records) -> None:
        self._records = records
        self._added = 0

    async def write(self, *changes: Change) -> None:
        records = json.dumps([record for change in changes for record in self._records_for(change)])
        with _explained():
            await self._records.write(records)

    def _records_for(self, change: Change) -> list[dict[str, Any]]:
        match change:
            case AddGame(game, board, seating, start):
                self._added = max(self._added + 1, time.time_ns() // 1000)
                values = {"game": [board, self._added], "seating": seating, "start": start}
                return [{"key": [kind, game], "value": values[kind]} for kind in values]
            case AddAction(game, number, action, turns, winner, when):
                return [
                    {"key": ["action", game, number], "value": action},
                    {"key": ["latest", game], "value": [turns, winner, when]},
                ]
            case SetSeating(game, seating):
                return [{"key": ["seating", game], "value": seating}]
            case SetMembers(game, visitors):
                return [{"key": ["members", game], "value": sorted(visitors)}]
            case DeleteGame(game):
                return [{"key": [kind, game]} for kind in _OF_A_GAME]
            case OwnBoard(visitor, board, file, about, when):
                return [{"key": ["board", visitor, board], "value": [file, about, when]}]
            case DeleteBoard(visitor, board):
                return [{"key": ["board", visitor, board]}]
            case _:
                assert_never(change)

    async def game(self, game_id: str) -> StoredGame | None:
        kinds = ("seating", "start", "action")
        seating, start, actions = await self._read(*([kind, game_id] for kind in kinds))
        if not start:
            return None
        actions.pop(0, None)
        return StoredGame(seating.get(game_id, ""), start[game_id], list(actions.items()))

    async def members(self, game_id: str) -> frozenset[str]:
        [members] = await self._read(["members", game_id])
        return frozenset(members.get(game_id, ()))

    async def count(self, visitor: str) -> int:
        [members] = await self._read(["members"])
        return sum(visitor in each for each in members.values())

    async def games(self, visitor: str, limit: int, offset: int = 0) -> list[ListedGame]:
        members, games, latest = await self._read(["members"], ["game"], ["latest"])
        own = [game for game in games.keys() & latest.keys() if visitor in members.get(game, ())]
        own.sort(key=lambda game: (latest[game][2], games[game][1]), reverse=True)
        shown = own[offset : offset + limit]
        seatings = await self._read(*(["seating", game] for game in shown))
        return [
            ListedGame(game, games[game][0], seating[game], *latest[game])
            for game, seating in zip(shown, seatings, strict=True)
            if seating
        ]

    async def boards(self, visitor: str) -> list[OwnBoard]:
        [found] = await self._read(["board", visitor])
        boards = [OwnBoard(visitor, board, *value) for board, value in found.items()]
        return sorted(boards, key=lambda board: board.time, reverse=True)

    async def _read(self, *prefixes: list[str]) -> list[dict[Any, Any]]:
        """For each prefix, the values in order, by the last part of their keys."""
        with _explained():
            found = await self._records.read(json.dumps(prefixes))
        return [{each["key"][-1]: each["value"] for each in part} for part in json.loads(found)]


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # whatever the browser threw
        if "QuotaExceededError" in str(error):
            phrase = Phrase(
                "This device has no room left to keep that, so it did not happen. "
                "Delete old games or free some space, and try again."
            )
        else:
            phrase = Phrase("The browser's storage failed, so that did not happen. Try again.")
        raise Refusal("disk", phrase) from error
