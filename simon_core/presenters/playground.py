"""How to play: one swatch, with three sliders and a few examples to set them from."""

from typing import NamedTuple

from simon_core.presenters.mixer import Draft
from simon_core.rgb.channels import values_of
from simon_core.rgb.color import Rgb

EXAMPLES: dict[str, Rgb] = {
    "red": (255, 0, 0),
    "yellow": (255, 255, 0),
    "cyan": (0, 255, 255),
    "white": (255, 255, 255),
    "gray": (128, 128, 128),
    "dark-red": (128, 0, 0),
}


class Playground(NamedTuple):
    color: Rgb = (255, 136, 0)
    example: str = ""  # The one that the sliders were set from, until they are moved.
    moved: Draft | None = None  # As the player set them. A gray's color would lose its hue.
    channel: int = 1  # The one whose number is worked out as an example.

    def sliders(self, notation: str) -> Draft:
        if self.moved and self.moved.notation == notation:
            return self.moved
        return Draft.of(notation, values_of(self.color, notation))

    def slide(self, notation: str, index: int, value: int) -> "Playground":
        moved = self.sliders(notation).slide(index, value)
        return Playground(moved.color, moved=moved, channel=index)
