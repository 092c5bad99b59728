"""Gives a Siege its map's own waves, elites and bosses."""

from components.config import RunConfig
from components.ecs.tables import Monsters
from components.ecs.world import resource, set_resource
from components.siege import Siege
from components.waves import SpawnGroup
from data.content import Content
from data.schema.fields import Rank
from data.schema.modes import ModeDef
from systems.feature import Feature


class MapWavesFeature(Feature):
    def runs_in(self, content: Content, config: RunConfig) -> bool:
        battlefield = content.map.get(config.map or "")
        return bool(battlefield and (battlefield.waves or battlefield.bosses or battlefield.elites))

    def set_up(self) -> None:
        """A mode that is won at its last wave is won at the map's last."""
        mode, waves = resource(ModeDef), resource(Siege).map.waves
        if waves:
            clear_wave = len(waves) if mode.clear_wave == len(mode.waves) else mode.clear_wave
            set_resource(mode.model_copy(update={"waves": waves, "clear_wave": clear_wave}))

    def admits(self, monster: str) -> bool:
        return bool(resource(Siege).map.waves)

    def own_roster(self, rank: Rank) -> dict[str, float]:
        return dict.fromkeys(resource(Siege).map.elites, 1.0) if rank == "elite" else {}

    def own_boss(self, turn: int) -> str | None:
        bosses = resource(Siege).map.bosses
        return bosses[turn % len(bosses)].monster if bosses else None

    def on_spawn(self, group: SpawnGroup, rows: slice) -> None:
        monsters, bosses = resource(Monsters), resource(Siege).map.bosses
        if boss := next((boss for boss in bosses if boss.monster == group.monster), None):
            monsters.scale_health(rows, boss.health)
