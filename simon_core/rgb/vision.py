"""How a color looks to a player who lacks one of the three kinds of cone.

Each simulation is of the full deficiency, so what it can tell apart, a milder one can too.
"""

from collections.abc import Callable

from simon_core.rgb.color import Lab, Linear, Rgb, delta_e_2000, to_lab, to_light


def _typical(red: float, green: float, blue: float) -> Linear:
    return red, green, blue


def _protan(red: float, green: float, blue: float) -> Linear:
    """Viénot, Brettel and Mollon (1999): red and green merge into one yellow."""
    yellow = 0.11238276 * red + 0.88761724 * green
    return yellow, yellow, _clip(blue + 0.00400577 * (red - green))


def _deutan(red: float, green: float, blue: float) -> Linear:
    """The same model as for protan, with another cone missing."""
    yellow = 0.29275011 * red + 0.70724989 * green
    return yellow, yellow, _clip(blue - 0.02233659 * (red - green))


def _tritan(red: float, green: float, blue: float) -> Linear:
    """Brettel, Viénot and Mollon (1997): a color lands on a red or on a cyan half-plane."""
    if red > 0.71462356 * green + 0.28537644 * blue:
        return (
            _clip(1.01277334 * red + 0.13548411 * green - 0.14825745 * blue),
            _clip(-0.01243345 * red + 0.86812105 * green + 0.14431241 * blue),
            _clip(0.07589479 * red + 0.80499960 * green + 0.11910561 * blue),
        )
    return (
        _clip(0.93678393 * red + 0.18978794 * green - 0.12657187 * blue),
        _clip(0.06153393 * red + 0.81526221 * green + 0.12320386 * blue),
        _clip(-0.37560798 * red + 1.12765412 * green + 0.24795386 * blue),
    )


def _clip(amount: float) -> float:
    return 0.0 if amount < 0 else 1.0 if amount > 1 else amount


_SIMULATIONS: dict[str, Callable[[float, float, float], Linear]] = {
    "typical": _typical,
    "protan": _protan,
    "deutan": _deutan,
    "tritan": _tritan,
}
VISIONS = tuple(_SIMULATIONS)


def appearance(color: Rgb, vision: str = "typical") -> Lab:
    """Where `color` lies in CIELAB for that vision: clipped to sRGB, but not rounded to 8 bits."""
    return to_lab(_SIMULATIONS[vision](*to_light(color)))


def distance(a: Rgb, b: Rgb, vision: str = "typical") -> float:
    """How far apart two colors look to that vision, in CIEDE2000."""
    return delta_e_2000(appearance(a, vision), appearance(b, vision))
