"""The app's icons and the picture for a chat's preview, put together from the game's sprites."""

from pathlib import Path

from schluempfe.picture.artwork import document, sprite_svg
from sitebuild.tools import ROOT, node, write_hashed

FOREST = "#24573a"
# A sprite, where its centre is, and how large it is.
TREES = [
    ("fir", 70, 190, 3.0),
    ("oak", 250, 130, 2.6),
    ("beech", 470, 110, 2.2),
    ("fir", 660, 120, 2.4),
    ("apple-tree", 860, 120, 2.4),
    ("fir", 1130, 140, 2.8),
]
CHASE = [
    ("mushroom-house", 1030, 330, 3.2),
    ("fly-piece", 150, 290, 1.5),
    ("smurf-purple-black", 330, 385, 2.1),
    ("smurf-yellow-blue", 560, 370, 2.1),
    ("smurf-red-blue", 780, 385, 2.1),
    ("pollen-flower", 110, 530, 1.3),
    ("die-5", 680, 560, 1.0),
    ("toadstools", 1100, 560, 1.2),
]


def write_icons(site: Path) -> dict[str, str]:
    """Returns where each picture is."""
    round_logo = sprite_svg("logo-mark")
    # Android cuts an icon to any shape, and keeps a circle of four fifths of its width.
    tile = document("-62 -62 124 124", f'{_fill(FOREST)}<use href="#logo-mark"/>')
    pictures = {
        "small": (round_logo, 192),
        "large": (round_logo, 512),
        "maskable": (tile, 512),
        "apple": (tile, 180),
        "preview": (_preview(), 1200),
    }
    return {"favicon": write_hashed(site, "icons/favicon.svg", round_logo.encode())} | {
        name: write_hashed(site, f"icons/{name}.png", _png(svg, width))
        for name, (svg, width) in pictures.items()
    }


def _preview() -> str:
    meadow = '<path d="M0 250Q600 150 1200 250V630H0z" fill="#a5d16b"/>'
    way = 'd="M-40 480Q500 420 1030 470" fill="none" stroke-linecap="round"'
    path = f'<path {way} stroke="#9a6435" stroke-width="96"/>'
    path += f'<path {way} stroke="#ecd095" stroke-width="84"/>'
    return document("0 0 1200 630", _fill(FOREST) + meadow + _placed(TREES) + path + _placed(CHASE))


def _fill(colour: str) -> str:
    return f'<rect x="-100%" y="-100%" width="200%" height="200%" fill="{colour}"/>'


def _placed(sprites: list[tuple[str, int, int, float]]) -> str:
    return "".join(
        f'<use href="#{name}" transform="translate({x} {y})scale({size})"/>'
        for name, x, y, size in sprites
    )


def _png(svg: str, width: int) -> bytes:
    return node(ROOT / "sitebuild/rasterise.js", str(width), given=svg.encode())
