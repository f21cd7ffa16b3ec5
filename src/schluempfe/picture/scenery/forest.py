"""The scenery: it grows wherever the path and the river leave room."""

import random
from collections.abc import Iterator

from schluempfe.picture.placing.geometry import Layout
from schluempfe.picture.scenery.ground import Ground, point_of
from schluempfe.picture.svg import circle, use, xy
from schluempfe.rules.boards.board import Board

_DEEP_GREENS = ("#35794a", "#3f8446", "#2f6f45", "#4a9249")
_TREES = ("oak", "fir", "beech", "fir", "apple-tree", "oak")
_SHRUBS = ("bush", "toadstools", "fir", "bush", "daisies")
_HERBS = ("daisies", "grass", "violets", "toadstools", "grass", "buttercups", "stones", "grass")
# The room that a plant needs, its largest radius, what grows just once, and what grows otherwise.
_STOREYS = (
    (44, 62, ("bird-tree",), _TREES),
    (25, 34, ("rabbit", "toadstools", "hedgehog"), _SHRUBS),
    (14, 19, ("snail",), _HERBS),
)

Plant = tuple[complex, str]


def draw_meadow(layout: Layout) -> str:
    """Sunlit grass inside a rim of deep forest; everything else is drawn over it."""
    chance = random.Random(layout.width)
    width, height = layout.width, layout.height
    patches = "".join(
        f"M{chance.randrange(width)} {chance.randrange(height)}a70 38 0 1 0 1 0"
        for _ in range(width * height // 30_000)
    )
    rim = sorted(_rim(width, height, chance), key=lambda point: point.imag)
    shade = "".join(f"M{xy(point)}h.1" for point in rim)
    return (
        f'<rect width="{width}" height="{height}" fill="#a5d16b"/>'
        f'<path d="{patches}" fill="#b0d875"/>'
        f'<path d="{shade}" stroke="#8cc25e" stroke-width="140"/>'
        f'<path d="M0 0H{width}V{height}H0Z" fill="none" '
        'stroke="#24573a" stroke-width="36"/>'
        + "".join(
            f'<use href="#tree-crown" color="{chance.choice(_DEEP_GREENS)}" '
            f'transform="translate({xy(point)})scale({chance.uniform(0.85, 1.15):.2f})"/>'
            for point in rim
        )
    )


def draw_forest(board: Board, layout: Layout, ground: Ground) -> str:
    plants = [*_helpers(board, layout, ground), *_plants(ground)]
    return "".join(markup for _, markup in sorted(plants, key=lambda plant: plant[0].imag))


def _rim(width: int, height: int, chance: random.Random) -> Iterator[complex]:
    corners = [0, width, complex(width, height), height * 1j]
    for corner, next_corner in zip(corners, [*corners[1:], 0], strict=True):
        count = round(abs(next_corner - corner) / 66)
        for i in range(count):
            jitter = complex(chance.uniform(-10, 10), chance.uniform(0, 20))
            yield corner + (next_corner - corner) * i / count + jitter


def _helpers(board: Board, layout: Layout, ground: Ground) -> Iterator[Plant]:
    """The owl and the pollen flower stand beside their fields, if there is room."""
    for sprite, fields in (("papa-figure", board.papa), ("pollen-flower", board.pollen)):
        for field in fields:
            centre = layout.centres[field]
            sizes = {}
            for cell in ground.around(centre, 115):
                point = point_of(cell)
                margin = min(
                    point.real, point.imag, layout.width - point.real, layout.height - point.imag
                )
                if abs(point - centre) < 115:
                    sizes[point] = (
                        min(ground.room[cell] + 10, margin, 64) - abs(point - centre) / 20
                    )
            point = max(sizes, key=sizes.__getitem__)
            if (size := sizes[point] + 5) > 34:
                ground.occupy(point, size)
                yield (
                    point,
                    circle(point, size, 'fill="#f4f7a8" opacity=".55"')
                    + use(sprite, point, size / 50),
                )


def _plants(ground: Ground) -> Iterator[Plant]:
    chance = random.Random(ground.columns)
    cells = list(ground.room)
    chance.shuffle(cells)
    cells.sort(key=lambda cell: -(ground.room[cell] // 15))
    for least, largest, rarities, common in _STOREYS:
        rare = list(rarities)
        for cell in cells:
            if ground.room[cell] < least:
                continue
            x, y = cell
            inland = min(x, y, ground.columns - 1 - x, ground.rows - 1 - y) > 2
            if not inland and common is not _TREES:
                continue
            point = point_of(cell)
            size = min(ground.room[cell] + 3, largest * chance.uniform(0.85, 1))
            ground.occupy(point, size * (0.75 if common is _TREES else 1.15))
            sprite = rare.pop(0) if rare and inland else chance.choice(common)
            yield point, use(sprite, point, round(size / 48, 2), flip=chance.random() < 0.5)
