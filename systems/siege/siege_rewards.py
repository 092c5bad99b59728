"""Pays scrap, and drops gear."""

from components.config import RunConfig
from components.ecs.rng import RngStreams
from components.ecs.world import resource
from components.events import GearFound, emit
from components.siege import Siege
from data.content import Content
from systems import party
from systems.siege import gear_rolls
from systems.stats.stat_values import stat


def earn(scrap: float) -> None:
    """The best `scrap_gain` in the party counts."""
    resource(Siege).scrap += scrap * max(stat(hero, "scrap_gain") for hero in party.heroes())


def drop_gear(chance: float, x: float, y: float, monster: str | None = None) -> None:
    """Gear needs no picking up: it is the run's as it falls."""
    content, config, rng = resource(Content), resource(RunConfig), resource(RngStreams).gear
    luck = gear_rolls.luck(content, config.map or "", config.gear)
    found = gear_rolls.roll(content, rng, luck) if rng.roll() < chance else []
    for piece in found + (gear_rolls.named(content, rng, monster, luck) if monster else []):
        resource(Siege).loot.append(piece)
        emit(GearFound(piece, x, y))
