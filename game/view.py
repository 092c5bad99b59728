"""What the screen and the bots may read of a run. They must not change any of it."""

from math import dist
from typing import TypeVar

import esper
import numpy as np
from numpy.typing import NDArray

from components.acts import Acts
from components.checkpoint import Piece
from components.choices import CardOffer, DraftChoice, Drawback, PendingChoices
from components.combat import GroundEffect, LastingBeam, Spell, SpellBook, Telegraph
from components.config import AdPlacement, RunConfig
from components.counters import Counters
from components.draft import Opening, PerkHolder
from components.ecs.column import Column
from components.ecs.handles import Health, Position
from components.ecs.table import Ints
from components.ecs.tables import Allies, Monsters, Pickups, Shots
from components.ecs.world import activate_world, optional_resource, query, resource
from components.ground import Breakable, Hazard, PendingBlast, Terrain
from components.hero import Controls, DamageLog, Ember, Hero, HeroBounds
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
from data.content import Content
from data.schema.conditions import Condition
from data.schema.modes import ModeDef
from data.schema.stage import Site, StageDef
from data.schema.stats import Stat
from systems import party
from systems.combat import hero_health, spells
from systems.draft import drawbacks, openings, owned_cards, synergy
from systems.draft.preview import (
    CardPreview,
    EvolutionRecipe,
    preview,
    recipes,
    skill_numbers,
    usual_stat,
)
from systems.hero import dashes, embers
from systems.hero.skill_costs import is_usable
from systems.loot import economy
from systems.merchant import relics
from systems.siege import lanes
from systems.siege.gear_rolls import kept_after_loss
from systems.siege.maps.tower_pace import pace_at
from systems.siege.tower_numbers import TowerNumbers, numbers_of
from systems.stage import lighting
from systems.stage.carrying_system import may_lift
from systems.stage.wave_call_system import call_gold
from systems.stats import conditions, stat_values
from systems.versus import sends
from systems.waves import act_progress, wave_progress

_C = TypeVar("_C")
_Number = TypeVar("_Number", np.float64, np.int64)


