"""What a Siege pays: scrap and gear."""

from components.config import RunConfig
from components.dice import Dice
from components.events import GearFound, tell
from components.siege import Siege
from components.world import only
from data.content import Content
from systems.rules.siege import loot
from systems.rules.stats import stat


def earn(scrap: float) -> None:
    only(Siege).scrap += scrap * stat("scrap_gain")


def drop(chance: float, x: float, y: float, monster: str | None = None) -> None:
    """Gear needs no picking up: it is the run's as it falls."""
    content, config, stream = only(Content), only(RunConfig), only(Dice).gear
    lean = loot.luck(content, config.map or "", config.gear)
    found = loot.roll(content, stream, lean) if stream.roll() < chance else []
    for piece in found + (loot.named(content, stream, monster, lean) if monster else []):
        only(Siege).loot.append(piece)
        tell(GearFound(piece, x, y))
