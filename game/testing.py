"""The test harness: an almost empty world in which to run one system, or a short fight."""

from functools import cache
from typing import Any, Self, TypeVar

import esper
import numpy as np

from components.checkpoint import Start
from components.choices import Answer, Choice
from components.combat import AllyHit, Cast, CombatQueues, DeferredHits
from components.config import Input, known_id
from components.ecs.handles import Health, Position
from components.ecs.tables import Monsters
from components.ecs.world import optional_resource, resource
from components.events import Event, EventQueue
from components.hero import Controls, Hero
from components.loot import LandmarkTimers
from components.run import Clock
from components.siege import Siege, Tower, WornEntry
from components.stage import Prizes
from components.stats import ActiveEffects
from components.units import NEVER, ticks
from components.waves import SpawnGroup, WaveState
from data.content import Content
from data.loading import load_content
from data.schema.conditions import Role
from data.schema.fields import DamageType, Model
from data.schema.stats import Stat
from game.configs import make_config
from game.run import Run
from systems import System, feature, features, party
from systems.combat import casting, spells, statuses
from systems.draft import granting
from systems.merchant import relics, shop
from systems.monsters import monster_casts, spawning
from systems.siege import build_phase, structures
from systems.stats import stat_sheet, stat_values

__all__ = ["Arena", "edited"]

_T = TypeVar("_T")
_GRANTED_KINDS = ("skill", "perk", "enhancement", "relic", "buff", "status", "gear", "affix")
base_content = cache(load_content)


