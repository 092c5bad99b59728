"""A feature is a part of the game that plugs into the rest: its systems, columns, pack words and
saved state, and the hooks by which it changes what other features do."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Literal, NamedTuple

from components.acts import ActRoad
from components.areas import Area, Line
from components.checkpoint import Checkpoint, HeroCheckpoint
from components.choices import Answer, Choice
from components.combat import ActionContext, AllyHit, Cast, EffectInstance
from components.config import RunConfig
from components.ecs.column import Column
from components.ecs.table import Floats, Ints, Mask
from components.ecs.world import resource
from components.hero import Hero
from components.waves import SpawnGroup
from data.content import Content
from data.schema.fields import Rank
from data.schema.shapes import Origin
from data.schema.waves import WaveDef
from systems.system import System

Phase = Literal[
    "spawn", "heroes", "monsters", "casts", "motion", "damage", "triggers", "rewards", "waves",
    "choices", "cleanup",
]  # fmt: skip


@dataclass
class Words:
    """What the words of packs do. A word whose feature does not run does nothing."""

    actions: dict[type, Callable[[Any, ActionContext], None]] = field(default_factory=dict)
    """By the action's class in the schema."""
    uses: dict[str, Callable[[float, ActionContext], None]] = field(default_factory=dict)
    """`{ use = WORD, amount = N }`, which needs no change to the schema."""
    gains: dict[str, Callable[[float, ActionContext], None]] = field(default_factory=dict)
    """`{ gain = WORD, amount = N }`."""
    hastens: dict[str, Callable[[Hero, int], None]] = field(default_factory=dict)
    """`{ hasten = WORD }`, given in ticks."""
    measures: dict[str, Callable[[Hero], float]] = field(default_factory=dict)
    """`per = WORD` and `of = WORD`."""
    conditions: dict[str, Callable[[Hero, Any], bool]] = field(default_factory=dict)
    """`when = { WORD = VALUE }`, about the hero."""
    shapes: dict[str, Callable[[Cast, Any], None]] = field(default_factory=dict)
    """`shape = { kind = WORD }`."""

    def update(self, other: "Words") -> None:
        for one in fields(self):
            getattr(self, one.name).update(getattr(other, one.name))


class ChoiceRules(NamedTuple):
    allows: Callable[[Hero, Any, Answer], bool]
    apply: Callable[[Hero, Any, Answer], Choice | None]
    """Returns the choice as it then stands, or None once it is closed."""


