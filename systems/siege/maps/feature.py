"""Plugs a map's ground and its challenge into a Siege. Each runs only if the map has one."""

from typing import Any

from components.checkpoint import Checkpoint
from components.config import RunConfig
from components.ecs.spawn import spawn
from components.ecs.world import add_resources, query, resource
from components.ground import Breakable, OffStageSite
from components.hero import Hero
from components.run import Clock, RunStatus
from components.siege import Siege
from components.siege_maps import ChallengeTally, Watchfire
from components.units import ticks
from data.content import Content
from data.schema.waves import WaveDef
from systems.feature import Feature, Words
from systems.ground import breakables, ground_words, hazards, placing
from systems.ground.blast_system import BlastSystem
from systems.ground.breakable_system import BreakableSystem
from systems.ground.feature import SiteFeature
from systems.ground.footing_system import FootingSystem
from systems.ground.hazard_system import HazardSystem
from systems.siege.maps.challenge_system import ChallengeSystem
from systems.siege.maps.sending_limit_system import SendingLimitSystem
from systems.siege.maps.tower_pace_system import TowerPaceSystem
from systems.siege.maps.watchfire_system import WatchfireSystem


class MapGroundFeature(SiteFeature):
    """Hazards, breakables and watchfires."""

    systems = {
        "monsters": (FootingSystem,),
        "casts": (HazardSystem, BlastSystem, WatchfireSystem, TowerPaceSystem),
        "motion": (SendingLimitSystem, BreakableSystem),
    }
    words = Words(conditions={"on_hazard": ground_words.WORDS.conditions["on_hazard"]})
    hashed = {**SiteFeature.hashed, Watchfire: "flame"}

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        site = content.map.get(config.map or "")
        return bool(site and (site.hazards or site.breakables or site.watchfires))

    def set_up(self) -> None:
        battlefield, config = resource(Siege).map, resource(RunConfig)
        add_resources(OffStageSite(f"map.{config.map}", battlefield))
        for name, kind in battlefield.hazards.items():
            spawn(hazards.make(name, kind))
        if battlefield.watchfires:
            for place in battlefield.watchfires.places:
                spawn(Watchfire(place.x, place.y))
        if not config.start.carried:
            placing.place_due(config.start.wave)

    def on_pause(self, before_wave: int) -> None:
        """What the next wave has is put down now, so that the player can build for it."""
        placing.start_wave(before_wave)
        for _, fire in query(Watchfire):
            fire.flame = 1.0

    def on_wave_start(self, wave: WaveDef) -> None:
        for _, one in query(Breakable):
            if sends := resource(Siege).map.breakables[one.id].sends:
                one.sends_at = resource(Clock).tick + ticks(sends.every)

    def spare_target(self, hero: Hero, reach: float) -> tuple[float, float] | None:
        return next(((body.x, body.y) for _, body in breakables.in_reach(hero, reach)), None)


class ChallengeFeature(Feature):
    systems = {"cleanup": (ChallengeSystem,)}
    hashed = {ChallengeTally: "amount"}

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        return bool(config.map and content.map[config.map].challenge)

    def set_up(self) -> None:
        add_resources(ChallengeTally())

    def save(self) -> dict[str, Any]:
        return {"tally": resource(ChallengeTally).amount}

    def resume(self, saved: Checkpoint) -> None:
        resource(ChallengeTally).amount = saved.tally

    def report(self) -> dict[str, Any]:
        challenge, won = resource(Siege).map.challenge, resource(RunStatus).cleared_at is not None
        met = challenge and challenge.is_met_by(resource(ChallengeTally).amount)
        return {"challenge_met": bool(won and met)}
