"""The path and the fields on it."""

import cmath
import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise

from schluempfe.picture.placing.geometry import CAMP_RADII, RADIUS, Layout
from schluempfe.picture.scenery.ground import ROAD
from schluempfe.picture.svg import CREAM, INK, LETTERING, circle, curve, use, xy
from schluempfe.rules.boards.board import START, VILLAGE, Board

SAND = "#ecd095"
_ROAD_LAYERS = (("#7fb355", 7), ("#c49a5a", 2), (SAND, -2))
_PLAIN = (CREAM, 'stroke="#b98d4e"')
_CURE = ("#ffe268", 'stroke="#e08a12" stroke-width="6"')
_PAINT = {
    "river": ("#2f8fd0", 'stroke="#e4f8ff" stroke-dasharray="9 9"'),
    "pollen": _CURE,
    "papa": _CURE,
}
_COLD, _HOT = (255, 248, 228), (240, 98, 48)


def draw_road(board: Board, layout: Layout) -> str:
    """The sandy path, which breaks off at the river fields."""
    data = "".join(map(curve, _dry_lines(board, layout)))
    return "".join(
        f'<g fill="{colour}">'
        f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{2 * (ROAD + rim)}"/>'
        + "".join(circle(layout.centres[camp], radius + rim) for camp, radius in CAMP_RADII.items())
        + "</g>"
        for colour, rim in _ROAD_LAYERS
    )


def draw_fields(
    board: Board, layout: Layout, heat: Mapping[int, float] | None, marks: Collection[int]
) -> str:
    hottest = max((heat or {}).values(), default=0) or 1
    parts = []
    for field in (START, VILLAGE, *range(1, board.size + 1)):
        centre = layout.centres[field]
        if field in CAMP_RADII:
            face = f'<circle r="{CAMP_RADII[field]}" fill-opacity="0"/>'
            face += _start_camp(layout) if field == START else use("village-green", 0)
        else:
            tint = None if heat is None else _tint(heat.get(field, 0) / hottest)
            face = field_face(
                _kind(board, field), str(field), tint, _heading_at_fork(board, layout)
            )
        parts.append(f'<g data-field="{field}" transform="translate({xy(centre)})">{face}</g>')
    arrows = (arrow for link, line in layout.links.items() for arrow in _arrows(layout, link, line))
    rings = (
        circle(
            layout.centres[field],
            layout.radius(field) + 6,
            f'fill="none" stroke="{colour}" stroke-width="{width}"',
        )
        for colour, width in (("#fff", 14), ("#d7261e", 8))
        for field in marks
        if field in layout.centres
    )
    return (
        f'<g stroke-width="3" {LETTERING}>{"".join(parts)}</g>'
        f'<g pointer-events="none">{"".join(arrows)}{"".join(rings)}</g>'
    )


def field_face(kind: str, label: str = "", tint: str | None = None, heading: float = 0) -> str:
    """One field about the origin: plain, river, pollen, papa, fork, gate or fly."""
    fill, rim = _PAINT.get(kind, _PLAIN)
    disc = f'<circle r="{RADIUS}" fill="{tint if tint and kind != "river" else fill}" {rim}/>'
    if kind == "plain":
        return (
            f'{disc}<text y="10" font-size="28" fill="{INK if tint else "#8f6a38"}">{label}</text>'
        )
    picture = {
        "river": use("ripple", -16j, 0.65) + use("ripple", 0, 0.8),
        "pollen": use("pollen-bloom", -4j, 0.8),
        "papa": use("papa-head", -3j, 0.78),
        "fork": use("fork-arrows", -6j, 0.75, turn=heading),
        "gate": use("garden-gate", -8j, 0.58),
        "fly": f'<g opacity=".3">{use("fly-piece", -9j, 0.52)}</g>',
    }[kind]
    if kind == "river":
        return f'{disc}{picture}<text y="31" font-size="20" fill="#fff">{label}</text>'
    tag = (
        f'<path d="M-8 31h16" stroke="{CREAM}" stroke-width="19"/>'
        if kind in ("pollen", "papa") and label
        else ""
    )
    return f'{disc}{picture}{tag}<text y="37" font-size="17" fill="{INK}">{label}</text>'


def _start_camp(layout: Layout) -> str:
    """The banner hangs above the tree stump, unless the path leaves there."""
    way_out = layout.links[START, 1][1] - layout.centres[START]
    return use("start-camp", 0) + use("start-banner", 116j if way_out.imag < -130 else -124j)


def _kind(board: Board, field: int) -> str:
    kinds = {
        "river": board.river,
        "pollen": board.pollen,
        "papa": board.papa,
        "fork": (board.fork,),
        "gate": (board.gate,),
        "fly": (board.fly,),
    }
    return next((kind for kind, fields in kinds.items() if field in fields), "plain")


def _heading_at_fork(board: Board, layout: Layout) -> float:
    """Degrees clockwise from straight up, midway between the two ways."""
    right, left = (layout.links[board.fork, way][1] for way in board.successors(board.fork))
    return math.degrees(cmath.phase(right - left))


def _dry_lines(board: Board, layout: Layout) -> Iterator[list[complex]]:
    wet = {layout.centres[field] for field in board.river}
    run: list[complex] = []
    for line in layout.links.values():
        if line[0] in wet and line[-1] in wet:
            continue
        points = [point for point in line if point not in wet]
        if run and run[-1] == points[0]:
            run += points[1:]
        else:
            if run:
                yield run
            run = points
    yield run


def _arrows(layout: Layout, link: tuple[int, int], line: Sequence[complex]) -> Iterator[str]:
    for i, (a, b) in enumerate(pairwise(line)):
        ahead = (b - a) / abs(b - a)
        behind = layout.radius(link[0]) if i == 0 else 0
        beyond = layout.radius(link[1]) if i == len(line) - 2 else 0
        middle = (a + ahead * behind + b - ahead * beyond) / 2
        yield use(
            "path-pointer",
            middle,
            1.4 if max(behind, beyond) > RADIUS else 1,
            turn=math.degrees(cmath.phase(ahead)),
        )


def _tint(share: float) -> str:
    share = min(max(share, 0), 1)
    return "#" + "".join(
        f"{round(cold + (hot - cold) * share):02x}" for cold, hot in zip(_COLD, _HOT, strict=True)
    )
