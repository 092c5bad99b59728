"""The `[progress.ID]` tables: currencies, adverts, the armoury and demo runs."""

from typing import Annotated, Literal

from pydantic import Field

from data.schema.fields import CardKey, Entry, Fraction, Model, Rarity, Ref, Seconds, WaveNumber
from data.schema.presentation.ending import EndingDef
from data.schema.presentation.yard import YardDef
from data.schema.progress.goals import Goal, Prize, Reward, Target, Whole

LossCause = Literal["oil", "attack", "dark", "crowd"]


class TipDef(Entry):
    """A gameplay tip, shown in place of a rewarded advert (a spot)."""

    after_loss: LossCause | None = None
    """The results also show it after a loss on a stage: with little `oil`; mostly to a monster
    with an `attack` of its own; or else to the crowd, in the `dark` or in the light (`crowd`)."""


class BankRules(Model):
    """Banked gold."""

    share: Fraction
    """The share of a run's last gold that is banked."""
    per_wave: Whole
    """Banked for each wave held."""

    def gold_for(self, gold_left: float, waves_held: int) -> int:
        return int(gold_left * self.share) + waves_held * self.per_wave


class GemRules(Model):
    """Where gems come from, and go."""

    achievement: Whole
    """Paid for each achievement."""
    first_launch: Whole
    """Paid for the first launch of a UTC day."""
    spot: Whole
    """Paid for each rewarded advert watched."""
    shared_record: Whole
    """Paid for sharing a new record."""
    chest: Whole
    """In the chest that a clear earns."""
    chest_seconds: Whole
    """While adverts are on, the chest opens by itself after this long."""
    duplicate: Whole
    """Paid in place of a skin, title or frame that is owned already."""
    revive: Whole
    """What a revive costs."""


class AdRules(Model):
    """How often rewarded adverts (spots) are offered."""

    seconds: Seconds
    """How long a tip is shown in place of an advert."""
    apart: Whole
    """The fewest seconds between two."""
    a_day: Whole
    """The most in a UTC day."""
    in_a_row: Whole
    """The most in a row. A row ends with a refusal, or with time."""
    row_ends: Whole
    """The seconds without an advert that end a row."""
    after_refusal: Whole
    """Seconds without an offer after a refusal."""
    unprompted: bool
    """A skippable advert is shown between runs, without an offer."""
    unprompted_every: Target
    """The seconds between those."""


class MarkRules(Model):
    """Marks: the best heat at which each hero has won each stage."""

    first: Reward = Reward()
    """Paid for a hero's first win on a stage."""
    gold: Whole = 0
    """Banked gold for each level of heat above the mark."""
    gems: Whole = 0
    """Gems for each such level."""
    least_difficulty: Annotated[int, Field(ge=0, le=1000)] = 0
    """Heat counts only on a difficulty of this `order` or more, and never with the assist."""


class WelcomeRules(Model):
    """The tutorials, the assist and the number of quests."""

    lessons: Goal
    """Hints are shown until this is met."""
    gift: Reward
    """Paid when it is."""
    siege_lessons: Goal
    """The hints of a Siege are shown until this is met."""
    siege_gift: Reward
    """Paid when it is."""
    losses: Target
    """The assist is offered after this many losses in a row."""
    quests: Annotated[int, Field(ge=0, le=10)]
    """How many quests are active at once."""


class TitleRules(Model):
    """How many runs are played before each thing arrives on the title screen. Until then it is
    under More, or in the Hold."""

    profile: Whole = 0
    """The player's portrait, gold and gems."""
    siege: Whole = 0
    """The Siege."""
    daily: Whole = 0
    """The Daily."""
    events: Whole = 0
    """The event that is on."""


class SharingRules(Model):
    """What sharing a card pays, beside gems for a record."""

    draw: tuple[Prize, ...]
    """Sharing a legendary pick draws one of these that is not owned yet."""
    hero: tuple[Prize, ...]
    """Sharing a new hero gives the first of these that is not owned yet."""


class TournamentPrizes(Model):
    """What a server's tournaments may give."""

    prizes: tuple[Prize, ...] = ()
    """Their locks say that they are won in a tournament."""


class ArmouryRules(Model):
    """Gear between runs. Sums are in banked gold."""

    room: Annotated[int, Field(ge=3, le=1000)]
    """How many pieces it holds. Past this the weakest are salvaged, and the player is told."""
    salvage: dict[Rarity, Whole]
    """What a piece of each rarity is salvaged for."""
    reforge: dict[Rarity, Whole]
    """What its first reforging costs."""
    reforge_rise: Annotated[float, Field(ge=0, le=10)]
    """Each reforging adds this share of that to the price of the next."""
    temper: Whole = 0
    """What it costs to raise a named legendary by one item level."""
    outfits: Annotated[int, Field(ge=1, le=5)] = 5
    """How many outfits can be saved."""
    legendary_after: Target | None = None
    """Once this many pieces have been kept with no legendary among them, the next boss drops
    one."""


class SweepRules(Model):
    """Sweeps, which collect a cleared map's loot without playing it, and their stamina."""

    stamina: Target
    """The most that can be held."""
    seconds: Target
    """One point returns in this long."""
    price: Target
    """What a sweep costs."""


class DemoRunDef(Model):
    """A short demo run with a fixed build, which earns nothing."""

    heroes: tuple[Annotated[str, Ref("hero")], ...] = ()
    """Only for the prologue: the first of these plays it, or else the default hero."""
    seconds: Annotated[int, Field(ge=1, le=3600)]
    """It ends after this long."""
    wave: WaveNumber
    """The wave that it starts at."""
    level: Annotated[int, Field(ge=1, le=1000)]
    """The hero's level."""
    skill_level: Annotated[int, Field(ge=1, le=20)]
    """The level of the hero's own skills."""
    cards: Annotated[tuple[CardKey, ...], Field(max_length=64)] = ()
    """More cards, each at its last level."""
    seed: Whole = 0
    """Its seed."""


class PrologueDef(DemoRunDef):
    """The prologue: the demo run at the first launch."""

    crowd: Annotated[int, Field(ge=0, le=2000)] = 0
    """How many basic monsters are on the field at the start."""
    shield: Annotated[float, Field(ge=0, le=1e6)] = 0
    """The energy shield that the hero starts with."""
    flask_beyond: Annotated[float, Field(ge=0, le=300)] = 40
    """On a stage the lantern starts full, and a flask lies this far past its light."""
    thief: Annotated[str, Ref("monster")] | None = None
    """Who drinks the lantern dry at its end. By default, the strongest monster."""


class ProgressRules(Model):
    bank: BankRules
    gems: GemRules
    spots: AdRules
    marks: MarkRules = MarkRules()
    welcome: WelcomeRules
    sharing: SharingRules
    tournaments: TournamentPrizes = TournamentPrizes()
    armoury: ArmouryRules
    sweeps: SweepRules
    prologue: PrologueDef
    ending: EndingDef | None = None
    yard: YardDef | None = None
    title: TitleRules = TitleRules()
    trial: DemoRunDef
