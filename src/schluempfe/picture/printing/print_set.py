"""Print and play: the board, the pieces, the die and the rules as one HTML document."""

import base64
import hashlib
from dataclasses import dataclass
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from schluempfe.language import LANGUAGES, Phrase, SchluempfeError, quoted
from schluempfe.picture import examples
from schluempfe.picture.artwork import definitions
from schluempfe.picture.drawing import board_body
from schluempfe.picture.placing.geometry import RADIUS, Layout, layout
from schluempfe.picture.printing import cutouts
from schluempfe.picture.printing.nets import die_faces
from schluempfe.picture.rulebook import rule_cards
from schluempfe.rules.ruleset import Rules
from schluempfe.rules.story import board_title

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
TILES = {1: (1, 1), 2: (2, 1), 4: (2, 2)}  # columns and rows of sheets
_MARGIN = 10  # millimetres, like the next two
_FLAP = 8
_CAPTION = 10


def _stylesheet(paper: str) -> str:
    common = (files(__package__) / "templates" / "print.css").read_text("utf-8")
    return f"@page {{ size: {paper} portrait; margin: {_MARGIN}mm }}\n{common}"


def _source(stylesheet: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(stylesheet.encode()).digest()).decode()}'"


PRINT_POLICY = (
    f"default-src 'none'; style-src {' '.join(_source(_stylesheet(paper)) for paper in PAPERS)}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
"""The content security policy under which to serve `print_set`."""

_TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined
)


@dataclass(frozen=True)
class _Tile:
    """A sheet's part of the board. Flaps at its right and lower edge go under the next sheets."""

    view_box: str
    width: float
    height: float
    flap_right: int
    flap_below: int


def print_set(rules: Rules, language: str = "en", paper: str = "a4", tiles: int = 1) -> str:
    """The board on `tiles` sheets, a sheet to cut out and a sheet of rules."""
    for value, choices in ((language, LANGUAGES), (paper, tuple(PAPERS)), (tiles, tuple(TILES))):
        if value not in choices:
            raise SchluempfeError(
                Phrase(
                    "A print set cannot be made with {value}. Choose one of: {choices}.",
                    value=quoted(value),
                    choices=", ".join(map(str, choices)),
                )
            )
    columns, rows = TILES[tiles]
    places = layout(rules.board, portrait=columns == rows)
    sheets = _tiles(places, paper, columns, rows)
    field_size = 2 * RADIUS * sheets[0].width * columns / places.width
    piece_size = round(10 * min(max(field_size, 12), 19))
    cards = [(card, examples.example_body(card.key)) for card in rule_cards(rules)]
    page = _TEMPLATES.get_template("print.html").render(
        _=lambda message, **args: Phrase(message, **args).text(language),
        language=language,
        stylesheet=_stylesheet(paper),
        title=board_title(rules.board.name).text(language),
        tiles=sheets,
        forest=board_body(rules.board, places),
        cut_width=cutouts.WIDTH,
        pieces=cutouts.draw_pieces(piece_size),
        pieces_height=cutouts.pieces_height(piece_size),
        die=cutouts.draw_die(rules.board.die),
        die_height=cutouts.DIE_HEIGHT,
        rolls_again="again" in die_faces(rules.board.die),
        cards=cards,
        example_box=examples.VIEW_BOX,
    )
    return page.replace("<defs/>", definitions(page), 1)


def _tiles(places: Layout, paper: str, columns: int, rows: int) -> list[_Tile]:
    paper_width, paper_height = PAPERS[paper]
    free_width = paper_width - 2 * _MARGIN - _FLAP * (columns > 1) - 1
    free_height = paper_height - 2 * _MARGIN - _FLAP * (rows > 1) - _CAPTION
    width, height = places.width / columns, places.height / rows
    scale = min(free_width / width, free_height / height)
    return [
        _Tile(
            f"{column * width} {row * height} {width} {height}",
            round(width * scale, 2),
            round(height * scale, 2),
            _FLAP * (column < columns - 1),
            _FLAP * (row < rows - 1),
        )
        for row in range(rows)
        for column in range(columns)
    ]
