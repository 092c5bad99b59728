"""Registers heroes' actions and revives, and saves each hero's body and statuses."""

from dataclasses import astuple
from typing import Any

from components.checkpoint import HeroCheckpoint
from components.choices import ReviveChoice
from components.ecs.tables import Allies
from components.ecs.world import resource
from components.hero import Controls, DamageLog, Deeds, Hero, HeroBounds, Standing
from components.run import Clock
from components.skills import Minion, SkillSlots
from components.stats import ActiveEffect, ActiveEffects, TriggerState
from data.content import Content
from systems import party
from systems.combat import hero_health
from systems.combat.triggers import MONSTER_PREFIX
from systems.feature import Feature
from systems.hero import hero_actions, revives
from systems.stats import stat_sheet


class HeroFeature(Feature):
    words = hero_actions.WORDS
    choices = {ReviveChoice: revives.RULES}
    hashed = {
        Hero: "id weapon entity seat facing_x facing_y moving slowed_by_crowd dash_until"
        " dash_ready hit_immune_until invulnerable_until hurt_at mana shield blocks"
        " pending_life_steal locked target nearest preferred nearby",
        Standing: "",
        Controls: "input",
        SkillSlots: "slots form put_away",
        DamageLog: "dealt taken last_hits",
        HeroBounds: "left right top",
        Minion: "monster owner summoned_by spell on_death until ready_at origin charmed power",
    }

    def save_hero(self, hero: Hero) -> dict[str, Any]:
        active, log = hero.get(ActiveEffects).active, hero.get(DamageLog)
        fired = hero.get(TriggerState).fired
        return {
            "place": party.position(hero),
            "health": party.health_fraction(hero),
            "shield": hero.shield,
            "blocks": hero.blocks,
            "boons": tuple((key, one.stacks, one.until) for key, one in active.items()),
            "fired": {n: times for n, times in fired.items() if not n.startswith(MONSTER_PREFIX)},
            "damage_dealt": dict(log.dealt),
            "damage_taken": dict(log.taken),
            "deeds": astuple(hero.get(Deeds)),
        }

    def resume_hero(self, hero: Hero, saved: HeroCheckpoint) -> None:
        content, allies, log = resource(Content), resource(Allies), hero.get(DamageLog)
        hero.get(TriggerState).fired = dict(saved.fired)
        known = {f"{kind}.{name}" for kind in ("status", "buff") for name in getattr(content, kind)}
        active, tick, row = hero.get(ActiveEffects).active, resource(Clock).tick, hero.seat
        for key, stacks, until in saved.boons:
            if key in known:
                active[key] = ActiveEffect(stacks, tick, until)
        stat_sheet.rebuild(hero)
        allies.x[row], allies.y[row] = allies.last_x[row], allies.last_y[row] = saved.place
        allies.health[row] = saved.health * allies.max_health[row]
        hero.shield, hero.blocks = saved.shield, saved.blocks
        log.dealt, log.taken = dict(saved.damage_dealt), dict(saved.damage_taken)
        deeds = hero.get(Deeds)
        deeds.kills, deeds.reactions, deeds.raises, deeds.falls = saved.deeds
        hero_health.make_invulnerable(hero, content.rules.hero.resume_guard)
