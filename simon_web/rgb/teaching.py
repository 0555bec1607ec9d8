"""The words that teach: How to play, the first lesson, and what a round's miss was."""

from simon_core.presenters.mixer import Draft
from simon_core.presenters.rgb_views import Lobby
from simon_core.rgb import first_lesson
from simon_core.rgb.channels import Channel
from simon_core.rgb.color import Rgb
from simon_core.rgb.difference import PLAIN_GAP, WIDE_GAP, most_visible
from simon_core.rgb.game import Turn
from simon_core.rgb.modes import Mode
from simon_core.rgb.names import name_of
from simon_core.rgb.notation import NOTATIONS
from simon_web.frame import words as frame
from simon_web.language import N_, _, as_code

EXAMPLES = {
    "red": (N_("Red"), N_("Red light alone, at its fullest.")),
    "yellow": (N_("Yellow"), N_("Red and green light make yellow.")),
    "cyan": (N_("Cyan"), N_("Green and blue light make cyan.")),
    "white": (N_("White"), N_("All three lights, at their fullest, make white.")),
    "gray": (N_("Gray"), N_("The same amount of each light makes gray.")),
    "dark-red": (N_("Dark red"), N_("Less light makes a darker color.")),
}
_READINGS = {
    "rgb": N_("The numbers are red, green and blue light, from 0 to 255."),
    "hex": N_("The pairs are red, green and blue light. A to F mean 10 to 15."),
    "hsl": N_("The numbers are the hue on a color wheel, how vivid it is, and how light."),
}
# As a label, and inside a sentence.
_CHANNELS = {
    "red": (N_("Red"), N_("red")),
    "green": (N_("Green"), N_("green")),
    "blue": (N_("Blue"), N_("blue")),
    "hue": (N_("Hue"), ""),
    "saturation": (N_("Saturation"), N_("saturation")),
    "lightness": (N_("Lightness"), ""),
}
# Each for a small gap, a plain one and a wide one.
_DIFFERENCES = {
    "lighter": (
        N_("Your color was a little lighter."),
        N_("Your color was lighter."),
        N_("Your color was much lighter."),
    ),
    "darker": (
        N_("Your color was a little darker."),
        N_("Your color was darker."),
        N_("Your color was much darker."),
    ),
    "more": (
        N_("Your color had a little more {channel}."),
        N_("Your color had more {channel}."),
        N_("Your color had much more {channel}."),
    ),
    "less": (
        N_("Your color had a little less {channel}."),
        N_("Your color had less {channel}."),
        N_("Your color had much less {channel}."),
    ),
    # Hue goes round in a circle, so neither "more" nor "less" would be true of it.
    "hue": (
        N_("Your color’s hue was a little off."),
        N_("Your color’s hue was off."),
        N_("Your color’s hue was far off."),
    ),
}
# The sentence before each pick of the first lesson, by its answer and the notation.
_IDEAS: dict[Rgb, dict[str, str]] = {
    first_lesson.RED: {
        "rgb": N_("The three numbers are red, green and blue light, from 0 (off) to 255 (full)."),
        "hex": N_("The three pairs are red, green and blue light, from 00 (off) to FF (full)."),
        "hsl": N_("The first number is the hue, a place on a color wheel, and 0 is red."),
    },
    first_lesson.GREEN: {
        "rgb": N_("The second number is the green light."),
        "hex": N_("The second pair is the green light."),
        "hsl": N_("A third of the way around the wheel, 120 is green."),
    },
    first_lesson.BLUE: {
        "rgb": N_("The last number is the blue light."),
        "hex": N_("The last pair is the blue light."),
        "hsl": N_("Two thirds of the way around the wheel, 240 is blue."),
    },
    first_lesson.YELLOW: {
        "rgb": N_("Lights mix: red and green together make yellow."),
        "hsl": N_("Halfway from red (0) to green (120) is yellow."),
    },
    first_lesson.CYAN: {
        "rgb": N_("Green and blue together make cyan, a bright blue-green."),
        "hsl": N_("Halfway from green (120) to blue (240) is cyan, a bright blue-green."),
    },
    first_lesson.WHITE: {
        "rgb": N_("All three lights at full make white."),
        "hsl": N_("The last number is the lightness, and 100% is always white."),
    },
    first_lesson.GRAY: {
        "rgb": N_("128 is half, and the same amount of each light makes gray."),
        "hex": N_("80 is half of FF, and the same amount of each light makes gray."),
        "hsl": N_("The middle number is the saturation, and at 0% all that is left is gray."),
    },
    first_lesson.BLACK: {
        "rgb": N_("With every light off, all that is left is black."),
        "hsl": N_("With no lightness at all, every color is black."),
    },
    first_lesson.DARK_RED: {
        "rgb": N_("A light at half makes a darker color."),
        "hsl": N_("A lightness below 50% makes a color darker."),
    },
    first_lesson.ORANGE: {
        "rgb": N_("Full red with half green is orange, halfway from red to yellow."),
        "hsl": N_("Halfway from red (0) to yellow (60) is orange."),
    },
}


