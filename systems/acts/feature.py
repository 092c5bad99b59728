"""Plugs acts into a run that is played on a stage."""

from collections.abc import Iterable
from typing import Any

from components.acts import ActRoad, Acts
from components.combat import EffectInstance
from components.config import RunConfig
from components.ecs.world import resource
from components.hero import Hero
from data.content import Content
from systems.acts import roads, travel
from systems.acts.road_system import RoadSystem
from systems.feature import Feature


class ActsFeature(Feature):
    systems = {"rewards": (RoadSystem,)}
    hashed = {Acts: "roads chosen ended"}

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        return config.stage is not None

    def set_up(self) -> None:
        travel.set_out()

    def save(self) -> dict[str, Any]:
        return {"roads": tuple((road.stage, road.omen) for road in resource(Acts).roads[1:])}

    def report(self) -> dict[str, Any]:
        acts = resource(Acts)
        return {"stages": [road.stage for road in acts.roads], "ending": acts.ended}

    def roads_on(self) -> tuple[ActRoad, ...]:
        return roads.offered()

    def effects(self, hero: Hero) -> Iterable[EffectInstance]:
        if omen := resource(Acts).begun[-1].road.omen:
            yield EffectInstance(f"mutator.{omen}", resource(Content).mutator[omen], 1)

    def monster_pace(self) -> float:
        rules = resource(Acts).begun[-1].rules
        return rules.pace if rules else 1.0
