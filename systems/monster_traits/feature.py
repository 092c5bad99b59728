"""Plugs wards, regrowth and burrowing into any run whose content has them."""

from components.config import RunConfig
from components.ecs.world import resource
from components.monsters import DIVES_AT, Bestiary
from components.waves import SpawnGroup
from data.content import Content
from data.schema.creatures import MonsterDef
from systems.feature import Feature
from systems.monster_traits.burrow_system import BurrowSystem
from systems.monster_traits.regrowth_system import RegrowthSystem


class MonsterTraitsFeature(Feature):
    systems = {"monsters": (BurrowSystem, RegrowthSystem)}
    columns = (DIVES_AT,)

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        return any(map(_traits, content.monster.values()))

    def on_spawn(self, group: SpawnGroup, rows: slice) -> None:
        resource(Bestiary).traits_seen.update(_traits(resource(Content).monster[group.monster]))


def _traits(monster: MonsterDef) -> list[str]:
    return [name for name in ("ward", "regrows", "burrows") if getattr(monster, name)]
