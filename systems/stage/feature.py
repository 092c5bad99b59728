"""Plugs stages into the game."""

from collections.abc import Iterable
from typing import Any

import esper

from components import stage as state
from components.checkpoint import Checkpoint, StageCheckpoint
from components.combat import AllyHit, Cast, EffectInstance
from components.config import ConfigError, RunConfig, known_id
from components.ecs.spawn import remove_all, spawn
from components.ecs.table import Floats, Ints, Mask
from components.ecs.world import add_resources, query, query_live, resource
from components.hero import Hero, HeroBounds
from components.run import Clock, FieldRules
from components.stage import Allowances, Beacon, Flare, Flask, Horde, Light, Prizes
from components.units import ticks
from components.waves import SpawnGroup, WaveState
from data.content import Content
from data.schema.shapes import Origin
from data.schema.stage import StageDef
from data.schema.waves import WaveDef
from systems import party
from systems.feature import Feature
from systems.loot import landmarks
from systems.maths import clamp
from systems.stage import (
    captives,
    ceilings,
    drift_to_lantern,
    horde,
    lighting,
    stage_words,
    steering,
)
from systems.stage.beacon_system import BeaconSystem
from systems.stage.boss_phase_system import BossPhaseSystem
from systems.stage.boss_wear_system import BossWearSystem
from systems.stage.carrying_system import CarryingSystem
from systems.stage.ceiling_system import CeilingSystem
from systems.stage.flare_system import FlareSystem
from systems.stage.flask_system import FlaskSystem
from systems.stage.horde_system import HordeSystem
from systems.stage.light_system import LightSystem
from systems.stage.oil_system import OilSystem
from systems.stage.prize_system import PrizeSystem
from systems.stage.wave_call_system import WaveCallSystem
from systems.waves import act_progress


