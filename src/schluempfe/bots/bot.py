"""The built-in bots, by name. Importing this loads neither NumPy nor compiled code."""

import random
from typing import Protocol, runtime_checkable

from schluempfe.bots.distances import distances_for
from schluempfe.bots.plain import PLAIN_KINDS, plain_move
from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.rules.notation import Move, Roll
from schluempfe.rules.position import Position, as_position
from schluempfe.rules.ruleset import Rules
from schluempfe.rules.validation import as_seed

BOT_TITLES = {
    "gentle": Phrase("Gentle"),
    "random": Phrase("Beginner"),
    "casual": Phrase("Casual"),
    "expert": Phrase("Expert"),
    "greedy": Phrase("Greedy"),
    "strong": Phrase("Strong"),
}
LEVELS = ("gentle", "random", "casual", "expert")  # what a game offers, the weakest first
STARS = {name: stars for stars, name in enumerate(LEVELS, start=1)} | {"greedy": 3, "strong": 4}
STAND_IN = "casual"
PLAIN_BOTS = frozenset(PLAIN_KINDS)  # they need nothing compiled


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
        self._random = random.Random(as_seed(seed))

    def choose(self, position: Position | str, roll: str | int) -> Move:
        position = as_position(position)
        position.check_unfinished()
        if self.name not in PLAIN_BOTS:
            return _thought_out(position, roll, looks_ahead=self.name == "expert")
        rules, code = position.rules, position.rules.roll(roll).code
        kind, bits = PLAIN_KINDS.index(self.name), self._random.getrandbits(32)
        return Move.from_code(
            plain_move(kind, rules.lookup, distances_for(rules), position.state, code, bits)
        )

    def __repr__(self) -> str:
        return f"Bot({self.name!r})"


def _thought_out(position: Position, roll: str | int, looks_ahead: bool) -> Move:
    moves = position.moves(roll)
    if len(moves) == 1:
        return moves[0]
    from schluempfe.bots.judge import move_chances

    chances = move_chances(position, roll) if looks_ahead else move_chances(position, roll, 0)
    return max(moves, key=lambda move: chances[move][position.mover])


def warm_up(rules: Rules, players: int) -> None:
    """Compile and load what `strong`, `expert` and the coach need to begin a game."""
    from schluempfe.bots.judge import position_chances

    position_chances([Position.start(players, rules)], depth=0)
