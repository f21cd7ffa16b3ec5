"""The players' colours. Each has a shape too, for people who cannot tell the colours apart."""

from dataclasses import dataclass

from schluempfe.language import Phrase


@dataclass(frozen=True)
class Colour:
    """`dark` is readable as text on `light` and on the board's cream."""

    fill: str
    dark: str
    light: str
    emblem: str
    label: Phrase


COLOURS = {
    "red": Colour("#e5383b", "#9d1c20", "#ffdcd8", "heart", Phrase("Red")),
    "yellow": Colour("#ffc815", "#7a5800", "#fff2bf", "star", Phrase("Yellow")),
    "green": Colour("#1fb455", "#0d6630", "#d3f5dc", "triangle", Phrase("Green")),
    "purple": Colour("#a04be0", "#62229a", "#eedcff", "diamond", Phrase("Purple")),
}
