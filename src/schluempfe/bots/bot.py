"""The built-in bots, by name."""

import random
from typing import Protocol, runtime_checkable

from schluempfe.bots.yardsticks import greedy_move, random_move
from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.rules.notation import Move, Roll
from schluempfe.rules.position import Position
from schluempfe.rules.ruleset import Rules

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
        lookup, code = position.rules.lookup, position.rules.roll(roll).code
        if self.name == "random":
            move = random_move(lookup, position.state, code, self._random.getrandbits(32))
        elif self.name == "greedy":
            move = greedy_move(lookup, position.state, code)
        else:
            return _thought_out(position, roll, 0 if self.name == "strong" else None)
        return Move.from_code(move)

    def __repr__(self) -> str:
        return f"Bot({self.name!r})"


def _thought_out(position: Position, roll: str | int, depth: int | None) -> Move:
    moves = position.moves(roll)
    if len(moves) == 1:
        return moves[0]
    from schluempfe.bots.judge import move_chances

    chances = move_chances(position, roll, depth)
    return max(moves, key=lambda move: chances[move][position.mover])


def warm_up(rules: Rules, players: int) -> None:
    """Compile, load and solve all that `strong`, `expert` and the coach need for a game."""
    from schluempfe.bots.judge import position_chances

    position_chances([Position.start(players, rules)])
