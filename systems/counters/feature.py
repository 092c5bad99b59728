"""Plugs counters into any run whose content defines one."""

from functools import partial
from typing import Any

import esper

from components.checkpoint import HeroCheckpoint
from components.combat import ActionContext, AllyHit
from components.config import RunConfig
from components.counters import Counters
from components.ecs.world import resource
from components.hero import Hero
from data.content import Content
from data.schema.counters import CounterDef
from data.schema.fields import COUNTER_PREFIX
from systems import party
from systems.counters import counter_values, guards
from systems.counters.counter_system import CounterSystem
from systems.feature import Feature, Words


class CountersFeature(Feature):
    systems = {"heroes": (CounterSystem,)}
    words = Words(conditions={"counter": counter_values.is_within})
    hashed = {Counters: "values rests_until"}

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        return bool(content.counter)

    def set_up(self) -> None:
        kinds, words = resource(Content).counter, resource(Words)
        for hero in party.heroes():
            first = {
                name: min(kind.start, kind.most)
                for name, kind in kinds.items()
                if counter_values.is_own(name, hero) or _is_held_by_all(kind)
            }
            esper.add_component(hero.entity, Counters(first))
        for name in kinds:
            words.measures[COUNTER_PREFIX + name] = partial(counter_values.value, name)
            words.gains[COUNTER_PREFIX + name] = partial(_gain, name)

    def absorb(self, hero: Hero, hit: AllyHit, damage: float) -> float:
        return guards.absorb(hero, damage, spills=not hit.over_time)

    def on_earn(self, gold: float) -> None:
        """A lone hero's gold counter is the run's gold itself, so only a party's need paying."""
        if len(party.heroes()) == 1:
            return
        kinds = resource(Content).counter
        for hero, counters in party.query_all(Counters):
            for name in [name for name in counters.values if kinds[name].gold]:
                counter_values.add(name, hero, gold)

    def save_hero(self, hero: Hero) -> dict[str, Any]:
        return {"counters": dict(hero.get(Counters).values)}

    def resume_hero(self, hero: Hero, saved: HeroCheckpoint) -> None:
        kinds = resource(Content).counter
        kept = {
            name: min(n, counter_values.ceiling(kinds[name]))
            for name, n in saved.counters.items()
            if name in kinds
        }
        hero.get(Counters).values = kept


def _is_held_by_all(kind: CounterDef) -> bool:
    return not kind.exclusive and bool(kind.start or kind.decay < 0 or kind.follows or kind.gold)


def _gain(name: str, amount: float, context: ActionContext) -> None:
    counter_values.add(name, context.hero, amount)
