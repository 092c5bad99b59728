"""Deals the damage and statuses of hazards and blasts."""

from components.combat import AllyHit, CombatQueues, MonsterHits, Source
from components.ecs.table import Ints
from components.ecs.tables import Allies
from components.ecs.world import resource
from data.content import Content
from data.schema.ground import Harm
from systems import party
from systems.combat import spells, statuses
from systems.ground import site
from systems.monsters import spawning
from systems.waves import wave_progress


def deal(harm: Harm, ally_rows: Ints, monster_rows: Ints, over_time: bool) -> None:
    """Its source is `ground.SITE`. A hit `over_time` cannot be dodged or blocked."""
    source = spells.source(None, f"ground.{site.name()}", "monster", harm.type)
    seconds = harm.seconds
    if harm.apply and seconds is None:
        seconds = resource(Content).status[harm.apply].seconds
    if harm.affects != "monsters":
        _harm_allies(harm, source, ally_rows, seconds, over_time)
    if harm.affects != "heroes" and len(monster_rows):
        _harm_monsters(harm, source, monster_rows, seconds)


def _harm_allies(
    harm: Harm, source: Source, rows: Ints, seconds: float | None, over_time: bool
) -> None:
    for entity in resource(Allies).entity[rows].tolist():
        if harm.damage:
            hit = AllyHit(source, entity, harm.damage, over_time=over_time)
            resource(CombatQueues).ally_hits.append(hit)
        if harm.apply and seconds and (hero := party.hero_of(entity)) and hero in party.standing():
            statuses.apply_to_hero(hero, harm.apply, seconds)


def _harm_monsters(harm: Harm, source: Source, rows: Ints, seconds: float | None) -> None:
    if damage := harm.damage if harm.monster_damage is None else harm.monster_damage:
        damage *= spawning.wave_strength(wave_progress.reached())
        resource(CombatQueues).hits.append(MonsterHits(source, rows, damage, true_damage=True))
    if harm.apply and seconds:
        status = statuses.source_of(harm.apply, party.leader(), source)
        statuses.apply_to_monsters(status, rows, seconds)
