"""The daily challenge: the same game for everyone on the same local date."""

from simon_core.rgb.modes import Setup as RgbSetup
from simon_core.simon.modes import Setup as SimonSetup

AnySetup = SimonSetup | RgbSetup

DAILY_SETUPS: dict[str, AnySetup] = {"simon": SimonSetup(), "rgb": RgbSetup("ten")}
# What the first release's dailies were. Its rows name no variant.
FIRST_DAILY_SETUPS: dict[str, AnySetup] = {**DAILY_SETUPS, "rgb": RgbSetup("medium")}
