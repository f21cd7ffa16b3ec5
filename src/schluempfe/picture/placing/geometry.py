"""Where each field lies, and where pieces stand on it. Points are complex numbers."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import TypedDict

from schluempfe.picture.placing import trail
from schluempfe.rules.boards.board import START, VILLAGE, Board

STEP = 100
RADIUS = 43
CAMP_RADII = {START: round(trail.START_RADIUS * STEP), VILLAGE: round(trail.VILLAGE_RADIUS * STEP)}
_BORDER = 28

Spot = tuple[complex, float]
"""An offset from a field's centre, and the scale of the figure that stands there."""

# For one to five figures on a field: the fly, then one for each owner.
SLOTS: tuple[tuple[Spot, ...], ...] = (
    ((-8j, 0.98),),
    ((-24 - 12j, 0.76), (24 + 2j, 0.76)),
    ((-30j, 0.66), (-27 + 15j, 0.66), (27 + 15j, 0.66)),
    ((-25 - 28j, 0.6), (25 - 28j, 0.6), (-25 + 22j, 0.6), (25 + 22j, 0.6)),
    ((-35j, 0.52), (-34 - 13j, 0.52), (34 - 13j, 0.52), (-19 + 27j, 0.52), (19 + 27j, 0.52)),
)
CAMP_SPOTS: dict[int, list[list[Spot]]] = {
    START: [
        [(group + offset, 0.66) for offset in (-12 - 21j, 28 - 21j, -28 + 18j, 12 + 18j)]
        for group in (-54 - 50j, 54 - 50j, -54 + 48j, 54 + 48j)
    ],
    VILLAGE: [
        [(complex(side * (22 + pitch * k), y), 0.62) for k in range(4)]
        for y, pitch in ((36, 34), (98, 28))
        for side in (-1, 1)
    ],
}

Point = tuple[int, int]
Place = tuple[int, int, float]


class LayoutJson(TypedDict):
    """A layout as the page receives it."""

    viewBox: tuple[int, int, int, int]
    radius: int
    fields: dict[str, Point]
    radii: dict[str, int]
    bends: dict[str, list[Point]]
    slots: list[list[Place]]
    camps: dict[str, list[list[Place]]]


@dataclass(frozen=True, eq=False)
class Layout:
    """`links` holds the line from each field to each next one, both centres included."""

    width: int
    height: int
    centres: Mapping[int, complex]
    links: Mapping[tuple[int, int], tuple[complex, ...]]

    def radius(self, field: int) -> int:
        return CAMP_RADII.get(field, RADIUS)

    def as_json(self) -> LayoutJson:
        return {
            "viewBox": (0, 0, self.width, self.height),
            "radius": RADIUS,
            "fields": {str(field): _pair(centre) for field, centre in self.centres.items()},
            "radii": {str(field): radius for field, radius in CAMP_RADII.items()},
            "bends": {
                f"{a}-{b}": [_pair(p) for p in line[1:-1]]
                for (a, b), line in self.links.items()
                if line[2:]
            },
            "slots": [[_triple(spot) for spot in spots] for spots in SLOTS],
            "camps": {
                str(field): [
                    [_triple(spot, self.centres[field]) for spot in spots] for spots in seats
                ]
                for field, seats in CAMP_SPOTS.items()
            },
        }


def layout(board: Board, portrait: bool = False) -> Layout:
    """The board's places at 4:3, or turned to 3:4. Only the lengths of the stretches matter."""
    flat = _landscape(
        *(board.stretches[name] for name in ("opening", "right", "left", "main", "back"))
    )
    return _upright(flat) if portrait else flat


@lru_cache(maxsize=64)
def _landscape(opening: range, right: range, left: range, main: range, back: range) -> Layout:
    inner, outer = sorted((right, left), key=len)
    # None is a junction that gets no field, so that no field has more than three ways.
    entry = [None] if len(opening) == 1 else []
    leaving = [None] if len(main) == 1 else []
    stops: dict[str, list[int | None]] = {
        "opening": [*entry, *opening],
        "inner": [opening[-1], *inner, main[0]],
        "outer": [opening[-1], *outer, main[0]],
        "main": [*main, *leaving],
    }
    stops["back"] = [stops["main"][-1], *back, stops["opening"][0]]
    grown = trail.grow({name: len(fields) - 1 for name, fields in stops.items()})

    half = grown.half * STEP + _BORDER * complex(trail.ASPECT, 1)

    def placed(bead: complex) -> complex:
        # The outer way is the walker's left; a mirror makes it the right.
        return complex(*_pair(half + STEP * (bead if outer is left else bead.conjugate())))

    walks = {
        name: _spread(stops[name], [placed(bead) for bead in chain])
        for name, chain in grown.chains.items()
    }
    ways = (
        [(START, placed(grown.start)), *walks["opening"], *walks["inner"][1:]],
        [*walks["outer"], *walks["main"][1:], (VILLAGE, placed(grown.village))],
        [*walks["main"], *walks["back"][1:], *walks["opening"][1:]],
    )
    centres = {field: point for way in ways for field, point in way if field is not None}
    links = {}
    for way in ways:
        fields = [(i, field) for i, (field, _) in enumerate(way) if field is not None]
        for (i, a), (j, b) in pairwise(fields):
            links[a, b] = tuple(point for _, point in way[i : j + 1])
    return Layout(round(2 * half.real), round(2 * half.imag), dict(sorted(centres.items())), links)


@lru_cache(maxsize=64)
def _upright(flat: Layout) -> Layout:
    def turned(point: complex) -> complex:
        return complex(point.imag, flat.width - point.real)

    centres = {field: turned(centre) for field, centre in flat.centres.items()}
    links = {link: tuple(map(turned, line)) for link, line in flat.links.items()}
    return Layout(flat.height, flat.width, centres, links)


def _spread(stops: list[int | None], beads: list[complex]) -> list[tuple[int | None, complex]]:
    """Deal the fields onto a chain, which may have beads to spare."""
    steps = len(stops) - 1
    stride = round((len(beads) - 1) / steps)
    even = _resampled(beads, steps * stride)
    # Even spacing cuts corners; in a tight bend that would push two fields together.
    if all(abs(a - b) > 2 * RADIUS + 4 for a, b in pairwise(even[::stride])):
        beads = even
    field_on = {int(i * (len(beads) - 1) / steps + 0.5): field for i, field in enumerate(stops)}
    return [(field_on.get(i), complex(*_pair(bead))) for i, bead in enumerate(beads)]


def _resampled(line: list[complex], steps: int) -> list[complex]:
    places = (divmod(i * (len(line) - 1), steps) for i in range(steps))
    return [line[i] + (line[i + 1] - line[i]) * rest / steps for i, rest in places] + line[-1:]


def _pair(point: complex) -> Point:
    return round(point.real), round(point.imag)


def _triple(spot: Spot, centre: complex = 0) -> Place:
    return (*_pair(centre + spot[0]), spot[1])
