"""What is recorded of a night. Times are in seconds, and lists have a sample twice a second."""

from typing import Literal

from pydantic import BaseModel

from game import Result

Attacker = Literal["ordinary", "elite", "boss"]


class NightWave(BaseModel):
    """A wave, with the rest that follows it."""

    wave: int
    seconds: float = 0
    """Without the rest."""
    finished: bool = False
    on_screen: list[int] = []
    lit: list[int] = []
    chaff: list[int] = []
    x: list[int] = []
    in_dark: list[bool] = []
    health: list[float] = []
    oil: list[float] = []
    halved: bool = False
    """The lit crowd was halved quickly, by kills."""
    threat: float = 0
    """The health of the monsters that arrived, without bosses."""
    taken: float = 0
    """As a share of the hero's maximum health."""
    level: int = 1
    prizes: int = 0
    poured: int = 0
    flares: int = 0
    blackouts: int = 0


class BossFight(BaseModel):
    boss: str
    began: float
    seconds: float = 0
    won: bool = False


class Loss(BaseModel):
    wave: int
    seconds: float
    """From last being healthy."""
    sources: dict[str, float]
    """What dealt the damage in that time, largest first."""


class NightLog(BaseModel):
    result: Result
    at_clear: Result | None = None
    """The run as it stood when it was won."""
    waves: list[NightWave] = []
    first_elite: float | None = None
    fights: list[BossFight] = []
    loss: Loss | None = None
    hardest: dict[Attacker, tuple[float, str]] = {}
    """The damage and the source of the hardest hit."""
    rescue_waits: list[float] = []
    """From each blackout's start until a flask fell, or the light came back."""