class Arena:
    """A hero at the origin with no skills, attack 30, no defence and no crits, on a field where
    nothing comes. So a hit of 5 deals 5, unless the test says why not.

    `plain=False` keeps the hero's own numbers and basic attack, and `waves=True` lets the waves
    come. Other keywords go to the run's config. A mode's modifiers, and a party's, count only if
    the mode is named.

    It has no stage, and so no darkness, unless `stage=` names one.

    `party=[...]` adds heroes, whose entities are in `heroes`. Methods take one as `hero=`, and
    otherwise mean the first.
    """

    def __init__(
        self, content: Content | None = None, plain: bool = True, waves: bool = False, **config: Any
    ) -> None:
        self.content = content or base_content()
        config = {"seed": 0, "adaptive": False, "level_scaling": False} | config
        if "stage" not in config:
            self.content = edited(
                self.content, {f"mode.{m}": {"stage": None} for m in self.content.mode}
            )
        if not waves:
            # With no wave to belong to, a monster hits as hard as its entry says.
            gentle = (
                f"wave.{name}" for name, wave in self.content.wave.items() if wave.attack != 1
            )
            self.content = edited(self.content, {key: {"attack": 1.0} for key in gentle})
        if plain:
            heroes = [
                config.get("hero", self.content.rules.defaults.hero),
                *config.get("party", ()),
            ]
            self.content = _plain(self.content, heroes, keeps_mode="mode" in config)
            config.setdefault("start", Start(build=()))
        self.game = Run(self.content, make_config(self.content, **config))
        self.view = self.game.view
        self.hero = self.view.hero.entity
        self.heroes = [hero.entity for hero in self.view.heroes]
        self.events: list[Event] = []
        for view in self.game.views:
            view.position.x = 0
        if not waves:
            resource(WaveState).next_wave_at = NEVER
            if prizes := optional_resource(Prizes):
                prizes.next_at = NEVER
            resource(LandmarkTimers).due = dict.fromkeys(self.content.landmark, NEVER)

    def close(self) -> None:
        self.game.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def the(self, kind: type[_T]) -> _T:
        """A resource, or the first hero's component. It also makes this arena esper's world."""
        self.game.enter()
        return optional_resource(kind) or self.of(self.hero, kind)

    def of(self, entity: int, kind: type[_T]) -> _T:
        self.game.enter()
        return esper.component_for_entity(entity, kind)

    def grant(self, key: str, level: int = 1, hero: int | None = None) -> None:
        """Gives a hero a skill, perk, enhancement, relic, buff or status, as `KIND.ID`; or in a
        Siege, gear or an affix, whose level is its rarity."""
        owner, (kind, _, name) = self._hero(hero), key.partition(".")
        name = self._id(known_id("kind", kind, _GRANTED_KINDS), name)
        key = f"{kind}.{name}"
        if kind == "buff":
            shop.give_buff(owner, name)
        elif kind == "relic":
            relics.give(owner, name)
        elif kind in ("gear", "affix"):
            resource(Siege).worn.append(WornEntry(key, level))
            stat_sheet.rebuild(owner)
        elif kind == "status":
            statuses.apply_to_hero(owner, name, self.content.status[name].seconds, level)
        else:
            granting.grant(owner, key, level)

    def spawn(
        self,
        monster: str,
        x: float = 50,
        y: float = 0,
        variant: str | None = None,
        **columns: float,
    ) -> int:
        """Keywords set its columns: `health`, `max_health`, `defence`, `speed` and so on."""
        monsters, monster = self.the(Monsters), self._id("monster", monster)
        alone = SpawnGroup(monster, np.array([x], float), np.array([y], float), variant)
        [entity] = spawning.spawn_group(alone)
        if "health" in columns:
            columns.setdefault("max_health", max(columns["health"], 1))
        for name, value in columns.items():
            getattr(monsters, name)[monsters.row_of[entity]] = value
        return entity

    def build(
        self, tower: str, level: int = 1, x: float = 0, y: float = 0, branch: str | None = None
    ) -> int:
        """In an `Arena(mode="siege")`, builds a tower for free, anywhere. A `branch` comes after
        its last level, whatever `level` says."""
        tower = self._id("tower", tower)
        entity = structures.build_tower(self._hero(), tower, len(self.view.towers()), x, y, level)
        if branch:
            last = len(self.content.tower[tower].prices)
            structures.set_level(entity, self.of(entity, Tower), last + 1, branch)
        build_phase.refresh_towers()
        return entity

    def afflict(
        self, entity: int, status: str, seconds: float = 3, hero: int | None = None
    ) -> None:
        """Gives a monster a status, from a hero."""
        source = statuses.source_of(self._id("status", status), self._hero(hero))
        statuses.apply_to_monsters(source, resource(Monsters).rows(np.array([entity])), seconds)

    def hit(
        self,
        *entities: int,
        damage: float,
        type: DamageType = "physical",
        role: Role = "attack",
        hero: int | None = None,
    ) -> None:
        """Queues a hit from a hero on each of these monsters."""
        attacker = self._hero(hero)
        source = spells.source(None if role == "monster" else attacker, "test.hit", role, type)
        resource(CombatQueues).deferred_hits.append(
            DeferredHits(source, np.array(entities), damage)
        )

    def hurt(self, damage: float, by: int = 0, hero: int | None = None) -> None:
        """Queues a hit on a hero."""
        victim = self._hero(hero).entity
        hit = AllyHit(spells.source(None, "test.hit", "monster"), victim, damage, by)
        resource(CombatQueues).ally_hits.append(hit)

    def cast(
        self,
        skill: str,
        level: int = 1,
        at: int | None = None,
        by: int | None = None,
        hero: int | None = None,
    ) -> None:
        """Casts a skill now: a hero's at a monster, or that of the monster `by` at its target."""
        caster, skill = self._hero(hero), self._id("skill", skill)
        if by is not None:
            row = resource(Monsters).row_of[by]
            casting.begin(monster_casts.cast_by(row, skill), needs_caster=True)
            return
        x, y = party.position(caster)
        aim = self.position(at) if at else (x + 1, y)
        casting.begin(Cast(spells.spell(caster, skill, level, "skill"), caster.entity, x, y, *aim))

    def press(self, hero: int | None = None, **keys: Any) -> None:
        """Holds an input, given by the fields of `Input`, until the next `press`."""
        self._hero(hero).get(Controls).input = Input(**keys)

    def run(self, *systems: type[System]) -> None:
        """Runs these systems once, in this order, on the next tick. It leaves out those of a
        feature that this arena lacks."""
        clock = self.the(Clock)
        clock.tick += 1
        for hero in party.heroes():
            stat_sheet.refresh_conditionals(hero)
        absent = [one for one in features.BUILT_IN if one not in feature.active()]
        skipped = {system for one in absent for added in one.systems.values() for system in added}
        for system in systems:
            if system not in skipped:
                system().run(clock.tick)
        self._collect_events()

    def skip(self, seconds: float) -> None:
        """Lets time pass with no system running."""
        self.the(Clock).tick += ticks(seconds)

    def play(self, seconds: float) -> None:
        """Runs the whole schedule, until the time is up or the run stops at a choice."""
        for _ in range(ticks(seconds)):
            if self.game.choice or self.game.outcome:
                break
            self.events += self.game.step_party([view.controls.input for view in self.game.views])

    def answer(self, answer: Answer, seat: int | None = None) -> None:
        self.events += self.game.answer(answer, seat)

    @property
    def choice(self) -> Choice | None:
        return self.game.choice

    def health(self, entity: int | None = None) -> float:
        """A monster's or a tower's health, or the hero's. It is 0 for one that is gone."""
        self.game.enter()
        if entity and not esper.entity_exists(entity):
            return 0.0
        return self.of(entity or self.hero, Health).current

    def position(self, entity: int | None = None) -> tuple[float, float]:
        position = self.of(entity or self.hero, Position)
        return position.x, position.y

    def alive(self, entity: int) -> bool:
        return self.view.monsters.live_row(entity) is not None

    def has(self, entity: int, status: str) -> bool:
        status = self._id("status", status)
        if entity in self.heroes:
            return f"status.{status}" in self.of(entity, ActiveEffects).active
        monsters = self.view.monsters
        return bool(monsters.until(status)[monsters.row_of[entity]] > self.game.tick)

    def stat(self, name: Stat, hero: int | None = None) -> float:
        self._id("stat", name)
        stat_sheet.refresh_conditionals(self._hero(hero))
        return stat_values.stat(self._hero(hero), name)

    def told(self, kind: type[_T]) -> list[_T]:
        """The events of one kind so far."""
        self._collect_events()
        return [event for event in self.events if isinstance(event, kind)]

    def _hero(self, entity: int | None = None) -> Hero:
        return self.of(entity or self.hero, Hero)

    def _id(self, kind: str, name: str) -> str:
        return known_id(kind, name, getattr(self.content, kind))

    def _collect_events(self) -> None:
        queue = self.the(EventQueue)
        self.events += queue.events
        queue.events = []


