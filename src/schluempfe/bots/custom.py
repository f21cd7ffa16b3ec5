"""Users' own bots: a function of position and roll, or any object with it as `choose`."""

import inspect
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from schluempfe.bots.bot import Bot, BotError, Chooser
from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.rules.notation import Move, Roll, as_move
from schluempfe.rules.position import Position
from schluempfe.rules.validation import MAX_NAME

Choose = Callable[[Position, Roll], Move | str]
AnyBot = Chooser | Choose | str


@dataclass(frozen=True)
class FunctionBot:
    function: Choose

    def choose(self, position: Position, roll: Roll) -> Move | str:
        return self.function(position, roll)


def name_of(bot: Chooser) -> str:
    """Its `name`, if it has one, or else that of its function or class."""
    named = bot.function if isinstance(bot, FunctionBot) else bot
    names = (getattr(named, "name", None), getattr(named, "__name__", None), type(named).__name__)
    return next(name for name in names if name and isinstance(name, str))[:MAX_NAME]


def as_bot(player: AnyBot, seed: int | None = None) -> Chooser:
    """A built-in bot for its name, a bot for a function, and a bot as it is."""
    if isinstance(player, str):
        return Bot(str(player), seed)
    if isinstance(player, type):
        raise BotError(Phrase("{name} is a class. Give a bot: {name}().", name=player.__name__))
    if isinstance(player, Chooser):
        return player
    return FunctionBot(player) if callable(player) else Bot(player, seed)


def import_bot(text: str, seed: int | None = None) -> Chooser:
    """A bot by its name, or as `module:name` of a class, a bot or a function.

    This runs code, so only the command line calls it.
    """
    module, colon, name = text.strip().partition(":")
    if not colon:
        return Bot(module, seed)
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        found = getattr(import_module(module), name)
        bot = found() if isinstance(found, type) or _takes_nothing(found) else found
    except Exception as error:
        raise BotError(
            Phrase("Cannot load the bot {bot}: {reason}", bot=quoted(text), reason=quoted(error))
        ) from error
    if not (isinstance(bot, Chooser) or callable(bot)):
        raise BotError(Phrase("The bot {bot} has no method choose.", bot=quoted(text)))
    return as_bot(bot)


def _takes_nothing(function: object) -> bool:
    """Such a function cannot choose a move, so it is one that makes a bot."""
    if not callable(function) or isinstance(function, Chooser):
        return False
    try:
        inspect.signature(function).bind()
    except TypeError:
        return False
    return True


def checked_choice(bot: Chooser, position: Position, roll: Roll) -> Move:
    """The bot's move, if it is legal."""
    choice = bot.choose(position, roll)
    try:
        if (move := as_move(choice)) in position.legal(roll):
            return move
    except SchluempfeError:
        pass
    raise BotError(
        Phrase(
            "The bot {bot} chose {move}, which is not legal with the roll {roll} in {position}.",
            bot=name_of(bot),
            move=quoted(str(choice)),
            roll=roll,
            position=str(position),
        )
    )
