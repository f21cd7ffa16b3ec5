"""Water that crosses the path at the river fields, and nowhere else.

Each run of river fields is a ford. From both of its banks a stream finds its way between the bends
of the path to another ford or out of the picture, or else ends in a pond.
"""

import heapq
import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from schluempfe.picture.placing.geometry import Layout
from schluempfe.picture.scenery.ground import Cell, Ground, point_of
from schluempfe.picture.svg import curve, use

_FORD = 54  # half the width of the water along the river fields
_BANK = 72  # from the middle of a ford to where its stream begins
_LONGEST = 80  # the cost of a stream; a cell of open ground costs about 1
_NEIGHBOURS = [(x, y, math.hypot(x, y)) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
_LAYERS = (("#6fae55", 22), ("#f0e2b0", 13), ("#3fa3d4", 5), ("#5cc1e8", 0))

Stream = list[tuple[complex, float]]
"""Points down the middle, each with half the width there."""


@dataclass(frozen=True)
class _Bank:
    ford: tuple[complex, ...]
    middle: complex
    cell: Cell


def draw_river(layout: Layout, fields: Collection[int], ground: Ground) -> str:
    """The water as SVG. The ground that it covers is marked as taken."""
    fords = list(_fords(layout, fields))
    streams = list(
        _streams([bank for ford in fords for bank in _banks(layout, ford, ground)], ground)
    )
    wet_links = [
        line for link, line in layout.links.items() if link[0] in fields and link[1] in fields
    ]
    along = "".join(map(curve, wet_links + [(layout.centres[ford[0]],) for ford in fords]))
    across = "".join(map(_outline, streams))
    parts = [
        f'<g stroke="{colour}"><path d="{along}" fill="none" stroke-width="{2 * _FORD + rim}"/>'
        f'<path d="{across}" fill="{colour}" stroke-width="{rim}"/></g>'
        for colour, rim in _LAYERS
    ]
    parts += _life(streams, ground)
    for point, width in (place for stream in streams for place in stream):
        ground.occupy(point, width + 8)
    return "".join(parts) if fords else ""


def _life(streams: list[Stream], ground: Ground) -> Iterator[str]:
    """Ripples on open water, and a duck and some lilies where it is wide."""
    swimmers = ["duck", "lily", "lily"]
    last = complex(math.inf)
    for i, (point, width) in enumerate(place for stream in streams for place in stream):
        if ground.room_at(point) > 22 and abs(point - last) > 55:
            last = point
            if swimmers and width > 27 and ground.room_at(point) > 32 and i % 3:
                yield use(swimmers.pop(0), point, 0.55)
            else:
                yield use("ripple", point, min(width, 30) / 60)


def _fords(layout: Layout, fields: Collection[int]) -> Iterator[list[int]]:
    run: list[int] = []
    for field in sorted(fields):
        if run and (run[-1], field) not in layout.links:
            yield run
            run = []
        run.append(field)
    if run:
        yield run


def _banks(layout: Layout, ford: list[int], ground: Ground) -> Iterator[_Bank]:
    points = tuple(layout.centres[field] for field in ford)
    middle = (points[len(points) // 2] + points[(len(points) - 1) // 2]) / 2
    centre = ford[len(ford) // 2]
    before = next(line[-2] for link, line in layout.links.items() if link[1] == centre)
    after = next(line[1] for link, line in layout.links.items() if link[0] == centre)
    heading = (after if len(ford) % 2 else layout.centres[centre]) - before
    for side in (1j, -1j):
        aim = middle + side * heading / abs(heading) * _BANK
        cell = max(ground.around(aim, 20), key=ground.room.__getitem__, default=ground.cell_of(aim))
        if ground.room[cell] > 5:
            yield _Bank(points, middle, cell)


def _streams(banks: list[_Bank], ground: Ground) -> Iterator[Stream]:
    while banks:
        source = banks.pop(0)
        mouths = {bank.cell: bank for bank in banks if bank.ford != source.ford}
        cells = _course(source.cell, mouths, ground)
        points, ends = [source.middle, *map(point_of, cells[1:-1:2]), point_of(cells[-1])], [source]
        pond = 0.0
        if mouth := mouths.get(cells[-1]):
            banks.remove(mouth)
            points[-1] = mouth.middle
            ends.append(mouth)
        elif outward := ground.outward(cells[-1]):
            points += [points[-1] + 40 * outward, points[-1] + 80 * outward]
        else:
            points.append(points[-1] + (points[-1] - points[-2]) / 4)
            pond = max(ground.room[cells[-1]] - 4, 0)
        stream = [(point, _width(point, ends, ground)) for point in _smoothed(points)]
        yield stream[:-2] + [(point, max(width, pond)) for point, width in stream[-2:]]


def _width(point: complex, ends: list[_Bank], ground: Ground) -> float:
    """A stream is as wide as its ford there, and narrows away from it."""
    flare = max(
        min(len(end.ford), 3) * 46 * math.exp(-abs(point - end.middle) / 85) for end in ends
    )
    meander = 1 + 0.2 * math.sin((point.real + point.imag) / 28)
    return max(flare, meander * min(34, ground.room_at(point) - 6), 12)


def _course(source: Cell, mouths: Collection[Cell], ground: Ground) -> list[Cell]:
    """The cheapest way to a mouth or the edge; failing that, to a place for a pond."""
    came_from: dict[Cell, Cell] = {}
    queue = [(0.0, source, source)]
    pond = (-math.inf, source)
    while queue:
        cost, cell, previous = heapq.heappop(queue)
        if cell in came_from or cost > _LONGEST:
            continue
        came_from[cell] = previous
        if cell in mouths or ground.outward(cell):
            break
        pond = max(pond, (ground.room[cell] - 3 * cost, cell))
        for x, y, length in _NEIGHBOURS:
            step = (cell[0] + x, cell[1] + y)
            if (room := ground.room[step]) > 5 and step not in came_from:
                heapq.heappush(queue, (cost + length * (0.6 + 30 / room), step, cell))
    else:
        cell = pond[1]
    cells = [cell]
    while cells[-1] != source:
        cells.append(came_from[cells[-1]])
    return cells[::-1]


def _outline(stream: Stream) -> str:
    points = [point for point, _ in stream]
    headings = [
        b - a for a, b in zip([points[0], *points], [*points[1:], points[-1]], strict=False)
    ]
    sides = [
        1j * width * heading / (abs(heading) or 1)
        for (_, width), heading in zip(stream, headings, strict=True)
    ]
    down = [point + side for point, side in zip(points, sides, strict=True)]
    up = [point - side for point, side in zip(points, sides, strict=True)]
    end = [points[-1] + sides[-1] * turn for turn in (0.7 - 0.6j, -0.7 - 0.6j)]
    shore = _smoothed([points[0], *down, *end, *up[::-1], points[0]])
    return curve(shore) + "Z"


def _smoothed(line: list[complex]) -> list[complex]:
    for _ in range(2):
        middle = [(a + 2 * b + c) / 4 for a, b, c in zip(line, line[1:], line[2:], strict=False)]
        line = [line[0], *middle, line[-1]]
    return line
