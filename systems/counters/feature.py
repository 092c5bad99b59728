"""Plugs counters into any run whose content defines one."""

from functools import partial
from typing import Any

import esper

from components.checkpoint import HeroCheckpoint
from components.combat import ActionContext
from components.config import RunConfig
from components.counters import Counters
from components.ecs.world import resource
from components.hero import Hero
from data.content import Content
from data.schema.fields import COUNTER_PREFIX
from systems import party
from systems.counters import counter_values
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
        first = {name: min(kind.start, kind.most) for name, kind in kinds.items()}
        first = {name: value for name, value in first.items() if value or kinds[name].decay < 0}
        for hero in party.heroes():
            esper.add_component(hero.entity, Counters(dict(first)))
        for name in kinds:
            words.measures[COUNTER_PREFIX + name] = partial(counter_values.value, name)
            words.gains[COUNTER_PREFIX + name] = partial(_gain, name)

    def save_hero(self, hero: Hero) -> dict[str, Any]:
        return {"counters": dict(hero.get(Counters).values)}

    def resume_hero(self, hero: Hero, saved: HeroCheckpoint) -> None:
        kinds = resource(Content).counter
        kept = {
            name: min(n, kinds[name].most) for name, n in saved.counters.items() if name in kinds
        }
        hero.get(Counters).values = kept


def _gain(name: str, amount: float, context: ActionContext) -> None:
    counter_values.add(name, context.hero, amount)
