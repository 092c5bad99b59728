"""Plugs the lantern's dealings with monsters and breakables into content that has some."""

from components.config import RunConfig
from data.content import Content
from systems.feature import Feature
from systems.lamplight.dragging_system import DraggingSystem
from systems.lamplight.kindling_system import KindlingSystem
from systems.lamplight.light_status_system import LightStatusSystem


class LamplightFeature(Feature):
    systems = {"monsters": (LightStatusSystem, DraggingSystem), "casts": (KindlingSystem,)}

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        if not config.stage:
            return False
        # A road may lead to any stage.
        breakables = (
            kind for stage in content.stage.values() for kind in stage.breakables.values()
        )
        return any(kind.kindled_within for kind in breakables) or any(
            kind.lit_status or kind.dark_status or kind.drags for kind in content.monster.values()
        )
