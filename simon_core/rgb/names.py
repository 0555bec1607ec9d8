"""CSS's named colors, for a player to hang a value on."""

from bisect import bisect
from functools import cache, lru_cache

from simon_core.rgb.color import Lab, Rgb, delta_e_2000
from simon_core.rgb.vision import appearance

CLOSE = 5.0  # In CIEDE2000. A color further than this from every named one gets no name.

# From dark to light. Where CSS has two names for a color, such as "gray" and "grey", one is here.
NAMED = """
black#000000 navy#000080 darkblue#00008b midnightblue#191970 indigo#4b0082 mediumblue#0000cd
maroon#800000 darkred#8b0000 purple#800080 darkslateblue#483d8b darkslategray#2f4f4f blue#0000ff
darkmagenta#8b008b rebeccapurple#663399 darkgreen#006400 saddlebrown#8b4513 brown#a52a2a
firebrick#b22222 darkviolet#9400d3 blueviolet#8a2be2 darkolivegreen#556b2f darkorchid#9932cc
sienna#a0522d dimgray#696969 mediumvioletred#c71585 slateblue#6a5acd green#008000 crimson#dc143c
royalblue#4169e1 teal#008080 forestgreen#228b22 seagreen#2e8b57 olive#808000 mediumslateblue#7b68ee
darkcyan#008b8b steelblue#4682b4 slategray#708090 red#ff0000 indianred#cd5c5c gray#808080
mediumorchid#ba55d3 olivedrab#6b8e23 mediumpurple#9370db lightslategray#778899 deeppink#ff1493
chocolate#d2691e orangered#ff4500 darkgoldenrod#b8860b dodgerblue#1e90ff magenta#ff00ff
palevioletred#db7093 cadetblue#5f9ea0 peru#cd853f cornflowerblue#6495ed tomato#ff6347 orchid#da70d6
rosybrown#bc8f8f mediumseagreen#3cb371 hotpink#ff69b4 lightseagreen#20b2aa lightcoral#f08080
salmon#fa8072 coral#ff7f50 darkgray#a9a9a9 darkorange#ff8c00 violet#ee82ee darksalmon#e9967a
goldenrod#daa520 darkseagreen#8fbc8f deepskyblue#00bfff limegreen#32cd32 plum#dda0dd
darkkhaki#bdb76b sandybrown#f4a460 lightsalmon#ffa07a orange#ffa500 tan#d2b48c darkturquoise#00ced1
mediumaquamarine#66cdaa yellowgreen#9acd32 mediumturquoise#48d1cc burlywood#deb887 silver#c0c0c0
lightsteelblue#b0c4de skyblue#87ceeb lightskyblue#87cefa thistle#d8bfd8 lightpink#ffb6c1
turquoise#40e0d0 pink#ffc0cb lightblue#add8e6 lightgray#d3d3d3 powderblue#b0e0e6 lightgreen#90ee90
gold#ffd700 mediumspringgreen#00fa9a lime#00ff00 gainsboro#dcdcdc springgreen#00ff7f
lawngreen#7cfc00 peachpuff#ffdab9 wheat#f5deb3 chartreuse#7fff00 paleturquoise#afeeee
navajowhite#ffdead khaki#f0e68c palegreen#98fb98 cyan#00ffff palegoldenrod#eee8aa moccasin#ffe4b5
lavender#e6e6fa greenyellow#adff2f bisque#ffe4c4 aquamarine#7fffd4 mistyrose#ffe4e1
antiquewhite#faebd7 blanchedalmond#ffebcd papayawhip#ffefd5 linen#faf0e6 beige#f5f5dc
lavenderblush#fff0f5 whitesmoke#f5f5f5 oldlace#fdf5e6 seashell#fff5ee yellow#ffff00 aliceblue#f0f8ff
lightgoldenrodyellow#fafad2 cornsilk#fff8dc lemonchiffon#fffacd ghostwhite#f8f8ff lightcyan#e0ffff
floralwhite#fffaf0 honeydew#f0fff0 snow#fffafa azure#f0ffff mintcream#f5fffa lightyellow#ffffe0
ivory#fffff0 white#ffffff
"""
_SYNONYMS = {"aqua": "cyan", "fuchsia": "magenta"}


@lru_cache(maxsize=64)
def name_of(color: Rgb) -> str:
    """The name of the nearest named color, or nothing if none is close."""
    lab, named = appearance(color), NAMED.split()
    # Converting every named color would hold up a frame, so only those of a like lightness are.
    # CIEDE2000 divides a difference in lightness by less than 1.75.
    first, last = (
        bisect(named, lab[0] + side * 1.75 * CLOSE, key=lambda entry: _lab(entry)[0])
        for side in (-1, 1)
    )
    gap, entry = min((delta_e_2000(lab, _lab(entry)), entry) for entry in named[first:last])
    return entry.partition("#")[0] if gap <= CLOSE else ""


def color_named(name: str) -> Rgb | None:
    """The color that CSS knows by this name, in lower case."""
    name = _SYNONYMS.get(name, name.replace("grey", "gray"))
    return next((_rgb(entry) for entry in NAMED.split() if entry[:-7] == name), None)


def _rgb(entry: str) -> Rgb:
    red, green, blue = bytes.fromhex(entry.partition("#")[2])
    return red, green, blue


@cache
def _lab(entry: str) -> Lab:
    return appearance(_rgb(entry))
