"""Goals, and the achievements, quests, hints and unlocks that use them."""

from typing import Annotated, Literal

from pydantic import Field

from data.schema.fields import Cosmetic, Entry, Essential, Model, Ref, Seconds, Tags, Text

GoalEvent = Literal[
    "kill", "crit", "hurt", "dodge", "block", "heal", "dash", "status", "collect", "visit",
    "level", "card", "set", "buy", "combo", "wave_start", "wave_end", "boss", "revive", "clear",
    "death", "run_end", "day", "bank", "unlock", "achievement", "quest", "discover", "share",
    "pause", "build", "upgrade", "repair", "dismantle", "wreck", "breach", "find", "retreat",
    "equip", "reforge", "salvage", "sweep", "flask", "pour", "flare", "relight", "drinker",
    "beacon", "call", "act", "ending", "lift", "break", "blackout", "forget", "mark",
    "summon", "reload", "reaction", "star", "rescue", "restore",
]  # fmt: skip
GoalMeasure = Literal[
    "wave", "level", "seconds", "health", "gold", "spent", "kills", "difficulty", "mutators",
    "wave_hits", "dashes", "revives", "anchored", "ranked", "siege", "lantern", "gear", "loot",
    "stage", "dark", "advancing",
    "heat", "oil", "beacons", "carrying", "blackouts", "x", "depth",
]  # fmt: skip
HintPlace = Literal[
    "front", "flask", "home", "full_lantern", "low_oil", "blackout", "drinker", "beacon", "gauge",
    "call", "portable",
]  # fmt: skip
Keys = Annotated[tuple[Annotated[str, Ref()], ...], Field(max_length=64), Essential()]
_PLAYED = (
    "hero",
    "difficulty",
    "skill",
    "perk",
    "monster",
    "tower",
    "branch",
    "map",
    "stage",
    "relic",
)
Prize = Annotated[str, Ref(among=("title", "frame", "skin", "pact", *_PLAYED))]
Whole = Annotated[int, Field(ge=0, le=10**9)]
Target = Annotated[int, Field(ge=1, le=10**9)]
Multiple = Annotated[int, Field(ge=1, le=1000)]
MOST_STEPS = 8


class Goal(Model):
    """Something to count, and how much of it is needed."""

    on: GoalEvent
    """What is counted. In a Siege, `wreck` is a tower's fall, `breach` a hit on the lantern, and
    `find` a piece of gear. On a stage, `flask` is taking one up, `relight` the end of a blackout,
    `drinker` killing one, `beacon` lighting one, and `call` calling a wave. `act` is winning a
    stage's last wave, and `ending` the last act's. `break` is tagged with the breakable's name,
    `forget` is selling a card, and `mark` is raising a hero's mark, tagged `first` if it is new.
    `rescue` is freeing a resident, and `restore` buying a building's step. The amount of `star` is
    how many Siege stars are held, so count it with `way = "best"`."""
    count: Target = 1
    """How much is needed."""
    way: Literal["total", "run", "best", "different", "every"] = "total"
    """`total` adds up over all runs, and `run` within one. `best` takes the highest amount, such as
    a wave's number. `different` counts subjects. `every` needs each subject in `of`, or, on
    `achievement`, each other one of the pack that is not secret."""
    of: Keys = ()
    """Its subject is one of these, as `KIND.ID`: the monster killed, the tower built, the hero who
    clears. What the run is played with or on belongs in `having`."""
    tagged: Tags = ()
    """Its subject has one of these: a tag, rarity, rank, kind or slot, or `evolution`, `duo`,
    `relic`, `named` (a boss's legendary) or `top` (a tower's last level). A `death` has the kind
    of what dealt it, such as `monster` or `ground`."""
    having: Keys = ()
    """The run has all of these: a hero, mode, stage, map, difficulty, mutator, pact, relic or
    card, as `KIND.ID`."""
    least: dict[GoalMeasure, float] = {}
    """The run's measures are at least these. `health` and `lantern` are shares, `difficulty` is
    its `order`, `siege` is 1 in a Siege and `stage` on a stage, `dark` is 1 while the hero stands
    in a stage's dark, `gear` is the score worn, and `loot` the pieces found. `advancing` is 1
    while the hero walks toward their target. `heat` is what the run's pacts count for in marks.
    On a stage, `oil` is the lantern's share, `beacons` those that burn, `carrying` 1 with a flask
    in hand, and `blackouts` the run's so far. `x` is the hero's place, and `depth` a Siege's."""
    most: dict[GoalMeasure, float] = {}
    """And at most these."""
    off_stage: Multiple = 1
    """Multiplies what is counted in a run with no stage, such as a Siege, which has no horde."""


class Reward(Model):
    """What is paid."""

    gems: Whole = 0
    """Gems."""
    gold: Whole = 0
    """Banked gold."""
    unlocks: Annotated[tuple[Prize, ...], Field(max_length=16)] = ()
    """Entries that it opens, as `KIND.ID`."""


class BehindStep(Model):
    """Something that may wait for a step of a building in the Hold."""

    building: Annotated[str | None, Ref("building"), Cosmetic()] = None
    """It waits until this building is restored as far as `step`."""
    step: Annotated[int, Field(ge=1, le=MOST_STEPS)] = 1
    """The step of `building` that it waits for, counted from 1."""


class Unlock(BehindStep):
    """Keeps an entry locked until it is bought, its goal is met, or a reward unlocks it. With a
    `building` and no price or goal, the step unlocks it. With both it needs both, and its goal
    counts from the start."""

    building: Annotated[str | None, Ref("building"), Essential()] = None
    """It waits until this building is restored as far as `step`."""
    gold: Target | None = None
    """Its price in banked gold."""
    gems: Target | None = None
    """Its price in gems."""
    goal: Goal | None = None
    """It opens when this is met."""


Lock = Annotated[Unlock | None, Cosmetic()]
"""An entry's `unlock` key. With none, the entry is unlocked from the start."""


class AchievementDef(BehindStep, Entry):
    """A goal that is met once. With a `building`, nothing counts until that step is restored."""

    goal: Goal
    """What it takes."""
    reward: Reward = Reward()
    """What it pays, beside the gems of every achievement."""
    secret: bool = False
    """It is listed nowhere until it is met."""
    rumour: Text = ""
    """A hint at a secret, which is listed in its place."""


class QuestDef(Entry):
    """A small goal. A few are active at a time, and a finished one is replaced at once."""

    goal: Goal
    """What it takes."""
    reward: Reward
    """What it pays."""
    dealt: bool = True
    """If false, it comes only with an event."""
    after: Annotated[str | None, Ref("achievement"), Essential()] = None
    """It is dealt only to a player who has this, and never while its goal needs what is locked."""


class HintDef(Entry):
    """A tutorial line shown during play, once a run, until the tutorial is over."""

    goal: Goal
    """It is shown when the run meets this."""
    until: GoalEvent | None = None
    """It is hidden early when this happens."""
    seconds: Seconds = 6
    """How long it stays."""
    control: Literal["move", "dash", "ultimate", "lock"] | None = None
    """The control whose key is shown beside it."""
    siege: bool = False
    """It belongs to the Siege tutorial, which ends separately from the other."""
    at: HintPlace | None = None
    """Makes it a lesson, which points at this on a stage whenever it is there: `home` is the
    lantern while a flask is carried, `portable` one that could be lifted, and `call` the prompt to
    call a wave. A lesson is shown for up to `seconds` in each run, until the player has done its
    `until`; with none, until it has been shown in full. Of several, the first defined is shown."""
