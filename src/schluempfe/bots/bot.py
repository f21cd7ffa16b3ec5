"""The built-in bots, by name."""

import random
from typing import Protocol, runtime_checkable

from schluempfe.bots.yardsticks import greedy_move, random_move
from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.rules.notation import Move, Roll
from schluempfe.rules.position import Position

BOT_TITLES = {
    "random": Phrase("Beginner"),
    "greedy": Phrase("Casual"),
    "strong": Phrase("Strong"),
    "expert": Phrase("Expert"),
}


class BotError(SchluempfeError):
    """An unknown bot, or one that broke the rules."""


@runtime_checkable
class Chooser(Protocol):
    """Any object with this method is a bot."""

    def choose(self, position: Position, roll: Roll) -> Move | str: ...


class Bot:
    def __init__(self, name: str, seed: int | None = None) -> None:
        if not isinstance(name, str) or name not in BOT_TITLES:
            raise BotError(
                Phrase(
                    "There is no bot {name}. The bots are: {names}.",
                    name=quoted(name),
                    names=", ".join(BOT_TITLES),
                )
            )
        self.name = name
        self._random = random.Random(seed)

    def choose(self, position: Position, roll: str | int) -> Move:
        position.check_unfinished()
        table, code = position.rules.table, position.rules.roll(roll).code
        if self.name == "random":
            move = random_move(table, position.state, code, self._random.getrandbits(32))
        else:
            move = greedy_move(table, position.state, code)
        return Move.from_code(move)

    def __repr__(self) -> str:
        return f"Bot({self.name!r})"
