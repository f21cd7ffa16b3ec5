"""A coarse map of the free ground, for routing streams and planting the forest."""

import math
from collections.abc import Iterator
from itertools import pairwise

from schluempfe.picture.placing.geometry import Layout

CELL = 20
ROAD = 50  # from the middle of the path to its verge
_SIGHT = 75  # nothing that is placed needs more room than this

Cell = tuple[int, int]


class Ground:
    """`room[cell]` is the distance from that cell to the nearest thing, negative inside one."""

    def __init__(self, layout: Layout) -> None:
        self.columns, self.rows = layout.width // CELL + 1, layout.height // CELL + 1
        self.room = {(x, y): float(_SIGHT) for x in range(self.columns) for y in range(self.rows)}
        for field, centre in layout.centres.items():
            self.occupy(centre, layout.radius(field) + 7)
        for line in layout.links.values():
            for a, b in pairwise(line):
                self.occupy((a + b) / 2, ROAD)
            for bend in line[1:-1]:
                self.occupy(bend, ROAD)

    def occupy(self, centre: complex, radius: float) -> None:
        room = self.room
        for cell in self.around(centre, radius + _SIGHT):
            distance = abs(point_of(cell) - centre) - radius
            if distance < room[cell]:
                room[cell] = distance

    def around(self, centre: complex, reach: float) -> Iterator[Cell]:
        """The cells of a square about a point."""
        xs, ys = (
            range(
                max(0, math.ceil((middle - reach) / CELL)),
                min(count, int((middle + reach) / CELL) + 1),
            )
            for middle, count in ((centre.real, self.columns), (centre.imag, self.rows))
        )
        return ((x, y) for x in xs for y in ys)

    def room_at(self, point: complex) -> float:
        return self.room[self.cell_of(point)]

    def cell_of(self, point: complex) -> Cell:
        x, y = round(point.real / CELL), round(point.imag / CELL)
        return min(max(x, 0), self.columns - 1), min(max(y, 0), self.rows - 1)

    def outward(self, cell: Cell) -> complex:
        """The direction that leaves the picture from a cell on its edge; 0 for any other cell."""
        x, y = cell
        return complex((x == self.columns - 1) - (x == 0), (y == self.rows - 1) - (y == 0))


def point_of(cell: Cell) -> complex:
    return complex(cell[0] * CELL, cell[1] * CELL)
