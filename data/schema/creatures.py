"""Heroes, monsters, and the statuses that they carry."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from data.schema.actions import Actions
from data.schema.bot_hints import BotHints
from data.schema.conditions import Condition
from data.schema.effects import Effect, Modifier, Trigger
from data.schema.fields import (
    Amount,
    Circumstance,
    Colour,
    Cosmetic,
    CounterId,
    DamageType,
    Distance,
    Entry,
    Factor,
    Fraction,
    Model,
    MonsterId,
    Order,
    Period,
    PickupId,
    Picture,
    Positive,
    Rank,
    Ref,
    Seconds,
    Separable,
    SkillId,
    Speed,
    StatusId,
    Tag,
    Tags,
    Text,
    WaveNumber,
)
from data.schema.presentation.look import MOST_LAYERS, LookLayer
from data.schema.progress.goals import Lock
from data.schema.stats import Stat

Skills = Annotated[tuple[SkillId, ...], Field(max_length=16)]
Stacks = Annotated[int, Field(ge=1, le=100)]


class DashDef(Model):
    """A dash other than the usual one. Its distance and cooldown are stats."""

    skill: SkillId | None = None
    """Cast as it starts, aimed along it."""
    seconds: Annotated[float, Field(ge=0.02, le=3)] | None = None
    """How long it takes."""
    guard: Annotated[float, Field(ge=0, le=3)] | None = None
    """How long it leaves the hero invulnerable."""


class HeroDef(Effect):
    """A playable character. Its modifiers and triggers are its passive abilities."""

    sprite: Picture = None
    """About 18 × 20, facing right."""
    health: Positive
    """Maximum health."""
    attack: Amount
    """Skills deal their base damage × attack ÷ 30."""
    defence: Amount
    """Damage taken is × 100 ÷ (100 + defence)."""
    speed: Speed
    """Units a second."""
    skills: Skills = ()
    """The skills held from the start."""
    weapons: Annotated[tuple[SkillId, ...], Field(max_length=4)] = ()
    """The basic attacks to choose from, the usual one first. One fires at the hero's attack speed,
    and takes no slot. Give it an `unlock` to have it earned."""
    basic_attack: SkillId | None = None
    """A single basic attack, in place of any `weapons`."""
    ultimate: SkillId | None = None
    """The skill that the player casts with a key, from the level in `[rules.levels]`."""
    dash: DashDef | None = None
    """The hero's own dash."""
    skills_when: Condition = Condition()
    """The hero's skills fire only while this holds. Their weapon and ultimate do not wait."""
    counters: Annotated[tuple[CounterId, ...], Field(max_length=8)] = ()
    """The hero's own counters, whose gauges are there from the start."""
    only_tags: Tags = ()
    """The hero is dealt only new cards that have one of these tags."""
    never_tags: Tags = ()
    """The hero is never dealt a new card that has one of these tags."""
    never_stats: Annotated[tuple[Stat, ...], Field(max_length=16)] = ()
    """Nor a card or a relic with a modifier of one of these stats."""
    drawbacks: Annotated[tuple[StatusId, ...], Field(max_length=32)] = ()
    """Each place in a hand gets one of these statuses, which comes with the card picked there.
    Curses bring none. As a measure, `drawbacks` counts the stacks that the hero holds."""
    drawback_stacks: Annotated[tuple[Stacks, ...], Field(min_length=5, max_length=5)] = (1,) * 5
    """The stacks for a card of each rarity, from common to legendary."""
    notes: Annotated[dict[Circumstance, Text], Cosmetic()] = {}
    """How the rule in its description works in a Siege, anchored, and in a party."""
    bot: BotHints = BotHints()
    """How the bots play it."""
    order: Order = 100
    """Its place on the hero screen, lowest first. It is not inherited."""
    unlock: Lock = None
    """Keeps it locked until it is earned."""

    @property
    def attacks(self) -> tuple[str, ...]:
        """The basic attacks that it may start a run with."""
        return (self.basic_attack,) if self.basic_attack else self.weapons

    def refuses(self, offer: Effect) -> bool:
        """Whether its `never_tags` or `never_stats` rule out this card or relic."""
        by_stat = any(modifier.stat in self.never_stats for modifier in offer.modifiers)
        return by_stat or any(tag in self.never_tags for tag in offer.tags)


