"""Users' own bots: any object with `choose(position, roll)`."""

import sys
from importlib import import_module
from pathlib import Path

from schluempfe.bots.bot import Bot, BotError, Chooser
from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.rules.notation import Move, Roll, as_move
from schluempfe.rules.position import Position
from schluempfe.rules.validation import MAX_NAME


def name_of(bot: Chooser) -> str:
    return bot.name if type(bot) is Bot else type(bot).__name__[:MAX_NAME]


def as_bot(player: Chooser | str) -> Chooser:
    """A built-in bot for its name; a bot as it is."""
    if isinstance(player, Chooser) and not isinstance(player, type):
        return player
    return Bot(player)  # type: ignore[arg-type]


def import_bot(text: str, seed: int | None = None) -> Chooser:
    """A bot by its name or as `module:Class`. This runs code, so only the command line calls it."""
    module, colon, name = text.strip().partition(":")
    if not colon:
        return Bot(module, seed)
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        bot = getattr(import_module(module), name)()
    except Exception as error:
        raise BotError(
            Phrase("Cannot load the bot {bot}: {reason}", bot=quoted(text), reason=quoted(error))
        ) from error
    if not isinstance(bot, Chooser):
        raise BotError(Phrase("The bot {bot} has no method choose.", bot=quoted(text)))
    return bot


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
