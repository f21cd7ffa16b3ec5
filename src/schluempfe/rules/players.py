"""Who sits at a game."""

from collections.abc import Iterable, Mapping, Set
from typing import Any

from schluempfe.language import Phrase
from schluempfe.rules.position import check_player_count
from schluempfe.rules.record import COLOURS, Player
from schluempfe.rules.validation import MAX_NAME, RecordError, wrong_kind

# A number of seats, or for each seat a `Player`, a name or a bot.
Players = int | Iterable[Any]

_NAMELESS = tuple(Player(colour=colour) for colour in COLOURS)


def seated(players: Players) -> tuple[Player, ...]:
    """The players, each with a colour of their own."""
    if isinstance(players, int | str | bytes | Mapping | Set) or not isinstance(players, Iterable):
        return _NAMELESS[: check_player_count(players)]
    given = list(map(_player, players))
    check_player_count(len(given))
    taken = [player.colour for player in given if player.colour]
    if len(set(taken)) < len(taken):
        raise RecordError(Phrase("Two players cannot have the same colour."))
    free = (colour for colour in COLOURS if colour not in taken)
    return tuple(each if each.colour else each.replace(colour=next(free)) for each in given)


def _player(given: object) -> Player:
    if isinstance(given, Player):
        return given
    if isinstance(given, str):
        return Player(name=given)
    if hasattr(given, "choose") or callable(given):
        name = getattr(given, "name", None) or getattr(given, "__name__", type(given).__name__)
        return Player(bot=str(name)[:MAX_NAME])
    raise wrong_kind("players", "Player, str, Bot", given)
