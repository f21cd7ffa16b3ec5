"""The page, and what it needs before there is a table."""

from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from schluempfe.bots.bot import BOT_TITLES
from schluempfe.hosts.server.refusal import Refusal
from schluempfe.hosts.server.setup import shipped_rules
from schluempfe.hosts.server.web import Services, Visitor, json_response, language_of
from schluempfe.hosts.server.workshop_boards import own_board
from schluempfe.language import LANGUAGES, Phrase, catalogue, quoted
from schluempfe.picture import sprites
from schluempfe.picture.examples import example_svg
from schluempfe.picture.rulebook import readings, rule_cards
from schluempfe.rules.boards.board import SHIPPED
from schluempfe.rules.house import HOUSE_RULES
from schluempfe.rules.position import check_player_count
from schluempfe.rules.ruleset import Rules, default_rules
from schluempfe.rules.story import COLOUR_NAMES, board_title
from schluempfe.study.length import expected_minutes

STATIC = Path(__file__).parents[2] / "page"

router = APIRouter()
_templates = Environment(loader=FileSystemLoader(STATIC), autoescape=True)


@cache
def _page(language: str) -> str:
    scripts = sorted(path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.js"))
    return _templates.get_template("index.html").render(
        language=language,
        messages=catalogue(language),
        sprites=Markup(sprites()),
        modules=[f"/static/{script}" for script in scripts],
        _=lambda text, **args: Phrase(text, **args).text(language),
    )


def page(request: Request, status: int = 200) -> Response:
    return HTMLResponse(_page(language_of(request)), status)


@router.api_route("/", methods=["GET", "HEAD"])
@router.get("/games")
@router.get("/rules")
@router.get("/workshop")
@router.get("/t/{rest:path}")
def index(request: Request) -> Response:
    return page(request)


@router.get("/api/catalogue/{language}")
def translations(language: str) -> Response:
    if language not in LANGUAGES:
        raise Refusal("missing", Phrase("There is nothing at {path}.", path=quoted(language)))
    return json_response(catalogue(language))


@router.get("/api/setup")
def setup(lobby: Services) -> Response:
    boards = [
        {
            "id": name,
            "title": board_title(rules.board.name),
            "board": rules.board.model_dump(),
            "minutes": {players: expected_minutes(rules, players) for players in (2, 3, 4)},
        }
        for name, rules in ((name, shipped_rules(name)) for name in SHIPPED)
    ]
    house = [
        {"id": name, "title": rule.title, "values": _options(rule.values)}
        for name, rule in HOUSE_RULES.items()
    ]
    return json_response(
        {
            "boards": boards,
            "bots": _options(BOT_TITLES),
            "colours": _options(COLOUR_NAMES),
            "house": house,
            "reach": lobby.reach.kind,
        }
    )


def _options(titles: dict[str, Phrase]) -> list[dict[str, object]]:
    return [{"id": key, "title": title} for key, title in titles.items()]


@router.get("/api/minutes")
def minutes(
    request: Request, lobby: Services, visitor: Visitor, board: str = "classic", players: int = 2
) -> Response:
    check_player_count(players)
    house = {name: value for name, value in request.query_params.items() if name in HOUSE_RULES}
    own = own_board(lobby, visitor, board)
    rules = Rules(own, **house) if own else shipped_rules(board, house)
    return json_response({"minutes": expected_minutes(rules, players)})


@router.get("/api/rules")
async def rulebook(lobby: Services, table: str | None = None) -> Response:
    rules = (await lobby.table(table)).game.rules if table else default_rules()
    cards = [
        {
            "key": card.key,
            "icon": card.icon,
            "title": card.title,
            "sentences": card.sentences,
            "example": example_svg(card.key) and f"/api/examples/{card.key}.svg",
        }
        for card in rule_cards(rules)
    ]
    return json_response({"cards": cards, "readings": readings(rules)})
