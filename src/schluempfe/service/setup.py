"""What the set-up screen offers."""

from collections.abc import Mapping
from typing import TypedDict

from schluempfe.bots.bot import BOT_TITLES, LEVELS
from schluempfe.language import Phrase
from schluempfe.rules.boards.board import SHIPPED
from schluempfe.rules.house import HOUSE_RULES
from schluempfe.rules.position import check_player_count
from schluempfe.rules.record import COLOURS, Colour
from schluempfe.rules.ruleset import Rules
from schluempfe.rules.story import COLOUR_NAMES, board_title
from schluempfe.service.call import Call
from schluempfe.service.games import NewTable, wished_for
from schluempfe.service.routing import Routes
from schluempfe.service.shipped import shipped_board
from schluempfe.tables.bot_turns import PACE
from schluempfe.tables.protocol.table import Audience, BoardKeys
from schluempfe.tables.views.table import board_keys

routes = Routes()


class Option(TypedDict):
    id: str
    title: Phrase


class OfferedBoard(Option):
    board: BoardKeys
    picture: str
    needs: dict[str, str]  # the house rules without which it has a trap
    minutes: dict[int, int | None]  # by the number of people


class OfferedColour(TypedDict):
    id: Colour
    title: Phrase


class OfferedRule(Option):
    values: list[Option]


class Setup(TypedDict):
    """Defaults come first."""

    boards: list[OfferedBoard]
    bots: list[Option]
    colours: list[OfferedColour]
    house: list[OfferedRule]
    reach: Audience


class Minutes(TypedDict):
    minutes: int | None  # null if such a game hardly ends


@routes.add("GET setup")
async def offer(call: Call) -> Setup:
    return {
        "boards": await call.draw(lambda: [_offered(call, name) for name in SHIPPED]),
        "bots": _options({name: BOT_TITLES[name] for name in LEVELS}),
        "colours": [{"id": each, "title": COLOUR_NAMES[each]} for each in COLOURS],
        "house": house_rules(),
        "reach": call.shared.invitations.audience,
    }


def _offered(call: Call, name: str) -> OfferedBoard:
    board = shipped_board(name)
    return {
        "id": name,
        "title": board_title(board.name),
        "board": board_keys(board),
        "picture": f"/api/shipped/{name}/board.svg",
        "needs": {},
        "minutes": {n: call.kept.minutes(Rules(board), (None,) * n) for n in (2, 3, 4)},
    }


def house_rules() -> list[OfferedRule]:
    return [
        {"id": name, "title": rule.title, "values": _options(rule.values)}
        for name, rule in HOUSE_RULES.items()
    ]


def _options(titles: Mapping[str, Phrase]) -> list[Option]:
    return [{"id": key, "title": title} for key, title in titles.items()]


@routes.add("GET minutes")
async def minutes_of_people(
    call: Call, board: str = "classic", players: int = 2, **house: str
) -> Minutes:
    """How long people take on a shipped board."""
    seats, chosen = (None,) * check_player_count(players), shipped_board(board)
    house = {name: value for name, value in house.items() if name in HOUSE_RULES}
    return {"minutes": await call.draw(lambda: call.kept.minutes(Rules(chosen, **house), seats))}


@routes.add("POST minutes")
async def minutes_of_table(call: Call, body: NewTable) -> Minutes:
    """How long the game takes that `POST tables` would begin."""

    def estimate() -> int | None:
        game = wished_for(body)
        seats = tuple(player.bot for player in game.players)
        return call.kept.minutes(game.rules, seats, game.start.still_out, PACE[body.speed])

    return {"minutes": await call.draw(estimate)}
