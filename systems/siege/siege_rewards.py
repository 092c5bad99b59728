"""Pays scrap, and drops gear."""

from components.checkpoint import Piece
from components.config import RunConfig
from components.ecs.rng import RngStreams
from components.ecs.world import query, resource
from components.events import GearFound, IncomePaid, emit
from components.run import RunStatus
from components.siege import Siege, Tower
from data.content import Content
from data.schema.fields import at
from systems import party
from systems.siege import gear_rolls, structures
from systems.stats.stat_values import stat


def earn(scrap: float) -> None:
    """The best `scrap_gain` in the party counts."""
    resource(Siege).scrap += scrap * max(stat(hero, "scrap_gain") for hero in party.heroes())


def pay_income() -> None:
    """Each standing tower pays what it earns in a wave."""
    for entity, tower in query(Tower):
        income = at(structures.form_of(tower.id, tower.branch).income, tower.level)
        if income and structures.health_fraction(entity):
            earn(scrap := income * stat(tower.owner, "tower_income"))
            emit(IncomePaid(tower.plot, scrap))


def drop_gear(chance: float, x: float, y: float, monster: str | None = None) -> None:
    """Gear needs no picking up: it is the run's as it falls."""
    content, config, rng = resource(Content), resource(RunConfig), resource(RngStreams).gear
    if content.mode[config.mode].weekly:
        return
    loot, place = resource(Siege).loot, config.map or ""
    quality = gear_rolls.drop_quality(content, place, config.difficulty, config.depth, config.gear)
    found = gear_rolls.roll(content, rng, quality) if rng.roll() < chance else []
    if monster:
        found += gear_rolls.boss_legendary(content, rng, monster, quality)
        due = config.legendary_due and content.monster[monster].is_boss
        if due and not any(gear_rolls.is_named(content, piece) for piece in loot + found):
            found += gear_rolls.any_legendary(content, rng, quality)
    for piece in found:
        loot.append(piece)
        emit(GearFound(piece, x, y))


def loot_kept_if_lost() -> list[Piece]:
    """Returns what the run would keep if it were lost now. After a clear, that is all."""
    found = resource(Siege).loot
    cleared = resource(RunStatus).cleared_at is not None
    return list(found) if cleared else gear_rolls.kept_after_loss(resource(Content), found)
