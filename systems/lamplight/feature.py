"""Plugs the lantern's dealings with monsters and breakables into a stage that has some."""

from components.config import RunConfig
from data.content import Content
from systems.feature import Feature
from systems.lamplight.dragging_system import DraggingSystem
from systems.lamplight.kindling_system import KindlingSystem
from systems.lamplight.light_status_system import LightStatusSystem


class LamplightFeature(Feature):
    systems = {"monsters": (LightStatusSystem, DraggingSystem), "casts": (KindlingSystem,)}

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        if not (stage := content.stage.get(config.stage or "")):
            return False
        return any(kind.kindled_within for kind in stage.breakables.values()) or any(
            kind.lit_status or kind.dark_status or kind.drags for kind in content.monster.values()
        )
