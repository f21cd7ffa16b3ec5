"""The two kinds of plot in a board's report, as SVG that stays readable on a phone."""

import math
from collections.abc import Callable, Iterator, Sequence
from html import escape
from typing import NamedTuple

from schluempfe.picture.svg import INK

_WIDTH = 400
_GRID = "#e3d3ab"
_FADED = "#6b5643"


class Bar(NamedTuple):
    label: str
    value: float
    text: str
    colour: str
    interval: tuple[float, float] | None = None


class Axis(NamedTuple):
    """Runs from 0 to `end`."""

    title: str
    end: float
    wording: Callable[[float], str]
    whole: bool = False  # ticks only at whole numbers


def bars(*groups: tuple[str, Sequence[Bar]], mark: float | None = None) -> str:
    """Lying bars under headings, each group to its own scale. A dashed line shows `mark`."""
    parts, y, left, room = [], 4, 118, 216
    for heading, group in groups:
        if heading:
            parts.append(_text(0, y + 17, heading, 'font-weight="700"'))
            y += 24
        top = y
        scale = room / (max(mark or 0, *(max(bar.interval or [bar.value]) for bar in group)) or 1)
        for bar in group:
            low, high = (left + scale * end for end in bar.interval or (bar.value, bar.value))
            parts += [
                _text(left - 8, y + 19, bar.label, 'text-anchor="end"'),
                _box(left, y + 3, scale * bar.value, 22, bar.colour, f'rx="4" stroke="{INK}"'),
                _text(_WIDTH - 2, y + 19, bar.text, 'font-weight="700" text-anchor="end"'),
            ]
            if bar.interval:
                whisker = f"M{low:.1f} {y + 9}v10m0-5H{high:.1f}m0-5v10"
                parts.append(f'<path d="{whisker}" fill="none" stroke="{INK}" stroke-width="1.5"/>')
            y += 30
        if mark:
            line = f"M{left + scale * mark:.1f} {top - 3}V{y + 1}"
            parts.append(f'<path d="{line}" stroke="{INK}" stroke-dasharray="3 3"/>')
    return _plot(y + 4, parts)


def columns(
    values: Sequence[float],
    colours: Sequence[str],
    up: Axis,
    across: Sequence[Axis],
    numbered: bool = False,
) -> str:
    """Standing columns over one or more scales. `numbered` columns stand at 1, 2, 3 and so on."""
    left, room, floor, height = 44, _WIDTH - 60, 160, 130
    pitch, scale = room / len(values), height / (up.end or 1)
    parts = [_text(0, 14, up.title, f'fill="{_FADED}"')]
    for tick in _ticks(up, 4):
        y = floor - scale * tick
        parts.append(f'<path d="M{left} {y:.1f}h{room}" stroke="{_GRID if tick else INK}"/>')
        parts.append(_text(left - 6, y + 4, up.wording(tick), 'text-anchor="end" font-size="12"'))
    for i, (value, colour) in enumerate(zip(values, colours, strict=True)):
        size = scale * value
        parts.append(_box(left + pitch * (i + 0.07), floor - size, 0.86 * pitch, size, colour))
    for row, axis in enumerate(across):
        y = floor + 42 * row
        parts.append(f'<path d="M{left} {y}h{room}" stroke="{INK}"/>')
        for tick in [*_ticks(axis, 8)][numbered:]:
            x = left + room * (tick - numbered / 2) / axis.end
            parts.append(f'<path d="M{x:.1f} {y}v4" stroke="{INK}"/>')
            parts.append(
                _text(x, y + 17, axis.wording(tick), 'text-anchor="middle" font-size="12"')
            )
        parts.append(
            _text(left + room / 2, y + 33, axis.title, f'text-anchor="middle" fill="{_FADED}"')
        )
    return _plot(floor + 42 * len(across), parts)


def _ticks(axis: Axis, most: int) -> Iterator[float]:
    """Round numbers from 0, in at most `most` steps."""
    least = max((axis.end or 1) / most, axis.whole)
    power = 10.0 ** math.floor(math.log10(least))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
    return (step * i for i in range(int(axis.end / step) + 1))


def _box(x: float, y: float, width: float, height: float, colour: str, more: str = "") -> str:
    size = f'width="{width:.1f}" height="{height:.1f}"'
    return f'<rect x="{x:.1f}" y="{y:.1f}" {size} fill="{colour}" {more}/>'


def _text(x: float, y: float, words: str, attributes: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {attributes}>{escape(words)}</text>'


def _plot(height: int, parts: Sequence[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" fill="{INK}" '
        f'font-family="Segoe UI,Roboto,Helvetica,Arial,sans-serif" font-size="14">'
        f"{''.join(parts)}</svg>"
    )
