"""Who plays a terminal game."""

from schluempfe.bots.bot import BOT_TITLES, Bot, BotError, Chooser
from schluempfe.bots.custom import import_bot, name_of
from schluempfe.language import Phrase, SchluempfeError, quoted
from schluempfe.rules.game import Game
from schluempfe.rules.record import Player
from schluempfe.rules.validation import checked_name


def bots_for(players: str, seed: int | None) -> list[Chooser | None]:
    """None stands for a person."""
    return [
        None if text.strip() in ("human", "mensch") else import_bot(text, seed)
        for text in players.split(",")
    ]


def players_for(bots: list[Chooser | None], names: str, language: str) -> list[Player]:
    """The names go to the people, in order."""
    waiting = iter(names.split(","))
    players = []
    for bot in bots:
        if bot is None:
            players.append(Player(name=checked_name(next(waiting, ""))))
        else:
            title = BOT_TITLES.get(name_of(bot))
            name = title.text(language) if title else name_of(bot)
            players.append(Player(name=name, bot=name_of(bot)))
    return players


def bots_of(game: Game, players: str | None, seed: int | None) -> list[Chooser | None]:
    """Who goes on with a saved game. A file never names code to run."""
    if players is not None:
        bots = bots_for(players, seed)
        if len(bots) != len(game.players):
            raise SchluempfeError(Phrase("This game has {count} players.", count=len(game.players)))
        return bots
    for player in game.players:
        if player.bot and player.bot not in BOT_TITLES:
            raise BotError(
                Phrase(
                    "Name the players with --players: {bot} is no built-in bot.",
                    bot=quoted(player.bot),
                )
            )
    return [Bot(player.bot, seed) if player.bot else None for player in game.players]