class SpawnDef(Model):
    """Adds a monster to the waves, with no need to patch them."""

    from_wave: WaveNumber = 1
    """The first wave that it comes in. A normal monster is the first to arrive in it."""
    to_wave: WaveNumber | None = None
    """The last wave that it comes in."""
    weight: Annotated[float, Field(ge=0.001, le=1000)] = 1
    """How often it spawns, relative to the others of its rank."""
    one_of: Tag | None = None
    """Of the monsters that share this word, the seed picks one for the authored waves."""
    stages: Annotated[tuple[Annotated[str, Ref("stage")], ...], Field(max_length=64)] = ()
    """It comes only on these stages and those that list it, and so never in a Siege. With none, it
    joins them all."""
    off_stage: bool = False
    """With `stages`: it still comes in a run that has no stage, such as a Siege."""


class PhaseDef(Model):
    """A phase of a monster's fight, with skills of its own."""

    below: Fraction = 1
    """It starts when health falls to this share."""
    skills: Skills
    """The skills used in turn."""
    windup: Annotated[float, Field(ge=0, le=10)] = 0
    """The shortest windup of those skills, in seconds."""
    haste: Annotated[float, Field(ge=0.1, le=10)] = 1
    """Cooldowns are divided by this."""
    title: Text = ""
    """Shown as it starts, to say what has changed."""
    do: Annotated[Actions, Separable()] = ()
    """What a boss does as it starts, such as casting a skill or spilling oil."""
    pace: Factor = 1
    """Multiplies a boss's speed, on a stage."""
    drinks: Fraction = 0
    """On a stage a boss goes to the lantern, and drinks this much oil a second."""
    guarded: Fraction = 0
    """The share of damage that a boss ignores while any of its summons lives."""
    shrouded: Fraction = 0
    """On a stage, the share that it ignores outside the lantern's light and the beacons'."""


class BurrowsDef(Model):
    """It travels underground by turns, where only a skill that `unearths` hits it. It comes up to
    attack."""

    under: Period
    """Seconds underground."""
    above: Period
    """Seconds above ground between dives."""


class MonsterDef(Entry):
    """An enemy, or a summon. Elites, rares and bosses can appear even with no `spawn`."""

    sprite: Picture = None
    """12 to 20 pixels, facing left; a boss is about 44. A summon of the hero's faces right."""
    rank: Rank = "normal"
    """Sets its rewards, and when it comes."""
    health: Positive
    """Maximum health in the first wave."""
    attack: Amount = 10
    """Its melee damage. Its skills deal their base damage × attack ÷ 30."""
    defence: Amount = 0
    """Damage taken is × 100 ÷ (100 + defence)."""
    speed: Speed = 30
    """Units a second."""
    size: Annotated[float, Field(ge=2, le=40)] = 6
    """The radius of its body, before its rank's scale."""
    cost: Annotated[float, Field(ge=0.1, le=1000)] = 1
    """What a normal monster takes from a wave's budget."""
    spawn: SpawnDef | None = None
    """When it comes."""
    skills: Skills = ()
    """The skills that it uses in turn."""
    phases: Annotated[tuple[PhaseDef, ...], Field(max_length=8)] = ()
    """Replace `skills` as its health falls."""
    music: Annotated[Annotated[str, Ref("music")] | None, Cosmetic()] = None
    """A boss's own piece, which plays in place of any other while it lives."""
    on_death: SkillId | None = None
    """Cast where it dies. A hero's summon casts it too, if it is killed."""
    keeps_away: Distance = 0
    """It halts this far from the hero, but only on ground that the hero can reach."""
    weave: Speed = 0
    """How fast it swings from side to side."""
    flies: bool = False
    """It is drawn above the crowd, passes obstacles and keeps to no lane. `grounded` skills and
    hazards miss it."""
    seeks: Literal["hero", "lantern", "towers"] = "hero"
    """In a Siege, what it leaves its lane for: a hero who comes near, nothing, or a tower."""
    siege_description: Text = ""
    """Shown in a Siege instead of a `description` that speaks of the light, which a Siege lacks."""
    bombards_after: Period | None = None
    """In a Siege it halts where it enters the field, and no tower aims at it. This many seconds
    later it starts to use its skills, on the lantern."""
    triggers: Annotated[tuple[Trigger, ...], Field(max_length=8)] = ()
    """What it does when things happen to it. Each monster counts its own cooldowns and limits."""
    chaff: bool = False
    """It dies in one hit in every wave. Shots pass through it, and aim prefers other monsters."""
    drinks: Fraction = 0
    """On a stage it passes the heroes by, and drinks this much of the lantern's oil a second."""
    drags: Speed = 0
    """While it `drinks` from a lantern that has been set down, it drags it away from the heroes at
    this speed."""
    lit_status: Annotated[str, Ref("status")] | None = None
    """On a stage, it has this status while the lantern or a beacon lights it."""
    dark_status: Annotated[str, Ref("status")] | None = None
    """And this one while neither does. A hero's glow changes nothing."""
    beacon: bool = False
    """As a hero's summon, it casts what that hero casts `at = "beacons"`."""
    stops_shots: bool = False
    """No shot pierces it."""
    resist: dict[DamageType, Annotated[float, Field(ge=-10, le=0.9)]] = {}
    """The share of each type of damage that it ignores. A negative share is a weakness."""
    ward: Annotated[Fraction, Field(le=0.95)] = 0
    """The share of all damage but physical that it ignores. No status takes hold of it, until one
    that `breaks_wards` has."""
    regrows: Fraction = 0
    """The share of its health that it regains each second, up to `mend_limit` in all."""
    burrows: BurrowsDef | None = None
    """It travels underground."""
    flees_after: Period | None = None
    """It never attacks, and runs off after this many seconds."""
    unlock: Lock = None
    """Keeps it out of the waves until it is earned."""

    @property
    def is_boss(self) -> bool:
        return self.rank in ("boss", "elite_boss")


