"""Release 1's names for what has since moved or been renamed. Nothing in the game uses them."""

import sys
from types import ModuleType

from components import events
from components.ecs import tables, world

_MODULES: dict[str, dict[str, object]] = {
    "components.world": {
        "only": world.resource,
        "maybe": world.optional_resource,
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


def install() -> None:
    for name, members in _MODULES.items():
        module = sys.modules[name] = ModuleType(name)
        vars(module).update(members)
        parent, _, child = name.rpartition(".")
        setattr(sys.modules[parent], child, module)
    vars(events).update(_EVENTS)
