"""Simon's modes, each a row of independent policies. All times are in milliseconds."""

from dataclasses import dataclass, replace
from typing import Any, Literal

SPEED = 500
SPEEDS = (700, SPEED, 300)
SKILLS = (8, 14, 20, 31)
PLAYERS = (2, 3, 4)

# From one flash to the next. Three take just over a second, the limit of WCAG 2.3.1.
SHORTEST_FLASH_PERIOD = 340


@dataclass(frozen=True)
class Tempo:
    lead_in: int
    lit: int
    gap: int


def steady(speed: int) -> Tempo:
    return Tempo(lead_in=speed * 3, lit=speed, gap=speed // 5)


def within_flash_limit(tempo: Tempo) -> Tempo:
    return replace(tempo, lit=max(tempo.lit, SHORTEST_FLASH_PERIOD - tempo.gap))


@dataclass(frozen=True)
class Mode:
    tempos: tuple[tuple[int, Tempo], ...] = ((1, steady(SPEED)),)  # each from a length onwards
    backwards: bool = False  # the player repeats from the last color to the first
    lights: bool = True  # playback lights the pads
    newest_only: bool = False  # playback gives only the color that the round adds
    players: int = 1  # they take turns, and a mistake knocks one out
    player_extends: bool = False  # the player adds each color, so only the first is played
    forgiving: bool = False  # a mistake replays the round, and so does asking
    time_limit: int | None = None  # for each press
    goal: int | None = None  # the level that wins
    ranked: bool = True
    # The setting that the player lays over this row's tempos, goal or players.
    choice: Literal["speed", "skill", "players"] | None = "speed"

    def tempo(self, length: int) -> Tempo:
        return next(tempo for shortest, tempo in reversed(self.tempos) if length >= shortest)


MODES = {
    "standard": Mode(),
    "quick": Mode(newest_only=True),
    "reverse": Mode(backwards=True),
    "practice": Mode(forgiving=True, ranked=False),
    "by-ear": Mode(lights=False),
    "1978": Mode(
        tempos=((1, Tempo(800, 420, 50)), (6, Tempo(800, 320, 50)), (14, Tempo(800, 220, 50))),
        time_limit=3000,
        choice="skill",
    ),
    "add-one": Mode(player_extends=True, ranked=False, choice="players"),
}


@dataclass(frozen=True)
class Setup:
    """What the player chooses before a game."""

    mode: str = "standard"
    speed: int = SPEED
    skill: int = SKILLS[0]
    original_tempo: bool = False
    players: int = PLAYERS[0]

    @property
    def options(self) -> dict[str, int]:
        """The choice that matters in this mode, if any."""
        choice = MODES[self.mode].choice
        return {choice: getattr(self, choice)} if choice else {}

    @property
    def variant(self) -> str:
        """What a best score is kept under, such as "reverse/300"."""
        options = (str(value) for name, value in self.options.items() if name != "players")
        return "/".join([self.mode, *options])

    @property
    def parameters(self) -> dict[str, Any]:
        """As a link holds it."""
        return {"mode": self.mode, **self.options}

    def rules(self) -> Mode:
        """The mode's row, with the player's choices filled in."""
        row = MODES[self.mode]
        tempos = ((1, steady(self.speed)),) if row.choice == "speed" else row.tempos
        if not self.original_tempo:
            tempos = tuple((length, within_flash_limit(tempo)) for length, tempo in tempos)
        goal = self.options.get("skill", row.goal)
        players = self.options.get("players", row.players)
        return replace(row, tempos=tempos, goal=goal, players=players)


_SETUPS = (Setup(mode, speed, skill) for mode in MODES for speed in SPEEDS for skill in SKILLS)
VARIANTS = {setup.variant: Setup(**setup.parameters) for setup in _SETUPS}
