"""What the set-up screen offers."""

from collections.abc import Mapping
from typing import TypedDict

from schluempfe.bots.bot import BOT_TITLES, LEVELS
from schluempfe.language import Phrase
from schluempfe.rules.boards.board import SHIPPED
from schluempfe.rules.house import HOUSE_RULES
from schluempfe.rules.position import check_player_count
from schluempfe.rules.ruleset import Rules
from schluempfe.rules.story import COLOUR_NAMES, board_title
from schluempfe.service.call import Call
from schluempfe.service.routing import Routes
from schluempfe.service.shipped import shipped_board
from schluempfe.service.workshop.shelf import own_board
from schluempfe.tables.protocol.table import Audience, BoardKeys
from schluempfe.tables.views.table import board_keys

routes = Routes()


class Option(TypedDict):
    id: str
    title: Phrase


class OfferedBoard(Option):
    board: BoardKeys
    minutes: dict[int, int | None]  # by the number of people; null if such a game hardly ends


class OfferedRule(Option):
    values: list[Option]


class Setup(TypedDict):
    """Defaults come first."""

    boards: list[OfferedBoard]
    bots: list[Option]
    colours: list[Option]
    house: list[OfferedRule]
    reach: Audience


class Minutes(TypedDict):
    minutes: int | None


@routes.add("GET setup")
async def offer(call: Call) -> Setup:
    def boards() -> list[OfferedBoard]:
        return [
            {
                "id": name,
                "title": board_title(rules.board.name),
                "board": board_keys(rules.board),
                "minutes": {n: call.kept.minutes(rules, (None,) * n) for n in (2, 3, 4)},
            }
            for name, rules in ((name, Rules(shipped_board(name))) for name in SHIPPED)
        ]

    return {
        "boards": await call.draw(boards),
        "bots": _options({name: BOT_TITLES[name] for name in LEVELS}),
        "colours": _options(COLOUR_NAMES),
        "house": [
            {"id": name, "title": rule.title, "values": _options(rule.values)}
            for name, rule in HOUSE_RULES.items()
        ],
        "reach": call.shared.invitations.audience,
    }


def _options(titles: Mapping[str, Phrase]) -> list[Option]:
    return [{"id": key, "title": title} for key, title in titles.items()]


@routes.add("GET minutes")
async def minutes(call: Call, board: str = "classic", players: int = 2, **house: str) -> Minutes:
    seats = (None,) * check_player_count(players)
    chosen = await own_board(call, board) or shipped_board(board)
    house = {name: value for name, value in house.items() if name in HOUSE_RULES}
    return {"minutes": await call.draw(lambda: call.kept.minutes(Rules(chosen, **house), seats))}
