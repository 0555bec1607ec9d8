"""The sentence before each pick of the first lesson, by its answer and the notation."""

from simon_core.rgb import first_lesson
from simon_core.rgb.color import Rgb

IDEAS: dict[Rgb, dict[str, str]] = {
    first_lesson.RED: {
        "rgb": "The three numbers are red, green and blue light, from 0 (off) to 255 (full).",
        "hex": "The three pairs are red, green and blue light, from 00 (off) to FF (full).",
        "hsl": "The first number is the hue, a place on a color wheel, and 0 is red.",
    },
    first_lesson.GREEN: {
        "rgb": "The second number is the green light.",
        "hex": "The second pair is the green light.",
        "hsl": "A third of the way around the wheel, 120 is green.",
    },
    first_lesson.BLUE: {
        "rgb": "The last number is the blue light.",
        "hex": "The last pair is the blue light.",
        "hsl": "Two thirds of the way around the wheel, 240 is blue.",
    },
    first_lesson.YELLOW: {
        "rgb": "Lights mix: red and green together make yellow.",
        "hex": "Lights mix: red and green together make yellow.",
        "hsl": "Halfway from red (0) to green (120) is yellow.",
    },
    first_lesson.CYAN: {
        "rgb": "Green and blue together make cyan, a bright blue-green.",
        "hex": "Green and blue together make cyan, a bright blue-green.",
        "hsl": "Halfway from green (120) to blue (240) is cyan, a bright blue-green.",
    },
    first_lesson.WHITE: {
        "rgb": "All three lights at full make white.",
        "hex": "All three lights at full make white.",
        "hsl": "The last number is the lightness, and 100% is always white.",
    },
    first_lesson.GRAY: {
        "rgb": "128 is half, and the same amount of each light makes gray.",
        "hex": "80 is half of FF, and the same amount of each light makes gray.",
        "hsl": "The middle number is the saturation, and at 0% all that is left is gray.",
    },
    first_lesson.BLACK: {
        "rgb": "With every light off, all that is left is black.",
        "hex": "With every light off, all that is left is black.",
        "hsl": "With no lightness at all, every color is black.",
    },
    first_lesson.DARK_RED: {
        "rgb": "A light at half makes a darker color.",
        "hex": "A light at half makes a darker color.",
        "hsl": "A lightness below 50% makes a color darker.",
    },
    first_lesson.ORANGE: {
        "rgb": "Full red with half green is orange, halfway from red to yellow.",
        "hex": "Full red with half green is orange, halfway from red to yellow.",
        "hsl": "Halfway from red (0) to yellow (60) is orange.",
    },
}
