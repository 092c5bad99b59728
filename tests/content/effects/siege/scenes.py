"""Scenes and measures for a fight in a Siege. Those that set a scene give the fight back."""

import numpy as np

from components.combat import AllyHit, CombatQueues, DeferredHits
from components.ecs.handles import Health
from components.events import SkillCast
from components.siege import Siege, Tower
from components.units import NEVER
from systems import AllyDamageSystem, BuildSystem, TowerSystem, TowerUpkeepSystem, party
from systems.combat import spells
from systems.siege import structures
from tests.content.effects.fight import HIT, RELOAD

FAR = 200
"""A tower here is not beside the hero."""
EVERY, SHARE, SECONDS = "triggers.0.every", "triggers.0.do.0.of_hit", "triggers.0.do.0.seconds"


def towered(f, name="arrow", x=-20, share=1.0):
    """Builds `f.tower`, which holds its fire."""
    f.tower = f.build(name, 1, x)
    f.of(f.tower, Tower).ready_at = NEVER
    return worn_to(f, f.tower, share)


def worn_to(f, entity, share):
    health = f.of(entity, Health)
    health.current = health.maximum * share
    return f


def lantern(f):
    return f.the(Siege).lantern


def share(f, entity=None):
    return f.of(entity or f.tower, Health).share


def firing(f, name="arrow", x=-20, spots=((25, 0),)):
    """A new tower fires once, at dummies this far from it."""
    towered(f, name, x).among(*((x + dx, dy) for dx, dy in spots))
    f.of(f.tower, Tower).ready_at = 0
    f.run(TowerSystem)
    return f


def pace(f, name="arrow", x=-20):
    tower = firing(f, name, x).of(f.tower, Tower)
    return RELOAD * 60 / (tower.ready_at - tower.fired_at)


def aims(f, name):
    """At how many of three monsters a tower fires."""
    before = len(f.told(SkillCast))
    return len(firing(f, name, spots=[(25, 0), (25, 20), (25, -20)]).told(SkillCast)) - before


def reloaded(f, act):
    """The seconds that `act` takes off a tower's wait."""
    tower = towered(f).of(f.tower, Tower)
    act()
    return (NEVER - tower.ready_at) / 60


def spell(f, name):
    f.game.enter()
    return structures.spell_of(party.leader(), name, 1)


def dealt(f, name="arrow", **dummy):
    """What a tower's damage is multiplied by."""
    return f.dealt(source=spell(f, name), **dummy)


def reach(f, name):
    skill = spell(f, name).skill
    return spells.reach(spell(f, name)) / (skill.range or skill.shape.radius[0])


def hitting(f, name="arrow", count=1, **dummy):
    """A tower hits fresh dummies, which become the `victims`, and triggers answer."""
    f.victims = [f.dummy(**dummy) for _ in range(count)]
    f.victim = f.victims[-1]
    f.the(CombatQueues).deferred_hits.append(DeferredHits(spell(f, name), np.array(f.victims), HIT))
    return f.after(3 / 60)


def killing(f, count=1, **dummy):
    return hitting(f, count=count, health=1, **dummy)


def afflicted(f, name, count, status):
    """How many of the monsters that a tower hits gain the status."""
    return sum(f.has(victim, status) for victim in hitting(f, name, count).victims)


def battered(f, entity, damage=10):
    f.the(CombatQueues).ally_hits.append(
        AllyHit(spells.source(None, "test.hit", "monster"), entity, damage)
    )
    f.run(AllyDamageSystem)
    return f.after(2 / 60)


def wrecking(f):
    return battered(towered(f), f.tower, 1e6)


def lantern_taken(f):
    before = f.health(lantern(f))
    return (before - battered(f, lantern(f)).health(lantern(f))) / 10


def lantern_gain(f, act):
    before = worn_to(f, lantern(f), 0.5).health(lantern(f))
    act()
    return f.health(lantern(f)) - before


def sturdiness(f):
    return towered(f).health(f.tower) / f.content.tower["arrow"].health[0]


def mending(f, x=-20):
    """The share of its health that a new tower regains in a second."""
    towered(f, x=x, share=0.5)
    for _ in range(60 // TowerUpkeepSystem.period):
        f.run(TowerUpkeepSystem)
    return share(f) - 0.5


def earned(f, act):
    before = f.the(Siege).scrap
    act()
    return f.the(Siege).scrap - before


def scrap(f, x=40):
    """What the scrap from a kill at this place is multiplied by."""
    usual = f.content.rules.siege.scrap["normal"] * f.content.monster["slime"].cost
    return earned(f, lambda: f.killing(x=x)) / usual


def pausing(f):
    f.set(Siege, phase="plan", scrap=1000).run(BuildSystem)
    return f
