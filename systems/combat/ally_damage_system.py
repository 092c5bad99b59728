"""Applies hits on allies. One on a hero meets dodge, blocks, the energy shield and then health."""

from typing import Literal

import numpy as np

from components.combat import AllyHit, CombatQueues, Spell, Targets, TriggerEvent
from components.ecs.table import Floats
from components.ecs.tables import Allies, Monsters
from components.ecs.world import resource
from components.events import HeroHurt, HitAvoided, emit
from components.hero import DamageLog, DamageRecord, Hero
from components.loot import Combo
from data.content import Content
from systems import feature, party
from systems.combat import hero_health, targets
from systems.combat.armour import after_armour
from systems.stats import chance
from systems.stats.stat_values import stat, stat_per_target, world_stat
from systems.system import System


class AllyDamageSystem(System):
    def run(self, tick: int) -> None:
        queues = resource(CombatQueues)
        if not queues.ally_hits:
            return
        allies = resource(Allies)
        hits, queues.ally_hits = queues.ally_hits, []
        for hit in hits:
            if hero := party.hero_of(hit.victim):
                if hero in party.standing():
                    _hit_hero(hero, hit, tick)
            elif (row := allies.live_row(hit.victim)) is None:
                continue
            elif allies.built[row]:
                for one in feature.active():
                    one.damage_structure(hit)
            else:
                allies.health[row] -= hit.damage


def _hit_hero(hero: Hero, hit: AllyHit, tick: int) -> None:
    source, events = hit.source, resource(CombatQueues).trigger_events
    immune = tick <= hero.hit_immune_until and not hit.over_time
    if immune or tick <= hero.invulnerable_until or stat(hero, "invulnerable"):
        return
    row = resource(Monsters).row_of.get(hit.attacker)
    attacker = None if row is None else targets.of_monsters(np.array([row]))
    if hit.damage and not hit.over_time:
        hero_health.start_hit_immunity(hero)
        if how := _try_to_avoid(hero, hit):
            events.append(TriggerEvent(how, hero, source, attacker, hit.damage))
            emit(HitAvoided(how, hero.seat))
            return
    for one in feature.active():
        hit = one.limit_hit(hit)
        one.on_hero_hit(hero, hit)
    damage = _mitigated(hero, hit, attacker)
    if damage:
        _take_damage(hero, hit, damage, attacker, tick)
    if isinstance(source, Spell) and source.triggers:
        victim = targets.of_hero(hero)
        events.append(TriggerEvent("hit", hero, source, victim, damage, actor=hit.attacker))


def _try_to_avoid(hero: Hero, hit: AllyHit) -> Literal["dodge", "block"] | None:
    if chance.succeeds(hero, "dodge", stat(hero, "dodge", hit.source)):
        return "dodge"
    if hero.blocks:
        hero.blocks -= 1
        return "block"
    return None


def _mitigated(hero: Hero, hit: AllyHit, attacker: Targets | None) -> float:
    taken: Floats | float = stat(hero, "damage_taken", hit.source)
    if attacker:
        taken = stat_per_target(hero, "damage_taken", hit.source, attacker)
    damage = hit.damage * world_stat("monster_attack") * float(np.max(taken))
    return after_armour(damage, stat(hero, "defence", hit.source))


def _take_damage(
    hero: Hero, hit: AllyHit, damage: float, attacker: Targets | None, tick: int
) -> None:
    source, log, events = hit.source, hero.get(DamageLog), resource(CombatQueues).trigger_events
    on_mana = min(hero.mana, damage * stat(hero, "mana_guard"))
    on_shield = min(hero.shield, damage - on_mana) if stat(hero, "shield_guards") else 0.0
    hero.mana -= on_mana
    hero.shield -= on_shield
    hero.hurt_at = tick
    before = hero_health.current(hero)
    wound, absorbed = damage - on_mana - on_shield, on_mana + on_shield
    for one in feature.active():
        taken = one.absorb(hero, hit, wound)
        wound, absorbed = wound - taken, absorbed + taken
    left = before - wound
    resource(Allies).health[hero.seat] = max(0.0, left)
    broke = on_shield > 0 and hero.shield <= 0
    log.taken[source.key] = log.taken.get(source.key, 0.0) + damage
    log.last_hits.append(DamageRecord(tick, source.key, damage))
    emit(HeroHurt(source.key, damage, absorbed, broke, hero.seat))
    if not hit.over_time:
        combo = resource(Combo)
        combo.count = int(combo.count * resource(Content).rules.loot.combo_kept)
        events.append(TriggerEvent("hurt", hero, source, attacker, damage))
    if left <= 0 < before:
        events.append(TriggerEvent("lethal", hero, source, attacker, damage))
    if broke:
        events.append(TriggerEvent("shield_break", hero, source, attacker, damage))
