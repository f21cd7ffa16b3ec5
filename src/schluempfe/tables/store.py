"""What a host keeps for good. A store holds text and numbers, and understands none of it."""

from typing import NamedTuple, Protocol


class AddGame(NamedTuple):
    game: str
    board: str  # its name, for lists
    seating: str
    start: str  # the saved game that the actions continue


class AddAction(NamedTuple):
    """Replaces one with its number: a write that reported failure may have reached the disk."""

    game: str
    number: int  # 0 marks the start
    action: str
    turns: int  # this and the winner after the action, so that lists replay nothing
    winner: int | None
    time: int  # Unix seconds


class SetSeating(NamedTuple):
    game: str
    seating: str


class SetMembers(NamedTuple):
    game: str
    visitors: frozenset[str]  # on whose lists the game stands


class DeleteGame(NamedTuple):
    game: str


class OwnBoard(NamedTuple):
    """As a change, it replaces the visitor's board with this id."""

    visitor: str
    id: str
    file: str
    about: str  # JSON: what lists show, so that they play no games
    time: int  # Unix microseconds


class DeleteBoard(NamedTuple):
    visitor: str
    id: str


Change = AddGame | AddAction | SetSeating | SetMembers | DeleteGame | OwnBoard | DeleteBoard


class StoredGame(NamedTuple):
    seating: str
    start: str
    actions: list[tuple[int, str]]  # by number, from 1


class ListedGame(NamedTuple):
    """The last three are those of the latest action."""

    id: str
    board: str
    seating: str
    turns: int
    winner: int | None
    time: int


class Store(Protocol):
    """A failure is a `Refusal`, with the code "disk" or "damaged"."""

    async def write(self, *changes: Change) -> None:
        """All changes or none. They outlive a crash once this returns."""

    async def game(self, game_id: str) -> StoredGame | None: ...

    async def members(self, game_id: str) -> frozenset[str]: ...

    async def count(self, visitor: str) -> int:
        """How many games are on a visitor's list."""

    async def games(self, visitor: str, limit: int, offset: int = 0) -> list[ListedGame]:
        """The latest first; of those from one second, the one added last."""

    async def boards(self, visitor: str) -> list[OwnBoard]:
        """The latest first."""
