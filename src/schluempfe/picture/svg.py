"""Small helpers that write SVG text. Points are complex numbers."""

from collections.abc import Sequence

INK = "#3b2a1e"
CREAM = "#fff8e4"
LETTERING = 'font-family="Verdana,DejaVu Sans,sans-serif" font-weight="700" text-anchor="middle"'


def xy(point: complex) -> str:
    return f"{round(point.real)} {round(point.imag)}"


def use(sprite: str, at: complex, scale: float = 1, *, turn: float = 0, flip: bool = False) -> str:
    """A sprite centred on a point; `turn` is in degrees, clockwise."""
    transform = f"translate({xy(at)})"
    if round(turn):
        transform += f"rotate({round(turn)})"
    if flip:
        transform += f"scale({-scale:.3g} {scale:.3g})"
    elif scale != 1:
        transform += f"scale({scale:.3g})"
    return f'<use href="#{sprite}" transform="{transform}"/>'


def circle(at: complex, radius: float, attributes: str = "") -> str:
    return f'<circle cx="{round(at.real)}" cy="{round(at.imag)}" r="{round(radius)}" {attributes}/>'


def curve(points: Sequence[complex]) -> str:
    """Path data for a Catmull-Rom spline through the points."""
    data = f"M{xy(points[0])}"
    for before, point, after in zip(points, points[1:], [*points[2:], points[-1]], strict=False):
        data += f"S{xy(point - (after - before) / 6)} {xy(point)}"
    return data if len(points) > 1 else data + "h.1"
