"""Plugs the depths into a Siege, and the item levels that answer them."""

from collections.abc import Iterator

from components.combat import EffectInstance
from components.config import RunConfig
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.hero import Hero
from components.waves import SpawnGroup
from data.content import Content
from systems.feature import Feature
from systems.siege import depths, gear_effects


class DepthsFeature(Feature):
    """Item levels count for the whole party, since only the first hero wears gear."""

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        return bool(config.depth or any(piece.level for piece in config.gear))

    def effects(self, hero: Hero) -> Iterator[EffectInstance]:
        content, config = resource(Content), resource(RunConfig)
        yield gear_effects.level_effect(content, config.gear)
        for name, level in depths.rules_at(content, config.depth).items():
            yield EffectInstance(f"depth_rule.{name}", content.depth_rule[name], level)

    def monster_strength(self, strength: float) -> float:
        return strength * depths.strength(resource(Content), resource(RunConfig).depth)

    def on_spawn(self, group: SpawnGroup, rows: slice) -> None:
        guard = gear_effects.level_guard(resource(Content), resource(RunConfig).gear)
        resource(Monsters).attack[rows] /= guard
