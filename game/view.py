"""What the screen and the bots may read of a run. They must not change any of it."""

from collections.abc import Callable
from math import dist
from typing import Concatenate, ParamSpec, TypeVar

import esper
import numpy as np
from numpy.typing import NDArray

from components.acts import Acts
from components.choices import PendingChoices
from components.combat import GroundEffect, LastingBeam, SpellBook, Telegraph
from components.config import AdPlacement, RunConfig
from components.counters import Counters
from components.draft import PerkHolder
from components.ecs.column import Column
from components.ecs.handles import Health, Position
from components.ecs.table import Ints
from components.ecs.tables import Allies, Monsters, Pickups, Shots
from components.ecs.world import activate_world, optional_resource, query, resource
from components.ground import Breakable, Hazard, PendingBlast, Terrain
from components.hero import Controls, DamageLog, Hero, HeroBounds
from components.loot import AdOffers, Combo, Landmark, Progression
from components.monsters import Bestiary, Boss, Charging, Elite, Rare
from components.relics import Relics
from components.run import Clock, FieldRules, RunStats, RunStatus
from components.siege import LANE_SEGMENT, Siege, SiegeTraits, Soldier, Tower
from components.siege_maps import ChallengeTally, Gates, Watchfire
from components.skills import Minion, SkillSlots
from components.stage import Beacon, Flare, Flask, Horde, Light, Prizes
from components.stats import ActiveEffects, StatSheet
from components.units import HALF_WIDTH
from components.versus import Versus
from components.waves import Adaptive, WaveState
from data.schema.modes import ModeDef
from data.schema.stage import Site, StageDef
from systems import party
from systems.combat import spells
from systems.draft import openings, owned_cards
from systems.draft import preview as previews
from systems.draft.drawbacks import of_hand
from systems.draft.synergy import multiplier
from systems.hero import dashes, skill_costs
from systems.hero.embers import of_fallen
from systems.loot import economy
from systems.merchant import relics
from systems.siege import lanes, siege_rewards
from systems.siege.maps.tower_pace import pace_at
from systems.siege.tower_numbers import numbers_of
from systems.stage import carry_rules, horde, lighting
from systems.stats import conditions, stat_values
from systems.versus import sends
from systems.waves import act_progress, wave_progress

_Component = TypeVar("_Component")
_Number = TypeVar("_Number", np.float64, np.int64)
_Arguments = ParamSpec("_Arguments")
_Value = TypeVar("_Value")


