"""What is cut out of the print set: the pieces and the die. A unit is a tenth of a millimetre."""

import cmath
import math
from collections.abc import Sequence

from schluempfe.picture.colours import COLOURS
from schluempfe.picture.printing.nets import Polygon, die_faces, unfold
from schluempfe.picture.svg import INK, use, xy

WIDTH = 1840
DIE_HEIGHT = 1260
_LONGEST_EDGE = 360
_CUT = f'stroke="{INK}" stroke-width="3" stroke-linejoin="round"'
_FOLD = f'stroke="{INK}" stroke-width="3" stroke-dasharray="12 12"'
_GAP = 50


def pieces_height(size: int) -> int:
    return 4 * size + _GAP + 10


def draw_pieces(size: int) -> str:
    """A strip for each colour and one for the fly. Folded lengthwise, blue lies on top of black."""
    strips = [
        _strip(
            complex(5 + i % 2 * (4 * size + _GAP), 5 + i // 2 * (2 * size + _GAP)),
            size,
            4,
            ((f"smurf-{name}-black", colour.dark), (f"smurf-{name}-blue", colour.light)),
        )
        for i, (name, colour) in enumerate(COLOURS.items())
    ]
    fly = ("fly-piece", "#fff8e4")
    return "".join(strips) + _strip(complex(5 + 8 * size + 2 * _GAP, 5), size, 1, (fly, fly))


def draw_die(numbers: Sequence[int]) -> str:
    """The net, turned and scaled to fit its space."""
    labels = die_faces(numbers)
    net = unfold(len(labels))
    points = [point for polygon in net.faces + net.flaps for point in polygon]

    def bounds(turn: complex) -> tuple[complex, complex]:
        xs, ys = [(p * turn).real for p in points], [(p * turn).imag for p in points]
        return complex(min(xs), min(ys)), complex(max(xs), max(ys))

    def edge_length(turn: complex) -> int:
        low, high = bounds(turn)
        return int(
            min(
                (WIDTH - 10) / (high - low).real,
                (DIE_HEIGHT - 10) / (high - low).imag,
                _LONGEST_EDGE,
            )
        )

    turn = max(
        (cmath.rect(1, math.radians(degrees)) for degrees in range(0, 180, 6)), key=edge_length
    )
    turn *= edge_length(turn)
    shift = complex(WIDTH, DIE_HEIGHT) / 2 - sum(bounds(turn)) / 2
    faces, flaps = (
        [tuple(p * turn + shift for p in polygon) for polygon in part]
        for part in (net.faces, net.flaps)
    )
    # The cutting line is the outer half of a thick stroke; the fills hide the rest.
    return (
        f'<path d="{_outlines(faces + flaps)}" stroke="{INK}" stroke-width="8"/>'
        f'<path d="{_outlines(flaps)}" fill="#ddd"/>'
        f'<path d="{_outlines(faces)}" fill="#fff8e4" stroke="#fff8e4"/>'
        f'<path d="{_folds(faces)}" {_FOLD}/>' + "".join(map(_die_face, faces, labels, strict=True))
    )


def _strip(corner: complex, size: int, count: int, sides: Sequence[tuple[str, str]]) -> str:
    parts = []
    for row, (sprite, colour) in enumerate(sides):
        parts.append(
            f'<rect y="{row * size}" width="{count * size}" height="{size}" fill="{colour}"/>'
        )
        parts += [
            use(sprite, complex(i + 0.5, row + 0.5) * size, size / 116, turn=0 if row else 180)
            for i in range(count)
        ]
    cuts = "".join(f"M{i * size} 0v{2 * size}" for i in range(count + 1))
    parts.append(f'<path d="{cuts}M0 0h{count * size}M0 {2 * size}h{count * size}" {_CUT}/>')
    parts.append(f'<path d="M0 {size + 2}h{count * size}" {_FOLD}/>')
    return f'<g transform="translate({xy(corner)})">{"".join(parts)}</g>'


def _outlines(polygons: Sequence[Polygon]) -> str:
    return "".join(f"M{'L'.join(map(xy, polygon))}Z" for polygon in polygons)


def _folds(faces: Sequence[Polygon]) -> str:
    """Each edge once, or two dashed lines would add up to a solid one."""
    edges: list[tuple[complex, complex]] = []
    for face in faces:
        for a, b in zip(face, (*face[1:], face[0]), strict=True):
            if not any(abs(a - d) + abs(b - c) < 1 for c, d in edges):
                edges.append((a, b))
    return "".join(f"M{xy(a)}L{xy(b)}" for a, b in edges)


def _die_face(face: Polygon, label: str) -> str:
    centre = sum(face) / len(face)
    inner_radius = abs((face[0] + face[1]) / 2 - centre)
    sprite = {"fly": "fly-face", "again": "icon-lap"}.get(label, f"pips-{label}")
    turn = math.degrees(cmath.phase(face[1] - face[0]))
    return use(sprite, centre, inner_radius / (60 if label == "again" else 48), turn=turn)