class Feature:
    """Subclass it, and override what the feature needs. It keeps no state of its own: that goes in
    resources, components and columns."""

    systems: ClassVar[Mapping[Phase, Sequence[type[System]]]] = {}
    """Each runs at the end of its phase."""
    columns: ClassVar[Sequence[Column[Any]]] = ()
    words: ClassVar[Words] = Words()
    choices: ClassVar[Mapping[type, ChoiceRules]] = {}
    hashed: ClassVar[Mapping[type, str]] = {}
    """For the state hash: the fields of each resource and component that decide play."""

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        return True

    def complete_config(self, content: Content, config: RunConfig) -> RunConfig:
        """Checks and fills in its part of a config, whether it runs or not."""
        return config

    def set_up(self) -> None:
        """Adds its resources and entities. The heroes are there, with no cards yet."""

    # Saved state

    def save(self) -> dict[str, Any]:
        """Returns fields for the checkpoint. Keys that it does not declare go in its `extras`."""
        return {}

    def save_hero(self, hero: Hero) -> dict[str, Any]:
        return {}

    def resume(self, saved: Checkpoint) -> None:
        """Leaves out whatever the packs no longer have."""

    def resume_hero(self, hero: Hero, saved: HeroCheckpoint) -> None:
        pass

    def report(self) -> dict[str, Any]:
        """Returns fields for the run's result."""
        return {}

    # Hooks into heroes and drafts

    def effects(self, hero: Hero) -> Iterable[EffectInstance]:
        """Returns entries that count on the hero's stat sheet."""
        return ()

    def tags(self, hero: Hero) -> Iterable[str]:
        """Returns tags that the hero counts as having, for cards that require them."""
        return ()

    def delays_drafts(self) -> bool:
        return False

    # Hooks into waves

    def delay_wave(self) -> bool:
        """Called when a wave is due. It does not start on a tick when this returns True."""
        return False

    def on_pause(self, before_wave: int) -> None:
        """Called as a pause between waves begins, before its checkpoint is taken."""

    def on_wave_start(self, wave: WaveDef) -> None:
        pass

    def on_wave_end(self, wave: WaveDef, rest: bool) -> None:
        pass

    def leave_stage(self) -> None:
        """Called as the party takes a road. It removes what belongs to the stage."""

    def enter_stage(self) -> None:
        """Called once the next stage is the run's `StageDef`."""

    def roads_on(self) -> tuple[ActRoad, ...]:
        """Returns the ways on from the act that has just been won."""
        return ()

    def monster_mix(self, number: int) -> dict[str, float]:
        """Returns weights of more normal monsters for a wave."""
        return {}

    def admits(self, monster: str) -> bool:
        """Whether it lets in a monster that is kept to some stage."""
        return False

    def own_roster(self, rank: Rank) -> dict[str, float]:
        """Returns weights that replace those of a rank's usual monsters."""
        return {}

    def own_boss(self, turn: int) -> str | None:
        """Returns the boss that comes after this many others, in place of the seed's pick."""
        return None

    def place_arrivals(self, plan: list[list[SpawnGroup]], number: int) -> list[list[SpawnGroup]]:
        return plan

    def beyond_floor(self) -> int:
        """Returns how many of the living monsters do not count toward a wave's floor."""
        return 0

    # Hooks into loot

    def drop_headings(self, rows: Ints) -> tuple[Floats, Floats] | None:
        """Returns the way that each of these pickups drifts, in place of straight to the left."""
        return None

    def clear_of_obstacles(self, x: float, y: float) -> tuple[float, float]:
        """Returns the nearest place where a prize is not drawn over an obstacle."""
        return x, y

    # Hooks into monsters and combat

    def monster_strength(self, strength: float) -> float:
        return strength

    def on_spawn(self, group: SpawnGroup, rows: slice) -> None:
        pass

    def steer(self, dx: Floats, dy: Floats) -> Mask | None:
        """May change each monster's heading in place, and its target. If it does, it returns who
        must close in rather than keep their distance, and no other feature steers."""
        return None

    def detour(self, dx: Floats, dy: Floats) -> None:
        """May turn those headings again, round what is in the way."""

    def way_round(self, x: float, y: float, dx: float, dy: float) -> tuple[float, float]:
        """Returns one walker's offset to its goal, turned round what is in the way."""
        return dx, dy

    def ways_round(
        self, x: Floats, y: Floats, goal_x: float, goal_y: float
    ) -> tuple[Ints, Floats, Floats] | None:
        """Returns which points cannot go straight to a goal, and a unit heading for each."""
        return None

    def cut_short(self, cast: Cast, line: Line) -> Line:
        """Returns a beam's or a charge's line, ended at what is in its way."""
        return line

    def origins(self, origin: Origin, cast: Cast) -> list[tuple[float, float]]:
        """Returns the places that a skill's `origin` names."""
        return []

    def out_of_obstacles(self, x: Floats, y: Floats) -> Floats | None:
        """Returns the way out of the obstacle that each point touches, as a row of x and one of
        y. It is zero for a point that touches none."""
        return None

    def spare_target(self, hero: Hero, reach: float) -> tuple[float, float] | None:
        """Returns where a basic attack is aimed while no monster is in its reach."""
        return None

    def on_area_hit(self, hero: Hero, area: Area) -> None:
        """Called for each blast, sweep or beam from the heroes' side."""

    def light_fuses(self, area: Area) -> None:
        """Called for each area of a skill that `lights_fuses`, from either side."""

    def monster_pace(self) -> Floats | float:
        """Returns what each monster's speed is multiplied by."""
        return 1.0

    def limit_hit(self, hit: AllyHit) -> AllyHit:
        """May soften a hit on a hero, before their stats do."""
        return hit

    def limit_gain(self, hero: Hero, word: str, amount: float) -> float:
        """Returns how much of a trigger's `health`, `shield`, `blocks` or `casts` the hero gets."""
        return amount

    def on_hero_hit(self, hero: Hero, hit: AllyHit) -> None:
        """Called for each hit that a hero has not avoided."""

    def absorb(self, hero: Hero, hit: AllyHit, damage: float) -> float:
        """Returns how much it takes on itself of the damage that would reach a hero's health."""
        return 0.0

    def on_earn(self, gold: float) -> None:
        """Called when the party earns gold."""

    def on_fire(self, cast: Cast, rows: slice) -> None:
        """Called with the rows of a projectile's new shots."""

    def on_shots_hit(self, shots: Ints, monsters: Ints) -> None:
        """Called with the rows of shots and of what they hit, once spent ones are marked dead."""

    def damage_structure(self, hit: AllyHit) -> None:
        pass


@dataclass
class ActiveFeatures:
    features: list[Feature] = field(default_factory=list)


def active() -> list[Feature]:
    """Returns the features of the current run."""
    return resource(ActiveFeatures).features


def way_round(x: float, y: float, dx: float, dy: float) -> tuple[float, float]:
    """Returns a walker's offset to its goal, as every feature has turned it."""
    for one in active():
        dx, dy = one.way_round(x, y, dx, dy)
    return dx, dy
