"""Reads and changes a hero's counters."""

from components.counters import Counters
from components.ecs.world import resource
from components.hero import Hero
from components.loot import Progression
from components.run import Clock
from components.units import ticks
from data.content import Content
from data.schema.counters import CounterDef
from systems import party
from systems.maths import MOST_AMOUNT, clamp


def value(name: str, hero: Hero) -> float:
    values = hero.get(Counters).values
    if name in values and is_shared_gold(resource(Content).counter[name]):
        return resource(Progression).gold
    return values.get(name, 0.0)


def is_own(name: str, hero: Hero) -> bool:
    return name in resource(Content).hero[hero.id].counters


def is_shared_gold(counter: CounterDef) -> bool:
    return counter.gold and len(party.heroes()) == 1


def ceiling(counter: CounterDef) -> float:
    return MOST_AMOUNT if counter.gold else counter.most


def add(name: str, hero: Hero, amount: float) -> None:
    counter, counters = resource(Content).counter[name], hero.get(Counters)
    if counter.exclusive and not is_own(name, hero):
        return
    if amount > 0 or name in counters.values:
        counters.values[name] = clamp(value(name, hero) + amount, 0.0, ceiling(counter))
        if is_shared_gold(counter):
            resource(Progression).gold = counters.values[name]
    if amount * counter.decay > 0:
        counters.rests_until[name] = resource(Clock).tick + ticks(counter.decay_delay)


def is_within(hero: Hero, test: tuple[str, float, float | None]) -> bool:
    name, least, below = test
    return value(name, hero) >= least and (below is None or value(name, hero) < below)