class VariantDef(Entry):
    """A modification of a whole group of normal monsters."""

    weight: Positive = 1
    """How often it comes, relative to the other variants."""
    modifiers: tuple[Modifier, ...] = ()
    """Changes to `max_health`, `attack`, `defence` and `move_speed`."""
    copies: Annotated[int, Field(ge=1, le=10)] = 1
    """This many come in place of each one."""
    xp: Factor = 1
    """Multiplies the XP of each."""
    gold: Factor = 1
    """Multiplies the chance of each to drop its coin."""
    shield: Fraction | None = None
    """Its health becomes a shield of this share of it, which blocks statuses and healing."""
    on_death: SkillId | None = None
    """Cast where each dies."""
    carries: PickupId | None = None
    """Dropped by the group's leader."""
    colour: Colour = "w"
    """The palette character of its tint."""


class StatusDef(Effect):
    """A timed effect. On a monster, only modifiers of `move_speed`, `attack`, `defence` and
    `damage_taken` count; on the hero, all modifiers and triggers do."""

    seconds: Seconds = 3
    """How long it lasts, unless whatever applies it says otherwise."""
    damage: Amount = 0
    """Base damage each second."""
    type: DamageType = "physical"
    """The type of that damage."""
    max_stacks: Annotated[int, Field(ge=1, le=1000)] = 1
    """On the hero, modifiers count once for each stack."""
    holds: bool = False
    """It stops its bearer from moving or attacking. Repeats are shorter on the hero and bosses."""
    diverts: bool = False
    """A monster goes for the nearest summon instead of the hero."""
    stops_healing: bool = False
    """A monster that has it neither regrows nor is healed."""
    breaks_wards: bool = False
    """A monster that has it has no `ward`."""
    reveals: bool = False
    """A monster that has it is lit, even in the dark."""
    colour: Colour | None = None
    """The palette character that tints its bearer."""
    announced: Annotated[bool, Cosmetic()] = False
    """Its name is shown across the screen when the hero gains it."""
    hidden: Annotated[bool, Cosmetic()] = False
    """The HUD shows no icon for it."""
    layers: Annotated[tuple[LookLayer, ...], Field(max_length=MOST_LAYERS), Cosmetic()] = ()
    """They repeat around a hero for as long as they have it, whatever their `on`."""
    sprite: Picture = None
    """A hero who has it looks like this."""
    emblem: Picture = None
    """A small sprite that circles a hero who has it."""
    basic_attack: SkillId | None = None
    """Replaces the hero's basic attack while it lasts."""
    skills: Skills | None = None
    """Replace all of the hero's skills while it lasts. `[]` leaves none."""
    ultimate: SkillId | None = None
    """Replaces the hero's ultimate while it lasts."""
    dash: DashDef | None = None
    """Replaces the hero's dash while it lasts."""

    @cached_property
    def swaps(self) -> bool:
        """Whether it replaces anything. Of several such statuses, the latest gained counts."""
        return any(
            x is not None for x in (self.basic_attack, self.skills, self.ultimate, self.dash)
        )


Mix = dict[MonsterId, Positive]
