"""The sprite library: the drawings in art/, and the variants that are put together from them."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from xml.etree import ElementTree

from schluempfe.picture.colours import COLOURS
from schluempfe.picture.svg import INK, LETTERING, circle

_NAMESPACE = "http://www.w3.org/2000/svg"
_FOR_PAGES = (
    "smurf-",
    "emblem-",
    "count-",
    "die-",
    "icon-",
    "logo-",
    "papa-figure",
    "pollen-flower",
)
# Places on a 3 x 3 grid, read like a telephone's keys from 0.
_PIPS = ("4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")


def sprites() -> str:
    """An invisible SVG that defines every sprite for `<use href="#id"/>` elsewhere in the page."""
    wanted = " ".join(f'href="#{name}"' for name in _library() if name.startswith(_FOR_PAGES))
    hidden = 'width="0" height="0" aria-hidden="true"'
    return f'<svg xmlns="{_NAMESPACE}" {hidden}>{definitions(wanted)}</svg>'


def sprite_svg(name: str) -> str:
    """One sprite as a file of its own."""
    if name not in _library():
        raise ValueError(f"There is no sprite called {name!r}.")
    return document("-50 -50 100 100", f'<use href="#{name}"/>')


def document(view_box: str, body: str, attributes: str = "") -> str:
    """A complete SVG that carries the sprites its body uses."""
    tag = f'<svg xmlns="{_NAMESPACE}" viewBox="{view_box}" {attributes}>'
    return f"{tag}{body}{definitions(body)}</svg>"


def definitions(markup: str) -> str:
    """The sprites that this markup uses, and those that they use."""
    found: dict[str, str] = {}
    unread = [markup]
    while unread:
        for name in re.findall(r'href="#([\w-]+)"', unread.pop()):
            if name not in found:
                found[name] = _library()[name]
                unread.append(found[name])
    return f"<defs>{''.join(found.values())}</defs>"


@cache
def _library() -> dict[str, str]:
    library = {name: f'<g id="{name}">{body}</g>' for name, body in _variants()}
    for sheet in ("figures", "forest", "signs"):
        root = ElementTree.fromstring((files(__package__) / "art" / f"{sheet}.svg").read_bytes())
        for element in root.iter():
            element.tag = element.tag.removeprefix(f"{{{_NAMESPACE}}}")
            element.text, element.tail = (element.text or "").strip(), None
        library |= {sprite.attrib["id"]: ElementTree.tostring(sprite, "unicode") for sprite in root}
    return library


def _variants() -> Iterator[tuple[str, str]]:
    for name, colour in COLOURS.items():
        shape = f'<use href="#shape-{colour.emblem}"'
        emblem = f'{shape} stroke="{colour.dark}" stroke-width="7" fill="{colour.fill}"/>'
        yield f"emblem-{name}", emblem
        rim = f'{shape} stroke="#fff" stroke-width="20"/>'
        blossom = f'<g transform="translate(0-32)scale(.38)">{rim}{emblem}</g>'
        for skin in ("blue", "black"):
            yield (
                f"smurf-{name}-{skin}",
                f'<use href="#berry-{skin}" color="{colour.fill}"/>{blossom}',
            )
    for count in (2, 3, 4):
        rim = circle(0, 48, f'fill="currentColor" stroke="{INK}" stroke-width="4"')
        plate = circle(0, 37, 'fill="#fff"')
        digit = f'<text y="25" font-size="70" fill="{INK}" {LETTERING}>{count}</text>'
        yield f"count-{count}", rim + plate + digit
    for face, places in enumerate(_PIPS, 1):
        dots = "".join(
            f"M{int(place) % 3 * 24 - 24} {int(place) // 3 * 24 - 25}h.1" for place in places
        )
        size = 26 if face == 1 else 19
        yield (
            f"pips-{face}",
            f'<path d="{dots}" stroke="{INK}" stroke-width="{size}" stroke-linecap="round"/>',
        )
        yield f"die-{face}", f'<use href="#die-body"/><use href="#pips-{face}"/>'
