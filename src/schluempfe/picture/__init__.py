"""Where the fields lie, and the game as SVG: one drawing for page, print and report."""

from schluempfe.picture.artwork import sprite_svg, sprites
from schluempfe.picture.colours import COLOURS, Colour
from schluempfe.picture.drawing import board_svg, position_svg
from schluempfe.picture.placing.geometry import Layout, layout

__all__ = [
    "COLOURS",
    "Colour",
    "Layout",
    "board_svg",
    "layout",
    "position_svg",
    "sprite_svg",
    "sprites",
]
