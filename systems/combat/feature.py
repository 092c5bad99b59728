"""Registers combat's actions and state."""

from components.combat import CombatQueues, DiminishingReturns, GroundEffect, SpellBook, Telegraph
from components.ecs.tables import Allies, Shots
from systems.combat import actions
from systems.feature import Feature


class CombatFeature(Feature):
    words = actions.WORDS
    hashed = {
        Allies: "entity dead x y last_x last_y vx vy health max_health size"
        " built summoner stops_shots",
        Shots: "entity dead x y last_x last_y vx vy size damage splash orbit angle spin centre_x"
        " centre_y spell caster seat hostile depth true_damage hits_left homing born_at turns_at"
        " until spare",
        SpellBook: "spells status_sources uses",
        CombatQueues: "casts hits deferred_hits ally_hits trigger_events chaff_killed",
        Telegraph: "cast area start lands needs_caster",
        GroundEffect: "cast area start until next_hit follows uses_left",
        DiminishingReturns: "count free_at",
    }
