"""How different two colors look: from sRGB to CIELAB, and the CIEDE2000 distance there."""

from math import atan2, cos, degrees, exp, hypot, radians, sin, sqrt, tau
from random import Random

Rgb = tuple[int, int, int]  # as CSS writes it, each channel from 0 to 255
Linear = tuple[float, float, float]  # linear red, green and blue, each from 0 to 1
Lab = tuple[float, float, float]  # CIELAB under D65, the white of sRGB

_LINEAR = tuple(
    level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
    for level in (channel / 255 for channel in range(256))
)


def random_color(rng: Random) -> Rgb:
    """Any of the 256 ** 3 colors, all equally likely."""
    return int(rng.random() * 256), int(rng.random() * 256), int(rng.random() * 256)


def to_light(color: Rgb) -> Linear:
    """Undo sRGB's gamma, which gives amounts of light that add and scale."""
    red, green, blue = color
    return _LINEAR[red], _LINEAR[green], _LINEAR[blue]


def to_lab(light: Linear) -> Lab:
    red, green, blue = light
    # CIE XYZ, each as a share of white's, so that every row adds up to 1.
    x = _compress(0.4338873456 * red + 0.3762240091 * green + 0.1898886453 * blue)
    y = _compress(0.2126390059 * red + 0.7151686788 * green + 0.0721923153 * blue)
    z = _compress(0.0177500401 * red + 0.1094476209 * green + 0.8728023390 * blue)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def delta_e_2000(lab1: Lab, lab2: Lab) -> float:
    """The CIEDE2000 distance: about 2 is just noticeable, and black to white is 100."""
    (l1, a1, b1), (l2, a2, b2) = lab1, lab2

    # CIELAB understates differences of red and green near gray, so its a axis is stretched there.
    stretch = 1.5 - _vividness((hypot(a1, b1) + hypot(a2, b2)) / 2) / 2
    c1, h1 = _polar(a1 * stretch, b1)
    c2, h2 = _polar(a2 * stretch, b2)

    # Hues meet the short way round. A gray's hue means nothing, but `c1 * c2` cancels it below.
    turn, hue = h2 - h1, (h1 + h2) / 2
    # Very dark colors can be exactly opposite. The last bit of atan2 differs between platforms,
    # and must not choose the way round, or one seed would deal different rounds.
    if abs(turn) > 180 + 1e-9:
        turn += 360 if turn < 0 else -360
        hue = (hue + 180) % 360

    chroma = (c1 + c2) / 2
    off_middle = ((l1 + l2) / 2 - 50) ** 2
    hue_weight = (
        1
        - 0.17 * cos(radians(hue - 30))
        + 0.24 * cos(radians(2 * hue))
        + 0.32 * cos(radians(3 * hue + 6))
        - 0.20 * cos(radians(4 * hue - 63))
    )
    d_lightness = (l2 - l1) / (1 + 0.015 * off_middle / sqrt(20 + off_middle))
    d_chroma = (c2 - c1) / (1 + 0.045 * chroma)
    d_hue = 2 * sqrt(c1 * c2) * sin(radians(turn / 2)) / (1 + 0.015 * chroma * hue_weight)

    # Among the blues, the eye does not judge chroma and hue independently.
    rotation = -2 * _vividness(chroma) * sin(radians(60 * exp(-(((hue - 275) / 25) ** 2))))
    return sqrt(d_lightness**2 + d_chroma**2 + d_hue**2 + rotation * d_chroma * d_hue)


def _compress(share: float) -> float:
    """CIELAB's response to light: a cube root, with a straight stretch near black."""
    if share > 216 / 24389:
        return float(share ** (1 / 3))
    return (24389 / 27 * share + 16) / 116


def _vividness(chroma: float) -> float:
    """Rises from 0 at gray to nearly 1 beyond a chroma of 40."""
    power = chroma**7
    return sqrt(power / (power + 25.0**7))


def _polar(a: float, b: float) -> tuple[float, float]:
    """Chroma, and hue in degrees."""
    return hypot(a, b), degrees(atan2(b, a) % tau)