def channel_name(channel: Channel) -> str:
    return _(_CHANNELS[channel.name][0])


def explained(channel: Channel, level: int) -> str:
    return f"{channel.write(level)} = {level}" if channel.is_hex else channel.write(level)


def value(draft: Draft, notation: str) -> str:
    """What the sliders are set to. In HSL, the color might not give their own numbers back."""
    if notation == draft.notation == "hsl":
        return "hsl({}, {}%, {}%)".format(*draft.values)
    return NOTATIONS[notation](draft.color)


def numbers(notation: str) -> str:
    return _(_READINGS[notation])


def reading(view: Lobby) -> str:
    if view.notation != "hex":
        return numbers(view.notation)
    color = view.playground.draft.color
    level = color[view.playground.channel] or max(color)
    worked_out = f"{level // 16} × 16 + {level % 16} = {level}"
    return frame.line(numbers("hex"), _("So {pair} is {sum}.", pair=f"{level:02X}", sum=worked_out))


def example(view: Lobby) -> str:
    name = view.playground.example
    return _(EXAMPLES[name][1]) if name else _("Move a slider, or press a color.")


def idea(answer: Rgb, notation: str) -> str:
    """A sentence that names no number serves hex as well as RGB."""
    return _(_IDEAS[answer].get(notation, _IDEAS[answer]["rgb"]))


def lesson(turn: Turn, notation: str, mode: Mode) -> str:
    """What a round teaches. The first lesson repeats its idea, and uses no new word."""
    if mode.script:
        verdict = _("Right!") if turn.points else _("Not that one.")
        return frame.line(verdict, idea(turn.answer, notation))
    if turn.points == mode.points:
        return frame.line(_("A match!") if mode.mixes else _("Right!"), likeness(turn.answer))
    if mode.mixes:
        return frame.sentences(frame.out_of(turn.points, mode.points), difference(turn, notation))
    return frame.line(difference(turn, notation), likeness(turn.answer))


def difference(turn: Turn, notation: str) -> str:
    """What the eye sees first between a pick and the answer, in the notation's own channels."""
    channel, gap = most_visible(turn, notation)
    size = (abs(gap) >= PLAIN_GAP) + (abs(gap) >= WIDE_GAP)
    if not channel or channel.name == "lightness":
        return _(_DIFFERENCES["lighter" if gap > 0 else "darker"][size])
    if channel.is_circle:
        return _(_DIFFERENCES["hue"][size])
    name = _(_CHANNELS[channel.name][1])
    return _(_DIFFERENCES["more" if gap > 0 else "less"][size], channel=name)


def likeness(answer: Rgb) -> str:
    """The name is English in every language, so the sentence says whose it is."""
    name = name_of(answer)
    return _("The answer’s closest CSS name is {name}.", name=as_code(name)) if name else ""
