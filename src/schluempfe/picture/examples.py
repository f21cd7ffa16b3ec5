"""Wordless little scenes that show the rules, one for each rule card."""

from collections.abc import Sequence
from itertools import pairwise

from schluempfe.picture.artwork import document
from schluempfe.picture.scenery.fields import SAND, field_face
from schluempfe.picture.svg import INK, use, xy

VIEW_BOX = "0 0 630 190"
_ROW = [complex(170 + 99 * i, 116) for i in range(5)]
_DIE = 62 + 95j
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
    return {
        "goal": use("mushroom-house", 470 + 92j, 1.7)
        + "".join(use(_BLUE, complex(130 + 72 * i, 125), 1) for i in range(4))
        + use("icon-winner", 60 + 58j, 0.85),
        "start": "".join(
            use(f"smurf-{colour}-blue", complex(170 + 90 * i, 105), 1.25)
            for i, colour in enumerate(("red", "yellow", "green", "purple"))
        )
        + use("die-blank", _DIE, 0.85)
        + use("fly-piece", 556 + 95j),
        "walk": _row("3") + use(_BLUE, a) + _hops([a, b, c, d]),
        "fork": use("die-2", _DIE, 0.85)
        + f'<g transform="translate(120 95)scale(.78)">{_fork()}</g>',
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
        "cure": _path([a, b, c], ["plain", "plain", "pollen"])
        + use("die-2", _DIE, 0.85)
        + use(_BLACK, a)
        + _hops([a, b, c])
        + use(_BLUE, e - 40 - 16j, 1.3)
        + use("sparkles", e - 40 - 16j, 1.7),
        "home": _gate("3") + use(_BLUE, b) + _hops([b, c, d, e]),
        "lap": _row("4", "plain", "gate") + use(_BLUE, a) + use("icon-lap", e, 0.92) + _hops(_ROW),
        "bounce": _gate("4") + use(_BLUE, d - 6j) + _hops([d, e]) + _hops([e, d, c, b], below=True),
        "pass": _row("1", "plain", "river")
        + use(_BLUE, a)
        + _hops([a, b])
        + use("forbidden", b, 1.8)
        + use("icon-pass", d, 1.15),
    }


def _fork() -> str:
    ways = [[160, *(x + side for x in (250, 350, 450, 550))] for side in (-62j, 62j)]
    fields = "".join(_path(way[1:], ()) for way in ways) + _path([60, 160], ["plain", "fork"])
    turns = use("icon-left", ways[0][1], 0.92, turn=90) + use(
        "icon-right", ways[1][1], 0.92, turn=90
    )
    return "".join(map(_road, ways)) + fields + turns + use(_BLUE, 60)


def _row(roll: str, *kinds: str) -> str:
    return _path(_ROW, kinds) + (use(f"die-{roll}", _DIE, 0.85) if roll else "")


def _gate(roll: str) -> str:
    path = _road(_ROW) + _path(_ROW[:-1], ["plain", "plain", "plain", "gate"])
    return path + use(f"die-{roll}", _DIE, 0.85) + use("mushroom-house", _ROW[-1] - 4j, 1.05)


def _road(points: Sequence[complex]) -> str:
    return f'<path d="M{"L".join(map(xy, points))}" fill="none" stroke="{SAND}" stroke-width="98"/>'


def _path(points: Sequence[complex], kinds: Sequence[str]) -> str:
    """A piece of path; fields past the end of `kinds` are plain."""
    kinds = [*kinds, *["plain"] * len(points)]
    return _road(points) + "".join(
        f'<g transform="translate({xy(point)})" stroke-width="3">{field_face(kind, heading=90)}</g>'
        for point, kind in zip(points, kinds, strict=False)
    )


def _hops(points: Sequence[complex], below: bool = False) -> str:
    """Arches from field to field that end in an arrowhead."""
    lift = 40j if below else -54j
    arch = 48j if below else -62j
    data = f"M{xy(points[0] + lift)}"
    data += "".join(f"Q{xy((a + b) / 2 + lift + arch)} {xy(b + lift)}" for a, b in pairwise(points))
    tip = points[-1] + lift
    back = (points[-2] - points[-1]) / 2 + arch
    back *= 22 / abs(back)
    data += f"M{xy(tip + back * (0.85 + 0.5j))}L{xy(tip)}L{xy(tip + back * (0.85 - 0.5j))}"
    return f'<path d="{data}" fill="none" stroke="{INK}" stroke-width="6"/>'
