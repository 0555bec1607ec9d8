"""A seed is a short text that fixes every draw of a game, in every browser and release."""

from random import Random

from simon_core.records.game import ID_LENGTH

MAX_SEED_LENGTH = 64
_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"  # none that look alike


def new_seed(rng: Random) -> str:
    """A game's id is drawn in the same way."""
    return "".join(_ALPHABET[int(rng.random() * len(_ALPHABET))] for _ in range(ID_LENGTH))


def seeded(seed: str) -> Random:
    # As a number, since a text would be hashed in a way that Python is free to change.
    return Random(int.from_bytes(seed.encode(), "big"))
