"""The rules of The RGB Color Game."""

from typing import TYPE_CHECKING

from simon_core.rgb.color import delta_e_2000

if TYPE_CHECKING:
    from simon_core.rgb.dealing import deal_round

__all__ = ["deal_round", "delta_e_2000"]


def __getattr__(name: str) -> object:
    """Simon's screen needs a few of this package's tables, so dealing is imported on first use."""
    if name != "deal_round":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from simon_core.rgb.dealing import deal_round

    return deal_round
