"""Plugs a stage's ground into the game. It runs only where a run can meet some."""

from typing import Any

from components.areas import Area, Line
from components.checkpoint import Checkpoint
from components.combat import Cast
from components.config import RunConfig
from components.ecs.spawn import remove_all, spawn
from components.ecs.table import Floats, Ints
from components.ecs.world import resource, set_resource
from components.ground import Breakable, Hazard, PendingBlast, Terrain
from components.hero import Hero
from components.waves import WaveState
from data.content import Content
from data.schema.stage import StageDef
from data.schema.waves import WaveDef
from systems.feature import Feature
from systems.ground import (
    blocking,
    breakables,
    ground_words,
    hazards,
    lines,
    placing,
    routes,
    steering,
    terrain,
)
from systems.ground.blast_system import BlastSystem
from systems.ground.breakable_system import BreakableSystem
from systems.ground.footing_system import FootingSystem
from systems.ground.hazard_system import HazardSystem
from systems.ground.obstacle_system import ObstacleSystem
from systems.ground.shot_stop_system import ShotStopSystem


class SiteFeature(Feature):
    """What hazards and breakables need, on a stage and on a Siege's map alike."""

    hashed = {
        Hazard: "id state since next_hit called_at bend",
        Breakable: "id number body hits_left sends_at hit_at hit_by",
        PendingBlast: "id area start lands hero",
    }

    def save(self) -> dict[str, Any]:
        return {"breakables": breakables.saved()}

    def resume(self, saved: Checkpoint) -> None:
        placing.restore(saved)

    def on_area_hit(self, hero: Hero, area: Area) -> None:
        breakables.hit_area(hero, area)

    def light_fuses(self, area: Area) -> None:
        breakables.light_fuses(area)


class GroundFeature(SiteFeature):
    systems = {
        "monsters": (FootingSystem,),
        "casts": (HazardSystem, BlastSystem, ShotStopSystem),
        "motion": (BreakableSystem,),
        "cleanup": (ObstacleSystem,),
    }
    words = ground_words.WORDS

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        if not (stage := content.stage.get(config.stage or "")):
            return False
        has_ground = stage.obstacles or stage.hazards or stage.breakables or stage.landmarks
        return bool(has_ground or content.mode[config.mode].acts)

    def set_up(self) -> None:
        self._lay_ground()
        if not (start := resource(RunConfig).start).carried:
            placing.place_due(start.wave)

    def leave_stage(self) -> None:
        remove_all(Hazard, Breakable, PendingBlast)

    def enter_stage(self) -> None:
        self._lay_ground()
        placing.place_due(resource(WaveState).number + 1)

    def _lay_ground(self) -> None:
        stage, hero = resource(StageDef), resource(Content).rules.hero
        if obstacles := tuple(stage.obstacles.values()):
            set_resource(terrain.build(obstacles, stage.light, hero, stage.right))
        for name, kind in stage.hazards.items():
            spawn(hazards.make(name, kind))

    def on_wave_start(self, wave: WaveDef) -> None:
        placing.start_wave(resource(WaveState).number)

    def detour(self, dx: Floats, dy: Floats) -> None:
        if resource(StageDef).obstacles:
            steering.detour(dx, dy)

    def way_round(self, x: float, y: float, dx: float, dy: float) -> tuple[float, float]:
        if resource(StageDef).obstacles:
            return routes.way_round(resource(Terrain), x, y, dx, dy)
        return dx, dy

    def ways_round(
        self, x: Floats, y: Floats, goal_x: float, goal_y: float
    ) -> tuple[Ints, Floats, Floats] | None:
        if resource(StageDef).obstacles:
            return routes.detours(resource(Terrain), x, y, goal_x, goal_y)
        return None

    def clear_of_obstacles(self, x: float, y: float) -> tuple[float, float]:
        if resource(StageDef).obstacles:
            return blocking.uncovered_place(resource(Terrain), x, y)
        return x, y

    def cut_short(self, cast: Cast, line: Line) -> Line:
        return lines.cut_short(cast, line) if resource(StageDef).obstacles else line

    def out_of_obstacles(self, x: Floats, y: Floats) -> Floats | None:
        return blocking.way_out(resource(Terrain), x, y) if resource(StageDef).obstacles else None

    def spare_target(self, hero: Hero, reach: float) -> tuple[float, float] | None:
        return breakables.target(hero, reach)
