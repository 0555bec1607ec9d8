"""HSL in exact integers. About one turned hue in twenty lands on a half, where floats would waver.

A color's chroma is its highest channel less its lowest. The colors of one saturation and
lightness share both, and form a ring of 6 * chroma steps, each of which moves one channel by one.
"""

from simon_core.rgb.color import Rgb


def to_hsl(color: Rgb) -> tuple[int, int, int]:
    """Hue in degrees, and saturation and lightness in percent, each to the nearest whole."""
    ends, chroma = max(color) + min(color), _chroma(color)
    lightness = _nearest(100 * ends, 510)
    if chroma == 0:
        return 0, 0, lightness
    hue = _nearest(60 * _steps_from_red(color), chroma) % 360
    return hue, _nearest(100 * chroma, 255 - abs(ends - 255)), lightness


def from_hsl(hue: float, saturation: float, lightness: float) -> Rgb:
    """The color that CSS gives these degrees and percents. Whole numbers are worked exactly."""
    swing = saturation * min(lightness, 100 - lightness)

    def channel(own_hue: int) -> int:
        """Highest within 60 degrees of its own hue, lowest beyond 120, and a ramp between."""
        ramp = min(max(abs((hue - own_hue) % 360 - 180) - 90, -30), 30)
        return _nearest(255 * (3000 * lightness + swing * ramp), 300_000)

    return channel(0), channel(120), channel(240)


def hue_of(color: Rgb) -> float:
    """The unrounded hue in degrees. A gray's is 0, as in CSS."""
    chroma = _chroma(color)
    return 60 * _steps_from_red(color) / chroma if chroma else 0.0


def turn_hue(color: Rgb, degrees: int) -> Rgb:
    """The color that many degrees of hue further on, with the same saturation and lightness."""
    low, chroma = min(color), _chroma(color)
    if chroma == 0:
        return color
    # Counted in sixtieths of a step, a degree is `chroma` long, and nothing needs a fraction.
    hue = 60 * _steps_from_red(color) + degrees * chroma

    def channel(own_hue: int) -> int:
        """Highest within 60 degrees of its own hue, lowest beyond 120, and a ramp between."""
        from_opposite = abs((hue - own_hue * chroma) % (360 * chroma) - 180 * chroma)
        return low + min(max(_nearest(from_opposite, 60) - chroma, 0), chroma)

    return channel(0), channel(120), channel(240)


def _chroma(color: Rgb) -> int:
    return max(color) - min(color)


def _steps_from_red(color: Rgb) -> int:
    red, green, blue = color
    chroma = _chroma(color)
    if red == max(color):
        return (green - blue) % (6 * chroma)
    if green == max(color):
        return 2 * chroma + blue - red
    return 4 * chroma + red - green


def _nearest(numerator: float, denominator: int) -> int:
    """Divide and round halves up, as CSS does. Python's `round` takes them to the even side."""
    return int((2 * numerator + denominator) // (2 * denominator))
