"""Plugs Siege into the game."""

from collections.abc import Iterable
from typing import Any

from components.checkpoint import Checkpoint, Piece
from components.choices import BuildChoice
from components.combat import AllyHit, Cast, EffectInstance
from components.config import ConfigError, RunConfig, known_id
from components.ecs.rng import RngStreams
from components.ecs.spawn import spawn_creatures
from components.ecs.table import Floats, Mask
from components.ecs.tables import Allies, Monsters, Pickups
from components.ecs.world import add_resources, query, resource
from components.events import BuildPhaseStarted, emit
from components.hero import Hero, HeroBounds
from components.legacy import LegacyRules
from components.run import Clock, FieldRules, RunStatus
from components.siege import (
    LANE_SEGMENT,
    LaneSegments,
    Siege,
    SiegeResult,
    SiegeTraits,
    Soldier,
    Tower,
)
from components.units import ticks
from components.waves import SpawnGroup, WaveState
from data.content import Content
from data.schema.fields import in_order
from data.schema.shapes import Origin
from data.schema.waves import WaveDef
from systems import checkpoints, feature, party
from systems.combat import hero_health
from systems.feature import Feature
from systems.hero import embers
from systems.loot import landmarks
from systems.siege import (
    build_phase,
    gathering,
    gear_effects,
    gear_rolls,
    lanes,
    siege_checkpoints,
    siege_rewards,
    siege_words,
    soldiers,
    structures,
)
from systems.siege.build_system import BuildSystem
from systems.siege.lantern_system import LanternSystem
from systems.siege.siege_reward_system import SiegeRewardSystem
from systems.siege.soldier_system import SoldierSystem
from systems.siege.tower_system import TowerSystem
from systems.siege.tower_upkeep_system import TowerUpkeepSystem
from systems.stats import stat_sheet
from systems.stats.stat_values import stat
from systems.waves import wave_plan

_NO_SIEGE = {"map": None, "gear": (), "honours": 0, "depth": 0, "legendary_due": False}


