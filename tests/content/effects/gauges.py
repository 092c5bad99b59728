"""Measures of a fight other than its blows. Each plays the systems that read the stat."""

import numpy as np

from components.combat import GroundEffect
from components.ecs.tables import Allies, Monsters, Pickups, Shots
from components.ecs.world import query
from components.events import SkillCast
from components.hero import Hero
from components.loot import Progression
from components.skills import SkillSlot, SkillSlots
from components.units import NEVER
from components.waves import WaveState
from data.schema.fields import RARITIES
from systems import AimSystem, ControlSystem, PickupSystem, RecoverySystem, SkillSystem, party
from systems.combat import hero_health, spells, statuses
from systems.draft import weights
from systems.loot import drops
from systems.merchant import shop
from systems.waves import wave_plan


def armed(f, role="skill"):
    """Casts a probe from a slot, as the hero would."""
    f.among()
    slot = SkillSlot(spells.spell(party.leader(), "probe_blast", 1, role))
    f.the(SkillSlots).slots.append(slot)
    f.run(AimSystem, SkillSystem)
    return slot


def wait(f, role="skill"):
    """What the time between casts is multiplied by."""
    slot = armed(f, role)
    return (slot.ready_at - slot.cast_at) / 3600


def pace(f, role="attack"):
    return 1 / wait(f, role)


def hastened(f, act):
    """The seconds that `act` takes off a skill's cooldown."""
    slot = armed(f)
    before = slot.ready_at
    act()
    return (before - slot.ready_at) / 60


def price(f):
    """The mana, shield and health that a cast of 10 mana takes."""
    hero = f.the(Hero)
    before = np.array([hero.mana, hero.shield, f.health()])
    armed(f)
    return (before - [hero.mana, hero.shield, f.health()]).tolist()


def echo_rate(f, role="skill"):
    slot, casts = armed(f, role), 150
    for _ in range(casts - 1):
        slot.ready_at, f.the(Hero).mana = 0, 100
        f.run(SkillSystem)
    return len(f.after(0.4).told(SkillCast)) / casts - 1


def radius(f):
    f.cast("probe_blast")
    return f.told(SkillCast)[-1].area.radius / 20


def shots(f):
    f.cast("probe_shot")
    return f.the(Shots).count


def reached(f, probe):
    """How many of a row of ten a probe hits."""
    f.among(*((20 + 14 * n, 0) for n in range(10)))
    f.cast(f"probe_{probe}", at=f.dummies[0])
    return len(f.after(0.4).blows(f"skill.probe_{probe}"))


def field_time(f):
    f.cast("probe_field")
    [(_, patch)] = query(GroundEffect)
    return (patch.until - f.game.tick) / 600


def allies(f):
    return int((f.the(Allies).built == 0).sum()) - 1


def flanked(f):
    """Raises two summons, and more where the limit allows."""
    f.cast("probe_summon")
    return f


def ticking(f, status):
    """What the damage of a status is multiplied by."""
    f.game.enter()
    return f.dealt(source=statuses.source_of(status, party.leader()))


def stolen(f):
    """The share of a hit's damage that comes back as health."""
    before, hit = f.health(), f.dealt()
    for _ in range(20):
        f.run(RecoverySystem)
    return (f.health() - before) / (hit * 100)


def regained(f):
    """The mana, shield and health that the first second of a long rest gives."""
    hero = f.at_health(0.5).set(Hero, mana=0.0, shield=0.0).the(Hero)
    before = f.health()
    f.skip(10)
    for _ in range(10):
        f.run(RecoverySystem)
    return hero.mana, hero.shield, f.health() - before


def shield(f):
    """The damage that a rested hero takes before their health does."""
    f.later(10).the(Hero).shield = 0.0
    for _ in range(100):
        f.run(RecoverySystem)
    return 90 + f.healed(lambda: f.wounded(90), 1.0)


def healing(f):
    return f.healed(lambda: hero_health.heal(party.leader(), 10)) / 10


def max_health(f):
    return f.at_health(1).health()


def speed(f):
    return f.after(0.5, move_x=16).position()[0] / 50


def dash_wait(f):
    f.press(dash=True)
    f.run(ControlSystem)
    return (f.the(Hero).dash_ready - f.game.tick) / 60 / f.number("base", "stat.dash_cooldown")


def collecting(f, pickup, worth=1.0):
    f.game.enter()
    drops.drop_pickups(pickup, *np.array([f.position()]).T, worth)
    return f.after()


def gold(f):
    before = f.the(Progression).gold
    return (collecting(f, "coin", 10).the(Progression).gold - before) / 10


def xp(f):
    return collecting(f, "gem", 10).the(Progression).xp / 10


def pull(f, pickup="gem"):
    """What the distance from which a drop flies to the hero is multiplied by."""
    f.game.enter()
    shares = np.arange(50, 250, 2) / 100 - 1e-6
    drops.drop_pickups(pickup, -shares * f.number("base", "stat.pickup_range"), shares * 0, 1)
    f.run(PickupSystem)
    return shares[f.the(Pickups).pulled > 0].max()


def dropped(f, pickup):
    return int((f.the(Pickups).kind == list(f.content.pickup).index(pickup)).sum())


def prices(f):
    f.game.enter()
    wares = shop.stock(party.leader(), 3).wares
    return sum(w.price for w in wares) / sum(f.content.buff[w.buff].price for w in wares)


def luck(f):
    """What the odds of a rarity against the one below are multiplied by."""
    f.the(Progression).level = 1
    odds, usual = weights.rarity_odds(party.leader()), f.content.rules.draft.rarities
    low, high = RARITIES[:2]
    return odds[high] / odds[low] / (usual[high] / usual[low])


def newcomer(f, column):
    """What the health or speed of a new monster is multiplied by."""
    monsters, entity = f.the(Monsters), f.spawn("slime")
    usual = getattr(f.content.monster["slime"], column) * (
        wave_plan.wave_at(1).difficulty if column == "health" else 1
    )
    return getattr(monsters, column)[monsters.row_of[entity]] / usual


def walked(f, x):
    """The share of its speed at which a monster this far off comes."""
    entity = f.dummy(x, speed=20)
    start = f.after(0.7).position(entity)[0]
    return (start - f.after(0.5).position(entity)[0]) / 10


def horde(f):
    """What a late wave's normal monsters cost."""
    f.game.enter()
    kinds, groups = f.content.monster, [g for groups in wave_plan.arrivals(9) for g in groups]
    copies = {None: 1} | {name: variant.copies for name, variant in f.content.variant.items()}
    normal = [g for g in groups if kinds[g.monster].rank == "normal"]
    return sum(kinds[g.monster].cost * len(g.x) / copies[g.variant] for g in normal)


def ending_wave(f):
    night = f.the(WaveState)
    night.number, night.wave, night.started = 1, wave_plan.wave_at(1), f.game.tick
    f.after(1 / 60)
    night.next_wave_at = NEVER
    return f.after()


def interest(f, gold):
    """What a wave's end pays beyond its reward, to a hero who then holds this much."""
    purse = f.the(Progression)
    purse.gold = gold - wave_plan.wave_at(1).reward
    return ending_wave(f).the(Progression).gold - gold
