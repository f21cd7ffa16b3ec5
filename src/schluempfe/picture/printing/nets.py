"""A die to fold, for any number of faces up to twelve.

The solid is always a regular one, so it is fair. Faces repeat where they fit more than once, and
those left over say "roll again", which keeps the odds.
"""

import cmath
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

# A net is a tree: which faces hang on which edges. A face's edge 0 is the one it hangs by.
_Tree = Mapping[int, "_Tree"]
_PETALS: _Tree = {1: {}, 2: {}, 3: {}, 4: {}}
_SOLIDS: dict[int, tuple[int, _Tree]] = {
    6: (4, {0: {}, 1: {}, 2: {2: {}}, 3: {}}),
    8: (3, {2: {}, 1: {2: {1: {1: {}, 2: {1: {}}}}}}),
    12: (5, {**_PETALS, 0: {2: {3: _PETALS}}}),
}

Polygon = tuple[complex, ...]


@dataclass(frozen=True)
class Net:
    faces: list[Polygon]
    flaps: list[Polygon]


def die_faces(numbers: Sequence[int]) -> list[str]:
    """What each side of the solid shows: a number, "fly" or "again"."""
    faces = [*map(str, numbers), "fly"]
    fitting = [sides for sides in _SOLIDS if sides >= len(faces)]
    sides = next((sides for sides in fitting[:2] if sides % len(faces) == 0), fitting[0])
    return faces * (sides // len(faces)) + ["again"] * (sides % len(faces))


def unfold(sides: int) -> Net:
    """The net of the solid with this many sides, with edges of length 1."""
    corners, tree = _SOLIDS[sides]
    faces: list[Polygon] = []

    def rim(a: complex, b: complex, tree: _Tree, first: int) -> Iterator[tuple[complex, complex]]:
        face = [a, b]
        while len(face) < corners:
            face.append(face[-1] + (face[-1] - face[-2]) * cmath.rect(1, math.tau / corners))
        faces.append(tuple(face))
        for edge in range(first, corners):
            start, end = face[edge], face[(edge + 1) % corners]
            if edge in tree:
                yield from rim(end, start, tree[edge], 1)
            else:
                yield start, end

    # Edges that meet in the solid are an odd number apart on the rim, so each seam gets one flap.
    flaps: list[Polygon] = [
        (a, a + (b - a) * (0.32 - 0.2j), a + (b - a) * (0.68 - 0.2j), b)
        for a, b in list(rim(0, 1, tree, 0))[::2]
    ]
    return Net(faces, flaps)