def edited(content: Content, changes: dict[str, dict[str, Any]]) -> Content:
    """A copy with some fields changed, as in `{"monster.slime": {"speed": 0}}`. The names are
    checked, and the values are not."""
    kinds: dict[str, Any] = {field: getattr(content, field) for field in Content.model_fields}
    for key, fields in changes.items():
        kind, _, name = key.partition(".")
        if kind == "rules":
            table = _with(getattr(kinds[kind], name), fields)
            kinds[kind] = kinds[kind].model_copy(update={name: table})
        else:
            entry = kinds[kind][name := known_id(kind, name, kinds[kind])]
            kinds[kind] = kinds[kind] | {name: _with(entry, fields)}
    return Content.model_construct(**kinds)


def _with(entry: Model, fields: dict[str, Any]) -> Model:
    """Unlike `model_copy`, it leaves behind what the entry has cached."""
    kept = {name: getattr(entry, name) for name in type(entry).model_fields}
    changed = {known_id("field", name, kept): value for name, value in fields.items()}
    return entry.model_construct(**kept | changed)


def _plain(content: Content, heroes: list[str], keeps_mode: bool) -> Content:
    numbers = {"health": 100.0, "attack": content.rules.combat.par_attack, "defence": 0.0}
    bare = {"speed": 100.0, "modifiers": (), "triggers": (), "tags": ()}
    bare |= {"basic_attack": None, "weapons": ()}
    changes: dict[str, dict[str, Any]] = {
        **{f"hero.{hero}": numbers | bare for hero in heroes},
        "stat.crit_chance": {"base": 0.0},
    }
    if not keeps_mode:
        changes[f"mode.{content.rules.defaults.mode}"] = {"modifiers": (), "triggers": ()}
        changes |= {f"innate.{n}": {"modifiers": ()} for n, i in content.innate.items() if i.party}
    return edited(content, changes)
