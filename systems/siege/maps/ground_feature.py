"""Gives a Siege its map's hazards, breakables and watchfires."""

from typing import Any

from components.areas import Area
from components.checkpoint import Checkpoint
from components.config import RunConfig
from components.ecs.spawn import spawn
from components.ecs.world import add_resources, query, resource
from components.ground import Breakable
from components.hero import Hero
from components.run import Clock
from components.siege import Siege
from components.siege_maps import Watchfire
from components.units import ticks
from data.content import Content
from data.schema.waves import WaveDef
from systems.feature import Feature, Words
from systems.ground import breakables, ground_words, hazards, placing
from systems.ground.blast_system import BlastSystem
from systems.ground.breakable_system import BreakableSystem
from systems.ground.feature import GroundFeature
from systems.ground.footing_system import FootingSystem
from systems.ground.hazard_system import HazardSystem
from systems.siege.maps.sending_limit_system import SendingLimitSystem
from systems.siege.maps.tower_pace_system import TowerPaceSystem
from systems.siege.maps.watchfire_system import WatchfireSystem


class MapGroundFeature(Feature):
    systems = {
        "monsters": (FootingSystem,),
        "casts": (HazardSystem, BlastSystem, WatchfireSystem, TowerPaceSystem),
        "motion": (SendingLimitSystem, BreakableSystem),
    }
    words = Words(conditions={"on_hazard": ground_words.WORDS.conditions["on_hazard"]})
    hashed = {**GroundFeature.hashed, Watchfire: "flame"}

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        site = content.map.get(config.map or "")
        return bool(site and (site.hazards or site.breakables or site.watchfires))

    def set_up(self) -> None:
        battlefield, start = resource(Siege).map, resource(RunConfig).start
        add_resources(battlefield)
        for name, kind in battlefield.hazards.items():
            spawn(hazards.make(name, kind))
        for place in battlefield.watchfires.places if battlefield.watchfires else ():
            spawn(Watchfire(place.x, place.y))
        if not start.carried:
            placing.place_due(start.wave)

    def save(self) -> dict[str, Any]:
        return {"breakables": breakables.saved()}

    def resume(self, saved: Checkpoint) -> None:
        placing.restore(saved)

    def on_pause(self, before_wave: int) -> None:
        """What the next wave has is put down now, so that the player can build for it."""
        placing.start_wave(before_wave)
        for _, fire in query(Watchfire):
            fire.flame = 1.0

    def on_wave_start(self, wave: WaveDef) -> None:
        for _, one in query(Breakable):
            if sends := resource(Siege).map.breakables[one.id].sends:
                one.sends_at = resource(Clock).tick + ticks(sends.every)

    def on_area_hit(self, hero: Hero, area: Area) -> None:
        breakables.hit_area(hero, area)

    def light_fuses(self, area: Area) -> None:
        breakables.light_fuses(area)

    def spare_target(self, hero: Hero, reach: float) -> tuple[float, float] | None:
        return next(((body.x, body.y) for _, body in breakables.in_reach(hero, reach)), None)
