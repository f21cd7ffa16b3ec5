"""The boards that come with the game."""

from functools import cache

from schluempfe.language import Phrase, quoted
from schluempfe.rules.boards.board import SHIPPED, Board
from schluempfe.tables.refusal import Refusal


@cache
def shipped_board(name: str) -> Board:
    """By name only: `Board.load` would also take a path on the host."""
    if name not in SHIPPED:
        raise no_such_board(name)
    return Board.load(name)


def no_such_board(name: str) -> Refusal:
    return Refusal("missing", Phrase("There is no board {name} here.", name=quoted(name)))
