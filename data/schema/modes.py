"""Game modes, difficulties, mutators, and the effects that every hero has."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from data.schema.acts import ActDef
from data.schema.effects import Effect
from data.schema.fields import (
    Depth,
    Essential,
    Model,
    Order,
    Ref,
    Tag,
    WaveId,
    WaveNumber,
)
from data.schema.progress.goals import Lock
from data.schema.waves import SpawnStreamDef


class WeeklyDef(Model):
    """What everyone is lent in a weekly Siege."""

    of: Annotated[str, Ref("mode"), Essential()]
    """The Siege whose screen leads to it."""
    depth: Depth = 0
    """The depth that it is played at."""
    item_level: Depth = 0
    """That of the named legendary in each slot."""


class ModeDef(Effect):
    """A game mode. Its modifiers and triggers apply throughout every run of it."""

    order: Order = 100
    """Its place in the menu."""
    spawning: Literal["waves", "continuous", "hybrid"] = "waves"
    """`continuous` has only the stream, with each minute's mix, elites and boss from the waves;
    `hybrid` has both."""
    waves: Annotated[tuple[WaveId, ...], Field(min_length=1, max_length=200)]
    """The authored waves. Later ones are generated from the last, without end."""
    cycle: Annotated[int, Field(ge=1, le=200)] = 10
    """The bosses and elite waves of this many of the last waves repeat."""
    stream: SpawnStreamDef = SpawnStreamDef()
    """The stream of `continuous` and `hybrid` spawning."""
    curve: Literal["linear", "exponential", "stepped"] = "linear"
    """How monsters grow from wave to wave. `stepped` is `linear` in jumps of `step` waves."""
    growth: Annotated[float, Field(ge=0, le=10)] = 0.2
    """The strength that each wave adds."""
    step: WaveNumber = 3
    """The waves between jumps of a `stepped` curve."""
    late_growth: Annotated[float, Field(ge=0, le=10)] = 0.15
    """Each wave past the authored ones multiplies strength by 1 + this as well."""
    clear_wave: WaveNumber | None = None
    """Ending this wave wins the run."""
    push_on: bool = False
    """After a clear, the player may go on."""
    acts: Annotated[tuple[ActDef, ...], Field(max_length=8)] = ()
    """On a stage, going on leads through these. The last one's end is the game's ending, and its
    waves then repeat."""
    level_cap: Annotated[int, Field(ge=1, le=1000)] | None = None
    """The hero's highest level."""
    stage: Annotated[str, Ref("stage")] | None = None
    """The stage that it is played on, unless the player picks another. With none, there is no oil
    and no horde, and the heroes keep to `[rules.hero]`'s ground."""
    draft_tag: Tag | None = None
    """Every hand but one of curses has a card with this tag, while any can be dealt."""
    siege: bool = False
    """It is fought on a map, with a lantern to guard, and a pause to build before each wave.
    Every hero then has the mode's `tags`, which cards may require."""
    versus: bool = False
    """It is played against rivals, who send each other monsters. Only a room starts it."""
    daily_mutators: Annotated[int, Field(ge=0, le=10)] | None = None
    """Makes it a Daily: the seed is the UTC date, and picks the hero and this many mutators."""
    weekly: Annotated[WeeklyDef | None, Essential()] = None
    """Makes a Siege weekly: the seed is the date of the week's Monday, and picks the map, the hero
    and the gear. Nothing drops."""

    @property
    def period(self) -> Literal["day", "week"] | None:
        """How long everyone plays the same run, if the date gives its seed."""
        if self.weekly and self.siege:
            return "week"
        return None if self.daily_mutators is None else "day"

    @model_validator(mode="before")
    @classmethod
    def _siege_has_no_stage(cls, fields: Any) -> Any:
        """It would inherit one by extending Survival."""
        is_siege = isinstance(fields, dict) and fields.get("siege") is True
        return fields | {"stage": None} if is_siege else fields


class DifficultyDef(Effect):
    """Modifiers over a whole run, usually of `monster_health` and `monster_attack`."""

    order: Order = 100
    """Its place in the menu."""
    unlock: Lock = None
    """Keeps it locked until it is earned."""
    gear_luck: Annotated[float, Field(ge=0.1, le=10)] = 1
    """In a Siege, each rarity of gear is this much likelier against the one below."""
    item_levels: Annotated[int, Field(ge=-100, le=100)] = 0
    """In a Siege, this is added to the depth to give the item level of what drops."""


class MutatorDef(Effect):
    """An optional rule change for one run, chosen by the player or by the Daily."""

    siege: bool = False
    """It is offered only for a Siege."""
    level_cap: Annotated[int, Field(ge=1, le=1000)] | None = None
    """The hero's highest level."""


class InnateDef(Effect):
    """Effects that every hero has in every run: reactions, combo bonuses and surprises."""

    assist: bool = False
    """It counts only in a run for which the player has accepted the assist."""
    anchored: bool = False
    """It counts only in the anchored stance."""
    off_stage: bool = False
    """It counts only in a run that has no stage."""
    party: bool = False
    """It counts only in a party, at a level of 1 for each hero after the first."""
    honours: bool = False
    """It applies only in a Siege, once for each of the `marks` reached on a board of kills."""