class View:
    """The run as one hero sees it. The attributes are live; the methods give the state just now."""

    def __init__(self, world: str, hero: Hero) -> None:
        self._world, self.hero, self.heroes = world, hero, party.heroes()
        self.clock, self.status, self.waves = (
            resource(Clock),
            resource(RunStatus),
            resource(WaveState),
        )
        self.run_stats, self.adaptive = resource(RunStats), resource(Adaptive)
        self.progression, self.combo = resource(Progression), resource(Combo)
        self.ads, self.bounds = resource(AdOffers), resource(HeroBounds)
        self.build, self.effects = hero.get(PerkHolder), hero.get(ActiveEffects)
        self.skills, self.sheet = hero.get(SkillSlots), hero.get(StatSheet)
        self.damage, self.controls = hero.get(DamageLog), hero.get(Controls)
        self.relics = hero.get(Relics)
        self.position = hero.get(Position)
        self.health = hero.get(Health)
        self.monsters, self.allies = resource(Monsters), resource(Allies)
        self.shots, self.pickups = resource(Shots), resource(Pickups)
        self.bestiary, self.spells = resource(Bestiary), resource(SpellBook).spells
        self.acts, self.light = optional_resource(Acts), optional_resource(Light)
        self.horde, self.field = optional_resource(Horde), resource(FieldRules)
        self.config, self.prizes = resource(RunConfig), optional_resource(Prizes)
        self.mode = resource(ModeDef)
        self.counters = esper.try_component(hero.entity, Counters) or Counters()
        self.siege = siege = optional_resource(Siege)
        self.lantern = esper.component_for_entity(siege.lantern, Health) if siege else None
        self.gates, self.tally = optional_resource(Gates), optional_resource(ChallengeTally)
        self.versus = optional_resource(Versus)

    @property
    def stage(self) -> StageDef | None:
        """The one that the run is on now."""
        return self.acts.begun[-1].stage if self.acts else None

    @property
    def site(self) -> Site | None:
        """The stage or the map whose hazards and breakables the run has."""
        return self.siege.map if self.siege else self.stage

    @property
    def stage_id(self) -> str | None:
        return self.acts.begun[-1].road.stage if self.acts else None

    @property
    def terrain(self) -> Terrain | None:
        if not (self.stage and self.stage.obstacles):
            return None
        activate_world(self._world)
        return resource(Terrain)

    @property
    def wave_in_stage(self) -> int:
        """The wave's number, counted from the stage's first."""
        activate_world(self._world)
        return act_progress.in_stage(wave_progress.reached())

    @property
    def last_wave(self) -> int | None:
        """The wave whose end wins this act."""
        activate_world(self._world)
        return wave_progress.last_of_act()

    def for_seat(self, seat: int) -> "View":
        """The same run, as the hero in that seat sees it."""
        if seat == self.hero.seat:
            return self
        activate_world(self._world)
        return View(self._world, self.heroes[seat])

    def towers(self) -> list[tuple[int, Tower]]:
        return self._query(Tower)

    def lane_leader(self) -> int | None:
        """In a Siege, the row of the monster that is nearest to the lantern by its lane."""
        if not (self.siege and self.monsters.count):
            return None
        activate_world(self._world)
        rows = np.arange(self.monsters.count)
        return int(lanes.distance_to_lantern(self.siege.segments, self.monsters, rows).argmin())

    def bombarding(self) -> list[tuple[float, float]]:
        """In a Siege, the places of the monsters on the field that shell the lantern."""
        if not self.siege:
            return []
        activate_world(self._world)
        x, y = self.monsters.x, self.monsters.y
        found = resource(SiegeTraits).bombards[self.monsters.kind] & (np.abs(x) < HALF_WIDTH)
        return list(zip(x[found].tolist(), y[found].tolist(), strict=True))

    def lane_segments(self) -> Ints:
        """In a Siege, the stretch of lane that each monster is on."""
        activate_world(self._world)
        return LANE_SEGMENT.values

    def watchfires(self) -> list[Watchfire]:
        return [fire for _, fire in self._query(Watchfire)]

    def tower_pace(self, x: float, y: float) -> float:
        """In a Siege, how fast the map lets a tower at this place shoot, where 1 is as usual."""
        activate_world(self._world)
        return pace_at(x, y)

    def phase_title(self, monster: str, phase: int) -> str:
        """What to announce as a boss's phase starts, if anything."""
        phases, own = self.bestiary.content.monster[monster].phases, self.siege and self.siege.map
        muted = own and any(one.monster == monster and not one.titles for one in own.bosses)
        return phases[phase].title if phases and not muted else ""

    def embers(self) -> list[tuple[Hero, Ember]]:
        """Each fallen hero who can be raised, with their ember."""
        if len(self.heroes) == 1:
            return []
        activate_world(self._world)
        return embers.burning()

    def flasks(self) -> list[Flask]:
        return [flask for _, flask in self._query(Flask)]

    def beacons(self, with_spent: bool = False) -> list[Beacon]:
        return [beacon for _, beacon in self._query(Beacon) if with_spent or not beacon.spent]

    def flares(self) -> list[Flare]:
        return [flare for _, flare in self._query(Flare)]

    def hazards(self) -> list[Hazard]:
        return [hazard for _, hazard in self._query(Hazard)]

    def breakables(self) -> list[Breakable]:
        return [breakable for _, breakable in self._query(Breakable)]

    def pending_blasts(self) -> list[PendingBlast]:
        return [blast for _, blast in self._query(PendingBlast)]

    def column(self, column: Column[_Number]) -> NDArray[_Number]:
        """The values of a column that a feature adds, such as `components.stage.DRINKS`."""
        activate_world(self._world)
        return column.values

    def in_light(self) -> bool:
        """Whether the hero stands in the lantern's light or a beacon's. Off a stage, they do."""
        activate_world(self._world)
        return not self.stage or lighting.is_in_light(self.hero)

    def ends_in_dawn(self) -> bool:
        """Whether the run is over, on a stage, with its win banked by heroes who still stand."""
        alive = any(self.allies.health[hero.seat] > 0 for hero in self.heroes)
        return self.status.outcome == "won" and bool(self.stage) and alive

    def may_lift_lantern(self) -> bool:
        activate_world(self._world)
        return bool(self.stage) and may_lift(self.hero)

    def wave_seconds_left(self) -> float:
        activate_world(self._world)
        return wave_progress.seconds_left()

    def boss_awaited(self) -> bool:
        """Whether a boss is on the field, or still to come in this wave."""
        activate_world(self._world)
        return wave_progress.boss_awaited()

    def call_gold(self) -> int:
        """On a stage, what calling the next wave would pay now."""
        activate_world(self._world)
        return call_gold()

    def can_send(self, name: str) -> bool:
        """In versus, whether the player has the menace for a send, and it is ready."""
        activate_world(self._world)
        return sends.can_send(name)

    def beams(self) -> list[LastingBeam]:
        return [beam for _, beam in self._query(LastingBeam)]

    def is_usable(self, spell: Spell) -> bool:
        """Whether a skill's `when` holds of the hero, and they have its counter cost."""
        activate_world(self._world)
        return is_usable(self.hero, spell)

    def holds(self, when: Condition) -> bool:
        """Whether a condition holds of the hero."""
        activate_world(self._world)
        return not when.about_hero or conditions.of_hero(self.hero, when)

    def telegraphs(self) -> list[Telegraph]:
        return [telegraph for _, telegraph in self._query(Telegraph)]

    def ground_effects(self) -> list[GroundEffect]:
        return [effect for _, effect in self._query(GroundEffect)]

    def landmarks(self) -> list[Landmark]:
        return [landmark for _, landmark in self._query(Landmark)]

    def charges(self) -> list[tuple[int, Charging]]:
        return self._query(Charging)

    def minions(self) -> list[tuple[int, Minion]]:
        return self._query(Minion)

    def bosses(self) -> list[tuple[int, Boss]]:
        return self._query(Boss)

    def elites(self) -> list[tuple[int, Elite]]:
        return self._query(Elite)

    def rares(self) -> list[tuple[int, Rare]]:
        return self._query(Rare)

    def stat(self, name: Stat) -> float:
        activate_world(self._world)
        return stat_values.stat(self.hero, name)

    def usual_stat(self, name: Stat) -> float:
        """The stat as the mode and the difficulty alone make it."""
        activate_world(self._world)
        return usual_stat(self.hero, name)

    def skill_numbers(self, key: str, level: int) -> dict[str, float]:
        """A skill's `damage`, `cooldown` and `mana` with the hero's stats."""
        activate_world(self._world)
        return skill_numbers(self.hero, key, level)

    def lacks_mana(self, spell: Spell) -> bool:
        activate_world(self._world)
        cost = spells.mana_cost(spell)
        return cost > 0 and not hero_health.can_pay_mana(self.hero, cost)

    def reach(self) -> float:
        """How far the hero's first attack reaches."""
        activate_world(self._world)
        return spells.reach(self.skills.slots[0].spell) if self.skills.slots else 0.0

    def dash_cooldown(self) -> float:
        activate_world(self._world)
        return dashes.cooldown(self.hero)

    def dash_distance(self) -> float:
        activate_world(self._world)
        return dashes.distance(self.hero)

    def tower_numbers(self, name: str, level: int, branch: str | None = None) -> TowerNumbers:
        """As the cards and gear of this run make them."""
        activate_world(self._world)
        return numbers_of(self.hero, name, level, branch)

    def clear_wave(self) -> int | None:
        """The wave whose end wins this act, if any does."""
        activate_world(self._world)
        return wave_progress.last_of_act()

    def soldiers(self) -> list[tuple[int, Soldier]]:
        return self._query(Soldier)

    def loot_kept_if_lost(self) -> list[Piece]:
        """What a Siege would keep of its loot if it were lost now. After a clear, that is all."""
        activate_world(self._world)
        found = self.siege.loot if self.siege else []
        cleared = self.status.cleared_at is not None
        return list(found) if cleared else kept_after_loss(resource(Content), found)

    def drafts_waiting(self) -> int:
        activate_world(self._world)
        return len(self.hero.get(PendingChoices).drafts)

    def ad_offers(self) -> list[AdPlacement]:
        """The adverts that `Input.spot` may claim on the next tick."""
        return [advert for advert, until in self.ads.until.items() if until > self.clock.tick]

    def xp_needed(self) -> float:
        """The whole step from this level to the next."""
        activate_world(self._world)
        return economy.xp_step(self.progression.level)

    def level_cap(self) -> int:
        activate_world(self._world)
        return openings.level_cap()

    def skill_slots(self) -> int:
        """How many skills the hero may hold now."""
        activate_world(self._world)
        return openings.skill_slots(self.hero)

    def openings_ahead(self) -> list[Opening]:
        """The slots, talents and ultimate that the run can still open, the nearest first."""
        activate_world(self._world)
        return openings.ahead(self.hero)

    def openings_of_level(self) -> list[Opening]:
        """What the hero's present level opened."""
        activate_world(self._world)
        return [o for o in openings.of_levels(self.hero) if o.level == self.progression.level]

    def ultimate_would_land(self) -> bool:
        """Whether the ultimate is ready, with the hero's target in its reach."""
        activate_world(self._world)
        if (row := self.monsters.live_row(self.hero.target)) is None:
            return False
        gap = dist((self.position.x, self.position.y), (self.monsters.x[row], self.monsters.y[row]))
        ready = (slot.spell for slot in self.skills.slots if slot.ready_at <= self.clock.tick)
        return any(spell.role == "ultimate" and gap <= spells.reach(spell) for spell in ready)

    def preview(self, card: CardOffer) -> CardPreview:
        activate_world(self._world)
        return preview(self.hero, card)

    def relic_price(self, name: str) -> int:
        """What the merchant would ask of this hero."""
        activate_world(self._world)
        return relics.price(self.hero, name)

    def drawbacks(self, choice: DraftChoice) -> list[Drawback]:
        """What comes with each card of the hand. Most heroes have none."""
        activate_world(self._world)
        return drawbacks.of_hand(self.hero, choice)

    def max_level(self, key: str) -> int:
        activate_world(self._world)
        return owned_cards.max_level(key)

    def recipes(self) -> list[EvolutionRecipe]:
        """The evolutions of the skills held."""
        activate_world(self._world)
        return recipes(self.hero)

    def sets(self) -> dict[str, int]:
        """How many pieces are held of each set that has been started."""
        activate_world(self._world)
        return {name: held for name, held in owned_cards.set_pieces(self.hero).items() if held}

    def synergy(self, key: str) -> float:
        """The multiplier that a card gets from the cards held."""
        activate_world(self._world)
        return synergy.multiplier(self.hero, key)

    def _query(self, kind: type[_C]) -> list[tuple[int, _C]]:
        activate_world(self._world)
        return list(query(kind))
