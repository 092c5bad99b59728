"""Counters that take damage in place of a hero's health."""

from components.counters import Counters
from components.ecs.rng import RngStreams
from components.ecs.world import resource
from components.hero import Hero, HeroBounds
from components.units import HALF_DEPTH
from data.content import Content
from data.schema.counters import Guard
from systems import party
from systems.counters import counter_values
from systems.loot import drops
from systems.maths import clamp, direction


def absorb(hero: Hero, damage: float, spills: bool) -> float:
    """Pays for as much of the damage as the hero's counters can, and returns that much."""
    kinds, left = resource(Content).counter, damage
    for name in hero.get(Counters).values:
        if guard := kinds[name].guard:
            held = counter_values.value(name, hero)
            paid = min(held, left * guard.price)
            left = max(0.0, left - held / guard.price)
            counter_values.add(name, hero, -paid)
            if spills and guard.spills and paid >= guard.pieces:
                _spill(hero, guard, guard.spills, paid)
    return damage - left


def _spill(hero: Hero, guard: Guard, pickup: str, paid: float) -> None:
    """The pieces land evenly around the hero, on ground that can be walked to."""
    (x, y), bounds = party.position(hero), resource(HeroBounds)
    first = resource(RngStreams).loot.roll() * 360
    ways = [direction(first + 360 * piece / guard.pieces) for piece in range(guard.pieces)]
    xs = [clamp(x + dx * guard.distance, bounds.left, bounds.right) for dx, _ in ways]
    ys = [clamp(y + dy * guard.distance, -HALF_DEPTH, bounds.top) for _, dy in ways]
    drops.drop_within_limit(pickup, xs, ys, paid * guard.share / guard.pieces)
