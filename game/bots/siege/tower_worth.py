"""How a practised player rates one tower against one kind of monster, from what the build screen
says of both. The figures are rough on purpose: they only have to rank purchases."""

from math import sqrt
from typing import NamedTuple

from data.content import Content
from data.matchups import statuses_given
from data.schema import shapes
from data.schema.creatures import MonsterDef
from data.schema.fields import Threat, at
from systems.siege.tower_numbers import TowerNumbers

USUAL_SPEED = 40.0
LONE = 0.25
"""How much of a blast's crowd stands round an elite or a boss, relative to the cheapest monster."""
SOLDIERS_STANDING = 0.6
"""The share of a fight for which a soldier is up, and in reach of something."""
HEALING_SECONDS = 4.0
"""About how long a monster has to heal while it is under fire."""


class Foe(NamedTuple):
    kind: MonsterDef
    health: float
    threats: dict[Threat, float]
    thickness: float
    """How much of a full crowd their wave makes, up to 1."""

    def size_of(self, threat: Threat) -> float:
        return self.threats.get(threat, 0.0)

    @property
    def density(self) -> float:
        """Cheap monsters come in larger groups."""
        return min(1.0, 1 / sqrt(self.kind.cost)) if self.kind.rank == "normal" else LONE


def damage_rate(content: Content, tower: TowerNumbers, foe: Foe) -> float:
    """Returns the damage a second that it does to a group of these in its range."""
    skill, kind, par = tower.spell.skill, foe.kind, content.rules.combat.par_defence
    if skill.grounded and kind.flies:
        return 0.0
    given = [status for status, _, _ in statuses_given(content, skill)]
    hit = tower.damage * par / (par + kind.defence * (1 - tower.armour_pierce))
    hit *= 1 - kind.resist.get(skill.type, 0)
    if skill.type != "physical" and not any(status.breaks_wards for status in given):
        hit *= 1 - kind.ward
    for bonus in skill.modifiers:
        if bonus.when.target_threat in foe.threats or kind.rank in (bonus.when.target_rank or ()):
            hit *= 1 + at(bonus.value, tower.spell.level) * (bonus.stat == "damage")
    struck = (1 + (_crowd(tower) - 1) * foe.density * foe.thickness) * _attackers(tower, foe)
    rate = min(hit, foe.health) * struck / tower.seconds
    rate *= 1 if skill.unearths else 1 - foe.size_of("burrowing")
    if not any(status.stops_healing for status in given):
        rate /= 1 + foe.size_of("healing") * HEALING_SECONDS
    # A slow shell lands behind a runner.
    return rate / (1 + skill.windup * max(0.0, kind.speed / USUAL_SPEED - 1))


def help_given(content: Content, tower: TowerNumbers, foe: Foe) -> float:
    """Returns how much more every tower near it does to these, because it holds or weakens them."""
    skill, kind = tower.spell.skill, foe.kind
    if skill.grounded and kind.flies:
        return 0.0
    gain, hurry = 0.0, kind.speed / USUAL_SPEED
    for status, seconds, needs in statuses_given(content, skill, tower.spell.level):
        if (needs and needs not in foe.threats) or (kind.ward and not status.breaks_wards):
            continue
        changes = {modifier.stat: modifier.value[0] for modifier in status.modifiers}
        slowed = (status.holds - changes.get("move_speed", 0)) * min(0.8, seconds / tower.seconds)
        gain += min(slowed, 0.6) * 1.5 * sqrt(hurry) + changes.get("damage_taken", 0)
        gain += ("defence" in changes) * foe.size_of("armour") + status.breaks_wards * kind.ward
        gain += status.stops_healing * foe.size_of("healing") * HEALING_SECONDS / 2
    gain += skill.unearths * foe.size_of("burrowing") + abs(skill.knockback) / tower.seconds / 500
    gain += tower.aura.guard * foe.size_of("breaking")
    if squad := tower.form.soldiers:
        held = min(1.0, tower.soldiers * at(squad.blocks, tower.spell.level) / (12 * foe.density))
        lasts = tower.soldier_health / (tower.soldier_health + 15 * kind.attack)
        gain += held * sqrt(lasts) * (hurry + foe.size_of("breaking")) * 1.5
    return gain


def _attackers(tower: TowerNumbers, foe: Foe) -> float:
    if tower.form.soldiers:
        return tower.soldiers * SOLDIERS_STANDING
    return 1 + (tower.targets - 1) * sqrt(foe.density)


def _crowd(tower: TowerNumbers) -> float:
    """About how many of the cheapest monsters one cast hits."""
    level = tower.spell.level
    match shape := tower.spell.skill.shape:
        case shapes.Projectile():
            return 1 + at(shape.pierce, level) / 2 + at(shape.splash, level) / 10
        case shapes.Chain():
            return 1 + at(shape.bounces, level) * 0.8
        case shapes.GroundShape():
            pulses = at(shape.seconds, level) / shape.interval
            return (1 + at(shape.radius, level) / 10) * pulses * 0.6
        case shapes.Nova():
            return (1 + at(shape.radius, level) / 10) * (0.25 + 0.75 * at(shape.count, level))
        case shapes.Arc():
            return 1 + at(shape.radius, level) / 14
        case shapes.Beam():
            return (1.8 + at(shape.width, level) / 10) * (0.4 + 0.6 * at(shape.count, level))
    return 2.0
