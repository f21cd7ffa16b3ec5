"""Wordless little scenes that show the rules, one for each rule card."""

from collections.abc import Sequence
from itertools import pairwise

from schluempfe.picture.artwork import document
from schluempfe.picture.fields import SAND, field_face
from schluempfe.picture.svg import INK, use, xy

VIEW_BOX = "0 0 630 190"
_ROW = [complex(170 + 99 * i, 128) for i in range(5)]
_HOUSE = 566 + 110j
_BLUE, _BLACK = "smurf-red-blue", "smurf-red-black"


def example_svg(key: str) -> str | None:
    """The scene for a rule card, if it has one."""
    body = example_body(key)
    return document(VIEW_BOX, body, 'aria-hidden="true"') if body else None


def example_body(key: str) -> str:
    """The scene without the sprites that it uses."""
    scene = _scenes().get(key)
    lawn = '<rect width="630" height="190" rx="26" fill="#b4db78"/>'
    return f'{lawn}<g stroke-linecap="round" stroke-linejoin="round">{scene}</g>' if scene else ""


def _scenes() -> dict[str, str]:
    a, b, c, d, e = _ROW
    left, right = c + 10 - 74j, c + 10 + 8j
    onward = d + 8j
    return {
        "goal": use("mushroom-house", 470 + 92j, 1.7)
        + "".join(use(_BLUE, complex(130 + 72 * i, 125), 1) for i in range(4))
        + use("icon-winner", 60 + 58j, 0.85),
        "start": "".join(
            use(f"smurf-{colour}-blue", complex(170 + 90 * i, 105), 1.25)
            for i, colour in enumerate(("red", "yellow", "green", "purple"))
        )
        + use("die-blank", 62 + 95j, 0.85)
        + use("fly-piece", 556 + 95j),
        "walk": _row("3") + use(_BLUE, a) + _hops([a, b, c, d]),
        "fork": _path([a - 33j, b - 33j, left, left + 99, left + 198], ["plain", "fork"])
        + _path([b - 33j, right, right + 99, right + 198], ["fork"])
        + use(_BLUE, a - 33j)
        + use("die-2", 62 + 95j, 0.85)
        + use("icon-left", left, 0.8)
        + use("icon-right", right, 0.8),
        "river": _row("2", "plain", "river", "river")
        + use(_BLUE, a)
        + _hops([a, b, c])
        + use("forbidden", c, 1.8),
        "fly": _row("")
        + use("die-fly", 62 + 52j, 0.75)
        + use("die-3", 62 + 138j, 0.75)
        + use("fly-piece", a)
        + _hops([a, b, c, d])
        + use(_BLACK, d)
        + use("bolt", d + 46 - 50j, 0.7),
        "infect": _row("3")
        + use(_BLACK, a)
        + use("smurf-green-blue", b)
        + _hops([a, b, c, d])
        + use("smurf-yellow-black", d)
        + use("bolt", d + 46 - 50j, 0.7),
        "cure": _row("2", "plain", "plain", "pollen")
        + use(_BLACK, a)
        + _hops([a, b, c])
        + use("icon-cure", c + 92 - 76j, 0.95),
        "home": _gate("3") + use(_BLUE, b) + _hops([b, c, d, e]),
        "lap": use("die-4", 62 + 95j, 0.85)
        + _path([a + 8j, b + 8j, c + 8j, onward, e + 8j], ["plain", "gate"])
        + use("mushroom-house", b + 50 - 82j, 0.85)
        + use(_BLUE, a + 8j)
        + use("icon-lap", e + 8j, 0.8)
        + _hops([a + 8j, b + 8j, c + 8j, onward, e + 8j]),
        "bounce": _gate("4") + use(_BLUE, c) + _hops([c, d, e]) + _hops([e, d, c], below=True),
        "pass": _row("1", "plain", "river")
        + use(_BLUE, a)
        + use("forbidden", b, 1.8)
        + use("icon-pass", d, 1.15),
    }


def _row(roll: str, *kinds: str) -> str:
    return _path(_ROW, kinds) + (use(f"die-{roll}", 62 + 95j, 0.85) if roll else "")


def _gate(roll: str) -> str:
    path = _path(_ROW, ["plain", "plain", "plain", "gate"])
    return path + use(f"die-{roll}", 62 + 95j, 0.85) + use("mushroom-house", _HOUSE, 1.25)


def _path(points: Sequence[complex], kinds: Sequence[str]) -> str:
    """A piece of path; fields past the end of `kinds` are plain."""
    road = f'<path d="M{"L".join(map(xy, points))}" fill="none" stroke="{SAND}" stroke-width="98"/>'
    kinds = [*kinds, *["plain"] * len(points)]
    return road + "".join(
        f'<g transform="translate({xy(point)})" stroke-width="3">{field_face(kind)}</g>'
        for point, kind in zip(points, kinds, strict=False)
    )


def _hops(points: Sequence[complex], below: bool = False) -> str:
    """Arches from field to field that end in an arrowhead."""
    lift = 26j if below else -54j
    arch = 56j if below else -62j
    data = f"M{xy(points[0] + lift)}"
    data += "".join(f"Q{xy((a + b) / 2 + lift + arch)} {xy(b + lift)}" for a, b in pairwise(points))
    tip = points[-1] + lift
    back = (points[-2] - points[-1]) / 2 + arch
    back *= 22 / abs(back)
    data += f"M{xy(tip + back * (0.85 + 0.5j))}L{xy(tip)}L{xy(tip + back * (0.85 - 0.5j))}"
    return f'<path d="{data}" fill="none" stroke="{INK}" stroke-width="6"/>'
