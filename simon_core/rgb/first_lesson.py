"""The first lesson's rounds: one light, then two, then white, gray and black, then halves."""

from simon_core.rgb.color import Rgb

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
YELLOW, CYAN, MAGENTA = (255, 255, 0), (0, 255, 255), (255, 0, 255)
WHITE, GRAY, BLACK = (255, 255, 255), (128, 128, 128), (0, 0, 0)
DARK_RED, DARK_BLUE, ORANGE = (128, 0, 0), (0, 0, 128), (255, 128, 0)

# Each answer with its choices, which stay far apart for every color vision.
ROUNDS: tuple[tuple[Rgb, tuple[Rgb, ...]], ...] = (
    (RED, (GREEN, RED, BLUE)),
    (GREEN, (RED, BLUE, GREEN)),
    (BLUE, (BLUE, GREEN, RED)),
    (YELLOW, (YELLOW, RED, CYAN)),
    (CYAN, (MAGENTA, YELLOW, CYAN)),
    (WHITE, (BLACK, WHITE, GRAY)),
    (GRAY, (WHITE, BLUE, GRAY)),
    (BLACK, (BLACK, GRAY, WHITE)),
    (DARK_RED, (RED, DARK_RED, DARK_BLUE)),
    (ORANGE, (DARK_RED, ORANGE, YELLOW)),
)
