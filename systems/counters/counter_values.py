"""Reads and changes a hero's counters."""

from components.counters import Counters
from components.ecs.world import resource
from components.hero import Hero
from components.run import Clock
from components.units import ticks
from data.content import Content
from systems.maths import clamp


def value(name: str, hero: Hero) -> float:
    return hero.get(Counters).values.get(name, 0.0)


def add(name: str, hero: Hero, amount: float) -> None:
    counter, counters = resource(Content).counter[name], hero.get(Counters)
    if amount > 0 or name in counters.values:
        counters.values[name] = clamp(value(name, hero) + amount, 0.0, counter.most)
    if amount * counter.decay > 0:
        counters.rests_until[name] = resource(Clock).tick + ticks(counter.decay_delay)


def is_within(hero: Hero, test: tuple[str, float, float | None]) -> bool:
    name, least, below = test
    return value(name, hero) >= least and (below is None or value(name, hero) < below)
