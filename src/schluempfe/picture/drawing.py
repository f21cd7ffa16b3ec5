"""The board, and a position on it, as SVG."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from html import escape

from schluempfe.picture.artwork import document
from schluempfe.picture.colours import COLOURS
from schluempfe.picture.placing.geometry import CAMP_SPOTS, SLOTS, Layout, Spot, layout
from schluempfe.picture.scenery.fields import draw_fields, draw_road
from schluempfe.picture.scenery.forest import draw_forest, draw_meadow
from schluempfe.picture.scenery.ground import Ground
from schluempfe.picture.scenery.river import draw_river
from schluempfe.picture.svg import use
from schluempfe.rules.boards.board import Board
from schluempfe.rules.position import Position


def board_svg(
    board: Board,
    *,
    portrait: bool = False,
    heat: Mapping[int, float] | None = None,
    marks: Collection[int] = (),
    show_fly: bool = False,
) -> str:
    """The board without Smurfs. `heat` tints fields by value; `marks` are ringed in red."""
    places = layout(board, portrait)
    offset, scale = SLOTS[0][0]
    fly = use("fly-piece", places.centres[board.fly] + offset, scale) if show_fly else ""
    return _picture(board, places, draw_fields(board, places, heat, marks), fly)


def position_svg(
    position: Position, *, colours: Sequence[str] | None = None, portrait: bool = False
) -> str:
    """The board with its pieces. `colours` names a colour for each seat."""
    colours = list(colours or COLOURS)
    if len(colours) < len(position.smurfs) or not set(colours) <= set(COLOURS):
        raise ValueError(f"Each seat needs one of these colours: {', '.join(COLOURS)}.")
    board = position.rules.board
    places = layout(board, portrait)
    figures = sorted(_figures(position, places, colours), key=lambda figure: figure[0])
    pieces = "".join(markup for _, markup in figures)
    return _picture(board, places, draw_fields(board, places, None, ()), pieces)


def board_body(board: Board, places: Layout) -> str:
    """The bare board without the sprites that it uses, for a document that defines them."""
    return _rounded(_landscape(board, places) + draw_fields(board, places, None, ()))


def _picture(board: Board, places: Layout, fields: str, pieces: str) -> str:
    body = _rounded(f'{_landscape(board, places)}{fields}<g pointer-events="none">{pieces}</g>')
    # A nested viewport cuts off the trees at the edge, whatever the shape of the outer one.
    framed = f'<svg width="{places.width}" height="{places.height}">{body}</svg>'
    return document(
        f"0 0 {places.width} {places.height}", framed, f'aria-label="{escape(board.name)}"'
    )


def _rounded(markup: str) -> str:
    return f'<g stroke-linecap="round" stroke-linejoin="round">{markup}</g>'


@lru_cache(maxsize=16)
def _landscape(board: Board, places: Layout) -> str:
    ground = Ground(places)
    river = draw_river(places, board.river, ground)
    return (
        draw_meadow(places) + river + draw_road(board, places) + draw_forest(board, places, ground)
    )


def _figures(
    position: Position, places: Layout, colours: Sequence[str]
) -> Iterator[tuple[float, str]]:
    """Each figure's depth and markup. A field on the path shows one figure for each owner."""
    teams = [Counter(smurfs) for smurfs in position.smurfs]

    def slot(field: int, seat: int | None) -> Spot:
        crowd: list[int | None] = [None] if field == position.fly else []
        crowd += [owner for owner, team in enumerate(teams) if any(s.field == field for s in team)]
        return SLOTS[len(crowd) - 1][crowd.index(seat)]

    offset, scale = slot(position.fly, None)
    point = places.centres[position.fly] + offset
    yield point.imag, use("fly-piece", point, scale)
    for seat, team in enumerate(teams):
        for (field, black), count in team.items():
            sprite = f"smurf-{colours[seat]}-{'black' if black else 'blue'}"
            camp = CAMP_SPOTS.get(field)
            for offset, scale in camp[seat][:count] if camp else [slot(field, seat)]:
                point = places.centres[field] + offset
                yield point.imag, use(sprite, point, scale)
            if count > 1 and not camp:
                # On the outer side, and in front of all figures.
                corner = scale * complex(-30 if offset.real < 0 else 30, 30)
                badge = use(f"count-{count}", point + corner, 0.44 * scale)
                yield math.inf, f'<g color="{COLOURS[colours[seat]].fill}">{badge}</g>'
