"""Release 1's names for what has since moved or been renamed. Nothing in the game uses them."""

import sys
from types import ModuleType
from typing import Any

from components import events
from components.ecs import tables, world
from components.hero import Controls, Hero, HeroBounds


def _first(kind: type[Any]) -> Any:
    """Release 1's `only` and `maybe` found a resource or the one hero's component alike."""
    return next((component for _, component in world.query(kind)), None)


_MODULES: dict[str, dict[str, object]] = {
    "components.world": {
        "only": _first,
        "maybe": _first,
        "each": world.query,
    },
    "components.store": {},
    "components.store.crowd": {
        name: getattr(tables, name) for name in ("Allies", "Monsters", "Shots", "Pickups")
    },
}
_EVENTS = {
    "Released": events.SkillCast,
    "Announced": events.SkillWindup,
    "Struck": events.MonstersDamaged,
    "Slain": events.MonstersKilled,
    "Spawned": events.MonstersSpawned,
    "Fled": events.MonsterFled,
    "Hurt": events.HeroHurt,
    "Avoided": events.HitAvoided,
    "Collected": events.PickupCollected,
    "Bought": events.BuffBought,
    "Paused": events.BuildPhaseStarted,
    "Built": events.TowerChanged,
    "Battered": events.StructureDamaged,
}
_HERO_FIELDS = {
    "safe_until": (lambda hero: hero, "hit_immune_until"),
    "shrouded_until": (lambda hero: hero, "invulnerable_until"),
    "stolen": (lambda hero: hero, "pending_life_steal"),
    "wading": (lambda hero: hero, "slowed_by_crowd"),
    "input": (lambda hero: hero.get(Controls), "input"),
    "right": (lambda _: world.resource(HeroBounds), "right"),
}


def _forwarded(holder: Any, name: str) -> property:
    return property(
        lambda hero: getattr(holder(hero), name),
        lambda hero, value: setattr(holder(hero), name, value),
    )


def install() -> None:
    for name, members in _MODULES.items():
        module = sys.modules[name] = ModuleType(name)
        vars(module).update(members)
        parent, _, child = name.rpartition(".")
        setattr(sys.modules[parent], child, module)
    vars(events).update(_EVENTS)
    for old, (holder, name) in _HERO_FIELDS.items():
        setattr(Hero, old, _forwarded(holder, name))
