"""What a Siege pays: scrap and gear."""

from components.config import RunConfig
from components.ecs.rng import RngStreams
from components.ecs.world import resource
from components.events import GearFound, emit
from components.siege import Siege
from data.content import Content
from systems.siege import gear_rolls
from systems.stats.stat_values import stat


def earn(scrap: float) -> None:
    resource(Siege).scrap += scrap * stat("scrap_gain")


def drop(chance: float, x: float, y: float, monster: str | None = None) -> None:
    """Gear needs no picking up: it is the run's as it falls."""
    content, config, stream = resource(Content), resource(RunConfig), resource(RngStreams).gear
    lean = gear_rolls.luck(content, config.map or "", config.gear)
    found = gear_rolls.roll(content, stream, lean) if stream.roll() < chance else []
    for piece in found + (gear_rolls.named(content, stream, monster, lean) if monster else []):
        resource(Siege).loot.append(piece)
        emit(GearFound(piece, x, y))
