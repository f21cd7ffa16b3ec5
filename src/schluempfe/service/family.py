"""The family's table: finished games and wins, by name."""

from collections.abc import Iterable
from typing import TypedDict

from schluempfe.bots.bot import BOT_TITLES
from schluempfe.rules.record import Player
from schluempfe.rules.story import Name, name_of
from schluempfe.service.call import Call
from schluempfe.service.games import ListedPlayer
from schluempfe.service.routing import Routes
from schluempfe.tables import archive
from schluempfe.tables.store import ListedGame

routes = Routes()


class Member(ListedPlayer):
    games: int
    wins: int


class Family(TypedDict):
    family: list[Member]


@routes.add("GET family")
async def family(call: Call) -> Family:
    """People before computers, and whoever has played most first: it is no ranking."""
    store = call.shared.store
    games = await store.games(call.visitor, await store.count(call.visitor))
    members = await call.draw(_members, games)
    return {"family": sorted(members, key=lambda each: (bool(each["bot"]), -each["games"]))}


def _members(games: Iterable[ListedGame]) -> list[Member]:
    """Each as in their latest game. "mia" is "Mia", and a computer goes by its level."""
    members: dict[tuple[bool, str], Member] = {}
    for game in (archive.summary(each) for each in games if each.winner is not None):
        seated = set()
        for seat, player in enumerate(game.seating.players if game.seating else ()):
            name = _name(player)
            key = (bool(player.bot), str(name).casefold())
            member = members.setdefault(
                key,
                {"name": name, "colour": player.colour, "bot": player.bot, "games": 0, "wins": 0},
            )
            member["games"] += key not in seated
            member["wins"] += seat == game.winner
            seated.add(key)
    return list(members.values())


def _name(player: Player) -> Name:
    return BOT_TITLES.get(player.bot or "") or name_of(player)
