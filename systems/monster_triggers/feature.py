"""Plugs monsters' triggers into any run whose content has some."""

from components.combat import AllyHit
from components.config import RunConfig
from components.ecs.tables import Monsters
from components.ecs.world import add_resources, resource
from components.hero import Hero
from components.monsters import MonsterEvents
from components.waves import SpawnGroup
from data.content import Content
from systems.feature import Feature
from systems.monster_triggers.monster_trigger_system import MonsterTriggerSystem


class MonsterTriggersFeature(Feature):
    systems = {"triggers": (MonsterTriggerSystem,)}
    hashed = {MonsterEvents: "spawned hits"}

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        return any(monster.triggers for monster in content.monster.values())

    def set_up(self) -> None:
        add_resources(MonsterEvents())

    def on_spawn(self, group: SpawnGroup, rows: slice) -> None:
        if triggers := resource(Content).monster[group.monster].triggers:
            resource(MonsterEvents).awaited.update(trigger.on for trigger in triggers)
            resource(MonsterEvents).spawned += resource(Monsters).entity[rows].tolist()

    def on_hero_hit(self, hero: Hero, hit: AllyHit) -> None:
        if hit.attacker:
            resource(MonsterEvents).hits.append((hit.attacker, hero, hit.damage))
