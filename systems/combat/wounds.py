"""A hit on the hero meets dodge, then blocks, then the energy shield, then health."""

from typing import Literal

import numpy as np

from components.combat import Fray, Happening, Spell, Targets, Wound
from components.events import Avoided, Hurt, tell
from components.hero import Hero
from components.run import Blow, Combo, Tally
from components.store.crowd import Allies, Monsters
from components.store.table import Floats
from components.world import only
from data.content import Content
from systems.rules import chance, stats, vitals
from systems.rules.combat import targets
from systems.rules.siege import towers
from systems.rules.stats import stat
from systems.system import System


class WoundSystem(System):
    def run(self, tick: int) -> None:
        fray = only(Fray)
        if not fray.wounds:
            return
        hero, allies = only(Hero), only(Allies)
        wounds, fray.wounds = fray.wounds, []
        for wound in wounds:
            if wound.victim == hero.entity:
                _wound_hero(hero, wound, tick)
            elif (row := allies.live_row(wound.victim)) is None:
                continue
            elif allies.built[row]:
                towers.batter(wound)
            else:
                allies.health[row] -= wound.damage


def _wound_hero(hero: Hero, wound: Wound, tick: int) -> None:
    source, happenings = wound.source, only(Fray).happenings
    safe = tick <= hero.safe_until and not wound.lingering
    if safe or tick <= hero.shrouded_until or stat("invulnerable"):
        return
    row = only(Monsters).row_of.get(wound.attacker)
    attacker = None if row is None else targets.of_monsters(np.array([row]))
    if wound.damage and not wound.lingering:
        vitals.grace()
        if how := _avoided(hero, wound):
            happenings.append(Happening(how, source, attacker, wound.damage))
            tell(Avoided(how))
            return
    damage = _softened(wound, attacker)
    if damage:
        _take(hero, wound, damage, attacker, tick)
    if isinstance(source, Spell) and source.hooks:
        happenings.append(Happening("hit", source, targets.of_hero(), damage, actor=wound.attacker))


def _avoided(hero: Hero, wound: Wound) -> Literal["dodge", "block"] | None:
    if chance.succeeds("dodge", stat("dodge", wound.source)):
        return "dodge"
    if hero.blocks:
        hero.blocks -= 1
        return "block"
    return None


def _softened(wound: Wound, attacker: Targets | None) -> float:
    source, par = wound.source, only(Content).rules.combat.par_defence
    taken: Floats | float = stat("damage_taken", source)
    if attacker:
        taken = stats.against("damage_taken", source, attacker)
    damage = wound.damage * stat("monster_attack") * float(np.max(taken))
    return damage * par / (par + stat("defence", source))


def _take(hero: Hero, wound: Wound, damage: float, attacker: Targets | None, tick: int) -> None:
    source, tally, allies = wound.source, only(Tally), only(Allies)
    on_mana = min(hero.mana, damage * stat("mana_guard"))
    on_shield = min(hero.shield, damage - on_mana) if stat("shield_guards") else 0.0
    hero.mana -= on_mana
    hero.shield -= on_shield
    hero.hurt_at = tick
    allies.health[0] = max(0.0, allies.health[0] - (damage - on_mana - on_shield))
    broke = on_shield > 0 and hero.shield <= 0
    tally.damage_taken[source.key] = tally.damage_taken.get(source.key, 0.0) + damage
    tally.last_blows.append(Blow(tick, source.key, damage))
    tell(Hurt(source.key, damage, on_mana + on_shield, broke))
    if not wound.lingering:
        only(Combo).count //= 2
        only(Fray).happenings.append(Happening("hurt", source, attacker, damage))
    if broke:
        only(Fray).happenings.append(Happening("shield_break", source, attacker, damage))