def _of_run(
    function: Callable[_Arguments, _Value],
) -> Callable[Concatenate["View", _Arguments], _Value]:
    """Makes a method that calls a function of the rules in the view's run."""

    def method(view: "View", /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Value:
        activate_world(view._world)
        return function(*args, **kwargs)

    return method


def _of_hero(
    function: Callable[Concatenate[Hero, _Arguments], _Value],
) -> Callable[Concatenate["View", _Arguments], _Value]:
    """As `_of_run`, and passes the view's hero first."""

    def method(view: "View", /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Value:
        activate_world(view._world)
        return function(view.hero, *args, **kwargs)

    return method


def _components(kind: type[_Component]) -> Callable[["View"], list[_Component]]:
    return _of_run(lambda: [component for _, component in query(kind)])


def _entities_with(kind: type[_Component]) -> Callable[["View"], list[tuple[int, _Component]]]:
    return _of_run(lambda: list(query(kind)))


class View:
    """The run as one hero sees it. The attributes are live; the methods give the state just now.

    Most methods are functions of `systems/`, and are described there."""

    def __init__(self, world: str, hero: Hero) -> None:
        self._world, self.hero, self.heroes = world, hero, party.heroes()
        self._of_others: dict[int, View] = {}
        # The hero's own
        self.position, self.health = hero.get(Position), hero.get(Health)
        self.build, self.relics = hero.get(PerkHolder), hero.get(Relics)
        self.skills, self.controls = hero.get(SkillSlots), hero.get(Controls)
        self.sheet, self.effects = hero.get(StatSheet), hero.get(ActiveEffects)
        self.damage = hero.get(DamageLog)
        self.counters = esper.try_component(hero.entity, Counters) or Counters()
        # Every run's
        self.config, self.mode = resource(RunConfig), resource(ModeDef)
        self.clock, self.status = resource(Clock), resource(RunStatus)
        self.waves, self.adaptive = resource(WaveState), resource(Adaptive)
        self.progression, self.combo = resource(Progression), resource(Combo)
        self.run_stats, self.ads = resource(RunStats), resource(AdOffers)
        self.field, self.bounds = resource(FieldRules), resource(HeroBounds)
        self.monsters, self.allies = resource(Monsters), resource(Allies)
        self.shots, self.pickups = resource(Shots), resource(Pickups)
        self.bestiary, self.spells = resource(Bestiary), resource(SpellBook).spells
        # Only some runs'
        self.acts, self.light = optional_resource(Acts), optional_resource(Light)
        self.horde, self.prizes = optional_resource(Horde), optional_resource(Prizes)
        self.siege = siege = optional_resource(Siege)
        self.lantern = esper.component_for_entity(siege.lantern, Health) if siege else None
        self.gates, self.tally = optional_resource(Gates), optional_resource(ChallengeTally)
        self.versus = optional_resource(Versus)

    def for_seat(self, seat: int) -> "View":
        """The same run, as the hero in that seat sees it."""
        if seat == self.hero.seat:
            return self
        if seat not in self._of_others:
            activate_world(self._world)
            self._of_others[seat] = View(self._world, self.heroes[seat])
        return self._of_others[seat]

    def column(self, column: Column[_Number]) -> NDArray[_Number]:
        """The values of a column that a feature adds, such as `components.stage.DRINKS`."""
        activate_world(self._world)
        return column.values

    # What is on the field

    beams = _components(LastingBeam)
    breakables = _components(Breakable)
    flares = _components(Flare)
    flasks = _components(Flask)
    ground_effects = _components(GroundEffect)
    hazards = _components(Hazard)
    landmarks = _components(Landmark)
    pending_blasts = _components(PendingBlast)
    telegraphs = _components(Telegraph)
    watchfires = _components(Watchfire)
    bosses = _entities_with(Boss)
    charges = _entities_with(Charging)
    elites = _entities_with(Elite)
    minions = _entities_with(Minion)
    rares = _entities_with(Rare)
    soldiers = _entities_with(Soldier)
    towers = _entities_with(Tower)
    embers = _of_run(of_fallen)

    def beacons(self, with_spent: bool = False) -> list[Beacon]:
        activate_world(self._world)
        return [beacon for _, beacon in query(Beacon) if with_spent or not beacon.spent]

    # The hero's stats and skills

    stat = _of_hero(stat_values.stat)
    usual_stat = _of_hero(previews.usual_stat)
    holds = _of_hero(conditions.of_hero)
    dash_cooldown = _of_hero(dashes.cooldown)
    dash_distance = _of_hero(dashes.distance)
    is_usable = _of_hero(skill_costs.is_usable)
    lacks_mana = _of_hero(skill_costs.lacks_mana)
    skill_numbers = _of_hero(previews.skill_numbers)

    def reach(self) -> float:
        """How far the hero's first attack reaches."""
        activate_world(self._world)
        return spells.reach(self.skills.slots[0].spell) if self.skills.slots else 0.0

    def ultimate_would_land(self) -> bool:
        """Whether the ultimate is ready, with the hero's target in its reach."""
        activate_world(self._world)
        if (row := self.monsters.live_row(self.hero.target)) is None:
            return False
        gap = dist(party.position(self.hero), self.monsters.position(row))
        ready = (slot.spell for slot in self.skills.slots if slot.ready_at <= self.clock.tick)
        return any(spell.role == "ultimate" and gap <= spells.reach(spell) for spell in ready)

    # Levels, cards and relics

    level_cap = _of_run(openings.level_cap)
    skill_slots = _of_hero(openings.skill_slots)
    openings_ahead = _of_hero(openings.ahead)
    openings_of_level = _of_hero(openings.of_present_level)
    max_level = _of_run(owned_cards.max_level)
    recipes = _of_hero(previews.recipes)
    preview = _of_hero(previews.preview)
    drawbacks = _of_hero(of_hand)
    synergy = _of_hero(multiplier)
    sets = _of_hero(owned_cards.started_sets)
    relic_price = _of_hero(relics.price)

    def xp_needed(self) -> float:
        """The whole step from this level to the next."""
        activate_world(self._world)
        return economy.xp_step(self.progression.level)

    def drafts_waiting(self) -> int:
        activate_world(self._world)
        return len(self.hero.get(PendingChoices).drafts)

    def ad_offers(self) -> list[AdPlacement]:
        """The adverts that `Input.spot` may claim on the next tick."""
        return [advert for advert, until in self.ads.until.items() if until > self.clock.tick]

    # Waves

    wave_seconds_left = _of_run(wave_progress.seconds_left)
    boss_awaited = _of_run(wave_progress.boss_awaited)

    @property
    def wave_in_stage(self) -> int:
        """The wave's number, counted from the stage's first."""
        activate_world(self._world)
        return act_progress.in_stage(wave_progress.reached())

    @property
    def last_wave(self) -> int | None:
        """The wave whose end wins this act, if any does."""
        activate_world(self._world)
        return wave_progress.last_of_act()

    def phase_title(self, monster: str, phase: int) -> str:
        """What to announce as a boss's phase starts, if anything."""
        phases = self.bestiary.content.monster[monster].phases
        map_bosses = self.siege.map.bosses if self.siege else ()
        muted = any(boss.monster == monster and not boss.titles for boss in map_bosses)
        return phases[phase].title if phases and not muted else ""

    # A stage

    call_gold = _of_run(horde.call_gold)
    has_flask = _of_hero(carry_rules.has_flask)

    @property
    def stage(self) -> StageDef | None:
        """The one that the run is on now."""
        return self.acts.begun[-1].stage if self.acts else None

    @property
    def stage_id(self) -> str | None:
        return self.acts.begun[-1].road.stage if self.acts else None

    @property
    def site(self) -> Site | None:
        """The stage or the map whose hazards and breakables the run has."""
        return self.siege.map if self.siege else self.stage

    @property
    def terrain(self) -> Terrain | None:
        activate_world(self._world)
        return resource(Terrain) if self.stage and self.stage.obstacles else None

    def in_light(self) -> bool:
        """Whether the hero stands in the lantern's light or a beacon's. Off a stage, they do."""
        activate_world(self._world)
        return not self.stage or lighting.is_in_light(self.hero)

    def may_lift_lantern(self) -> bool:
        activate_world(self._world)
        return bool(self.stage) and carry_rules.may_lift_lantern(self.hero)

    def ends_in_dawn(self) -> bool:
        """Whether the run is over, on a stage, with its win banked by heroes who still stand."""
        alive = any(self.allies.health[hero.seat] > 0 for hero in self.heroes)
        return self.status.outcome == "won" and bool(self.stage) and alive

    # A Siege

    tower_numbers = _of_hero(numbers_of)
    tower_pace = _of_run(pace_at)
    loot_kept_if_lost = _of_run(siege_rewards.loot_kept_if_lost)

    def lane_leader(self) -> int | None:
        """The row of the monster that is nearest to the lantern by its lane."""
        if not (self.siege and self.monsters.count):
            return None
        activate_world(self._world)
        rows = np.arange(self.monsters.count)
        return int(lanes.distance_to_lantern(self.siege.segments, self.monsters, rows).argmin())

    def lane_segments(self) -> Ints:
        """The stretch of lane that each monster is on."""
        return self.column(LANE_SEGMENT)

    def bombarding(self) -> list[tuple[float, float]]:
        """The places of the monsters on the field that shell the lantern."""
        if not self.siege:
            return []
        activate_world(self._world)
        x, y = self.monsters.x, self.monsters.y
        found = resource(SiegeTraits).bombards[self.monsters.kind] & (np.abs(x) < HALF_WIDTH)
        return list(zip(x[found].tolist(), y[found].tolist(), strict=True))

    # Versus

    can_send = _of_run(sends.can_send)