class StageFeature(Feature):
    systems = {
        "spawn": (HordeSystem, PrizeSystem, LightSystem, BossWearSystem),
        "heroes": (CarryingSystem, FlaskSystem, BeaconSystem, CeilingSystem),
        "monsters": (BossPhaseSystem, OilSystem),
        "motion": (FlareSystem,),
        "rewards": (WaveCallSystem,),
    }
    columns = (
        state.REVEALED_UNTIL,
        state.DRINKS,
        state.MARCH_TO,
        state.MARCHING,
        state.PACE,
        state.AUTHORED_IN,
        state.IN_SURGE,
    )
    words = stage_words.WORDS
    hashed = {
        Light: "oil front x y radius carrier bends drinkers dry_since rescued",
        Prizes: "next_at flask_credit beacon_call_at",
        Horde: "credit paused_until authored surge may_call xp_owed gold_owed unpaid",
        Flare: "hero start x centre",
        Flask: "x y start carrier",
        Beacon: "x y kindling flame spent",
        Allowances: "left",
    }

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        return config.stage is not None

    def complete_config(self, content: Content, config: RunConfig) -> RunConfig:
        usual = content.mode[config.mode].stage
        if config.stage and not usual:
            raise ConfigError(f"{config.mode} is not played on a stage")
        name = usual and known_id("stage", config.stage or usual, content.stage)
        # A saved run outlives its resident, and a run with no stage has no dark to wait in.
        captive = config.captive if name and config.captive in content.resident else None
        return config.model_copy(update={"stage": name, "captive": captive})

    def set_up(self) -> None:
        first_pulse = resource(Content).rules.waves.group_size
        add_resources(lighting.first_light(), Prizes(0), Horde(first_pulse))
        for hero in party.heroes():
            esper.add_component(hero.entity, Allowances())
        self.enter_stage()

    def leave_stage(self) -> None:
        remove_all(Flask, Beacon, Flare)
        resource(Horde).surge = 0

    def enter_stage(self) -> None:
        stage = resource(StageDef)
        # Views keep the one `Light`, so it is refilled in place.
        vars(resource(Light)).update(vars(lighting.first_light()))
        resource(Prizes).next_at = resource(Clock).tick + ticks(stage.prizes.every / 2)
        for place in stage.beacons.places:
            spawn(Beacon(place.x, place.y))
        field, bounds = resource(FieldRules), resource(HeroBounds)
        field.drops_to, bounds.right = stage.drops_to, stage.right
        field.landmarks_to = clamp(stage.landmarks_to, bounds.left + landmarks.MARGIN, bounds.right)
        field.hit_immunity, field.combo_tiers = stage.grace, stage.combo_tiers
        field.melee_windup = stage.melee_windup
        resource(WaveState).ends_on = "time"

    def save(self) -> dict[str, Any]:
        prizes, owed = resource(Prizes), resource(Horde)
        carried_xp, carried_gold = horde.carried_loot()
        saved = StageCheckpoint.model_construct(
            **lighting.saved(resource(Light)),
            flasks=tuple((flask.x, flask.y) for _, flask in query_live(Flask)),
            beacons=tuple(beacon.flame for _, beacon in query(Beacon)),
            spent_beacons=tuple(beacon.spent for _, beacon in query(Beacon)),
            prizes=landmarks.saved(prizes=True),
            next_prize_at=prizes.next_at,
            flask_credit=prizes.flask_credit,
            xp_owed=owed.xp_owed + carried_xp,
            gold_owed=owed.gold_owed + carried_gold,
        )
        return {"stage": saved}

    def resume(self, saved: Checkpoint) -> None:
        if not (own := saved.stage):
            return
        prizes, owed = resource(Prizes), resource(Horde)
        lighting.resume(own)
        prizes.next_at, prizes.flask_credit = own.next_prize_at, own.flask_credit
        owed.xp_owed, owed.gold_owed = own.xp_owed, own.gold_owed
        for (_, beacon), flame in zip(query(Beacon), own.beacons, strict=False):
            beacon.flame = flame
        for (_, beacon), spent in zip(query(Beacon), own.spent_beacons, strict=False):
            beacon.spent = spent
        for x, y in own.flasks:
            spawn(Flask(x, y, saved.tick))
        landmarks.restore(own.prizes, prizes=True)

    def effects(self, hero: Hero) -> Iterable[EffectInstance]:
        return [EffectInstance(f"stage.{act_progress.stage_id()}", resource(StageDef), 1)]

    def tags(self, hero: Hero) -> Iterable[str]:
        return resource(StageDef).offered_tags

    def on_wave_start(self, wave: WaveDef) -> None:
        fresh = resource(Horde)
        fresh.authored, fresh.unpaid, fresh.may_call = 0, 1.0, False
        captives.place_cage_if_due()

    def on_wave_end(self, wave: WaveDef, rest: bool) -> None:
        """A wave that is called early loses none of its loot."""
        ended = resource(Horde)
        ended.may_call = False
        horde.owe(ended, wave, ended.unpaid)

    def on_spawn(self, group: SpawnGroup, rows: slice) -> None:
        horde.on_spawn(group, rows)

    def steer(self, dx: Floats, dy: Floats) -> Mask | None:
        return steering.steer(dx, dy)

    def drop_headings(self, rows: Ints) -> tuple[Floats, Floats]:
        return drift_to_lantern.headings(rows)

    def monster_pace(self) -> Floats | float:
        return steering.pace()

    def origins(self, origin: Origin, cast: Cast) -> list[tuple[float, float]]:
        light = resource(Light)
        if origin == "light_edge":
            return [(light.front, cast.y)]
        beacons = [(one.x, one.y) for _, one in query(Beacon) if one.flame and origin == "lights"]
        return [(light.x, light.y), *beacons]

    def limit_hit(self, hit: AllyHit) -> AllyHit:
        return ceilings.limit_hit(hit)

    def limit_gain(self, hero: Hero, word: str, amount: float) -> float:
        return ceilings.take(hero, word, amount)