class SiegeFeature(Feature):
    systems = {
        "heroes": (TowerUpkeepSystem, TowerSystem, SoldierSystem),
        "damage": (SiegeRewardSystem,),
        "rewards": (LanternSystem,),
        "choices": (BuildSystem,),
    }
    columns = (LANE_SEGMENT,)
    words = siege_words.WORDS
    choices = {BuildChoice: build_phase.RULES}
    hashed = {
        Siege: "lantern worn phase scrap loot",
        Tower: "id owner plot level spell priority spent ready_at fired_at branch undoable boost",
        Soldier: "tower post_x post_y blocks ready_at struck_at returns_at",
    }

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        return content.mode[config.mode].siege

    def complete_config(self, content: Content, config: RunConfig) -> RunConfig:
        if not self.runs_in(content, config):
            return config.model_copy(update=_NO_SIEGE)
        first = in_order(content.map)[0]
        name, gear = known_id("map", config.map or first, content.map), _worn(content, config.gear)
        return config.model_copy(update={"map": name, "gear": gear, "anchored": False})

    def set_up(self) -> None:
        content, config = resource(Content), resource(RunConfig)
        ground, rules = content.map[config.map or ""], content.rules.siege
        health = rules.lantern_health
        body = {"health": health, "max_health": health, "size": rules.lantern_size}
        lanterns = [
            spawn_creatures(resource(Allies), 1, at.x, at.y, built=1, stops_shots=1, **body)[0]
            for at in ground.lanterns
        ]
        worn = list(gear_effects.entries_of(config.gear))
        add_resources(Siege(ground, LaneSegments(ground), lanterns, worn), SiegeTraits(content))
        field = resource(FieldRules)
        resource(HeroBounds).right = field.drops_to = rules.right
        field.landmarks_to = rules.right - landmarks.MARGIN
        field.landmarks_wait = rules.gathers_landmarks
        resource(WaveState).ends_on = "empty"
        for hero in party.heroes():
            stat_sheet.rebuild(hero)
        siege_rewards.earn(rules.first_scrap)

    def save(self) -> dict[str, Any]:
        return {"siege": siege_checkpoints.save(resource(Siege))}

    def resume(self, saved: Checkpoint) -> None:
        if saved.siege:
            siege_checkpoints.resume(resource(Siege), saved.siege)

    def report(self) -> dict[str, Any]:
        siege, whole = resource(Siege), resource(RunStatus).outcome in ("won", "retreated")
        result = SiegeResult(
            map=resource(RunConfig).map or "",
            lantern=round(structures.health_fraction(siege.lantern), 3),
            towers=sorted((tower.plot, tower.id, tower.level) for _, tower in query(Tower)),
            depth=resource(RunConfig).depth,
            branches={tower.plot: tower.branch for _, tower in query(Tower) if tower.branch},
            found=len(siege.loot),
            loot=siege.loot if whole else gear_rolls.kept_after_loss(resource(Content), siege.loot),
        )
        return {"siege": result}

    def effects(self, hero: Hero) -> Iterable[EffectInstance]:
        worn = resource(Siege).worn if hero is party.leader() else ()
        return gear_effects.effects_of(resource(Content), worn)

    def tags(self, hero: Hero) -> Iterable[str]:
        content = resource(Content)
        if not resource(LegacyRules).modes_lend_no_tags:
            yield from content.mode[resource(RunConfig).mode].tags
        for _, tower in query(Tower):
            if tower.owner is hero:
                yield from content.tower[tower.id].tags
                yield from content.branch[tower.branch].tags if tower.branch else ()

    def delays_drafts(self) -> bool:
        return resource(Siege).phase != "plan"

    def delay_wave(self) -> bool:
        """Begins the pause, unless the player has just ended it."""
        siege, number = resource(Siege), resource(WaveState).number + 1
        if siege.phase != "fight":
            return False
        siege.phase = "plan"
        resource(RngStreams).reseed(number)
        for one in feature.active():
            one.on_pause(number)
        checkpoints.take(number)
        emit(BuildPhaseStarted(number))
        build_phase.refresh_towers()
        if resource(Content).rules.siege.gathers_landmarks:
            gathering.gather_landmarks()
        return True

    def on_wave_start(self, wave: WaveDef) -> None:
        resource(Siege).phase = "fight"
        for _, tower in query(Tower):
            tower.undoable.clear()
        build_phase.refresh_towers()

    def on_wave_end(self, wave: WaveDef, rest: bool) -> None:
        rules, waves = resource(Content).rules, resource(WaveState)
        resource(Pickups).pulled[:] = 1
        gathered = resource(Clock).tick + ticks(rules.siege.gather)
        waves.next_wave_at = max(waves.next_wave_at, gathered)
        for hero, _ in embers.of_fallen():
            embers.rise(hero, rules.party.raise_health, rules.party.raise_guard)
        for hero in party.heroes():
            hero_health.heal(hero, rules.siege.rest_heal * stat(hero, "max_health"))
        siege_rewards.earn(wave.scrap)
        siege_rewards.pay_income()
        siege_rewards.drop_gear(rules.gear.wave_drop, *party.position(party.leader()))

    def monster_mix(self, number: int) -> dict[str, float]:
        ground = resource(Siege).map
        return ground.mix if number >= ground.mix_from else {}

    def place_arrivals(self, plan: list[list[SpawnGroup]], number: int) -> list[list[SpawnGroup]]:
        return lanes.assign_lanes(plan, number, wave_plan.wave_at(number).lanes)

    def monster_strength(self, strength: float) -> float:
        geared = 1 + gear_rolls.added_strength(resource(Content), resource(RunConfig).gear)
        return strength * geared * resource(Siege).map.strength

    def on_spawn(self, group: SpawnGroup, rows: slice) -> None:
        flies = resource(Content).monster[group.monster].flies
        LANE_SEGMENT.values[rows] = lanes.first_segments(group, flies)

    def steer(self, dx: Floats, dy: Floats) -> Mask | None:
        monsters, bounds = resource(Monsters), resource(HeroBounds)
        # One that kept away beyond the heroes' ground could never be killed, nor its wave end.
        beyond = (monsters.x > bounds.right) | (monsters.x < bounds.left)
        return lanes.steer(resource(Siege), monsters, dx, dy) | soldiers.block(dx, dy) | beyond

    def origins(self, origin: Origin, cast: Cast) -> list[tuple[float, float]]:
        lantern = resource(Siege).map.lantern
        return [] if origin == "light_edge" else [(lantern.x, lantern.y)]

    def damage_structure(self, hit: AllyHit) -> None:
        structures.damage(hit)


def _worn(content: Content, gear: Iterable[Piece]) -> tuple[Piece, ...]:
    worn = tuple(
        Piece(
            gear=known_id("gear", piece.gear, content.gear),
            rarity=piece.rarity,
            affixes=tuple(known_id("affix", name, content.affix) for name in piece.affixes),
            level=piece.level,
            rolls=piece.rolls[: len(piece.affixes)],
        )
        for piece in gear
    )
    slots = [content.gear[piece.gear].slot for piece in worn]
    if twice := [slot for slot in slots if slots.count(slot) > 1]:
        raise ConfigError(f"only one {twice[0]} can be worn")
    return worn
