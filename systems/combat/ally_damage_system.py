"""A hit on the hero meets dodge, then blocks, then the energy shield, then health."""

from typing import Literal

import numpy as np

from components.combat import AllyHit, CombatQueues, Spell, Targets, TriggerEvent
from components.ecs.table import Floats
from components.ecs.tables import Allies, Monsters
from components.ecs.world import resource
from components.events import HeroHurt, HitAvoided, emit
from components.hero import Hero
from components.loot import Combo
from components.run import DamageRecord, RunStats
from data.content import Content
from systems.combat import hero_health, targets
from systems.siege import structures
from systems.stats import chance, stat_values
from systems.stats.stat_values import stat
from systems.system import System


class AllyDamageSystem(System):
    def run(self, tick: int) -> None:
        queues = resource(CombatQueues)
        if not queues.ally_hits:
            return
        hero, allies = resource(Hero), resource(Allies)
        wounds, queues.ally_hits = queues.ally_hits, []
        for wound in wounds:
            if wound.victim == hero.entity:
                _wound_hero(hero, wound, tick)
            elif (row := allies.live_row(wound.victim)) is None:
                continue
            elif allies.built[row]:
                structures.damage(wound)
            else:
                allies.health[row] -= wound.damage


def _wound_hero(hero: Hero, wound: AllyHit, tick: int) -> None:
    source, happenings = wound.source, resource(CombatQueues).trigger_events
    safe = tick <= hero.hit_immune_until and not wound.lingering
    if safe or tick <= hero.invulnerable_until or stat("invulnerable"):
        return
    row = resource(Monsters).row_of.get(wound.attacker)
    attacker = None if row is None else targets.of_monsters(np.array([row]))
    if wound.damage and not wound.lingering:
        hero_health.start_hit_immunity()
        if how := _avoided(hero, wound):
            happenings.append(TriggerEvent(how, source, attacker, wound.damage))
            emit(HitAvoided(how))
            return
    damage = _softened(wound, attacker)
    if damage:
        _take(hero, wound, damage, attacker, tick)
    if isinstance(source, Spell) and source.hooks:
        happenings.append(
            TriggerEvent("hit", source, targets.of_hero(), damage, actor=wound.attacker)
        )


def _avoided(hero: Hero, wound: AllyHit) -> Literal["dodge", "block"] | None:
    if chance.succeeds("dodge", stat("dodge", wound.source)):
        return "dodge"
    if hero.blocks:
        hero.blocks -= 1
        return "block"
    return None


def _softened(wound: AllyHit, attacker: Targets | None) -> float:
    source, par = wound.source, resource(Content).rules.combat.par_defence
    taken: Floats | float = stat("damage_taken", source)
    if attacker:
        taken = stat_values.stat_per_target("damage_taken", source, attacker)
    damage = wound.damage * stat("monster_attack") * float(np.max(taken))
    return damage * par / (par + stat("defence", source))


def _take(hero: Hero, wound: AllyHit, damage: float, attacker: Targets | None, tick: int) -> None:
    source, tally, allies = wound.source, resource(RunStats), resource(Allies)
    on_mana = min(hero.mana, damage * stat("mana_guard"))
    on_shield = min(hero.shield, damage - on_mana) if stat("shield_guards") else 0.0
    hero.mana -= on_mana
    hero.shield -= on_shield
    hero.hurt_at = tick
    allies.health[0] = max(0.0, allies.health[0] - (damage - on_mana - on_shield))
    broke = on_shield > 0 and hero.shield <= 0
    tally.damage_taken[source.key] = tally.damage_taken.get(source.key, 0.0) + damage
    tally.last_blows.append(DamageRecord(tick, source.key, damage))
    emit(HeroHurt(source.key, damage, on_mana + on_shield, broke))
    if not wound.lingering:
        resource(Combo).count //= 2
        resource(CombatQueues).trigger_events.append(TriggerEvent("hurt", source, attacker, damage))
    if broke:
        resource(CombatQueues).trigger_events.append(
            TriggerEvent("shield_break", source, attacker, damage)
        )
