"""The numbers behind the rules. Each model is one `[rules.ID]` table."""

from typing import Annotated

from pydantic import Field

from data.schema.fields import (
    Amount,
    Cosmetic,
    Count,
    Distance,
    DraftId,
    Factor,
    Fraction,
    LandmarkId,
    Model,
    Number,
    Period,
    PickupId,
    Positive,
    Rank,
    Rarity,
    Ref,
    Seconds,
    Speed,
    StatusId,
    Tag,
    WaveNumber,
)
from data.schema.siege.rules import GearRules, SiegeRules

Some = Annotated[int, Field(ge=1, le=100)]
Many = Annotated[int, Field(ge=1, le=20_000)]
Growth = Annotated[float, Field(ge=1, le=10)]
FieldX = Annotated[float, Field(ge=-320, le=320)]


class Defaults(Model):
    """What a run is when the player does not say. Ranked runs use this mode and difficulty."""

    mode: Annotated[str, Ref("mode")]
    """The mode."""
    hero: Annotated[str, Ref("hero")]
    """The hero."""
    difficulty: Annotated[str, Ref("difficulty")]
    """The difficulty."""


class HeroRules(Model):
    """The hero's ground, dash and guard."""

    start_x: FieldX
    """Where the hero starts."""
    anchor_x: FieldX
    """Where an anchored hero stands."""
    left: FieldX
    """The left edge of the hero's ground."""
    right: FieldX
    """The right edge of the lit ground."""
    top: Annotated[float, Field(ge=0, le=150)]
    """The far edge of the hero's ground. Past it they would stand behind the top of the HUD."""
    wading: Fraction
    """The share of their speed that the hero loses while pushing through a monster."""
    size: Annotated[float, Field(ge=1, le=40)]
    """The radius that blows and shots must reach."""
    dash_seconds: Period
    """How long a dash takes."""
    dash_guard: Seconds
    """How long a dash leaves the hero invulnerable."""
    parry_guard: Seconds
    """The same for a parry."""
    parry_radius: Distance
    """A parry breaks shots and throws monsters back this far around."""
    parry_knockback: Speed
    """How hard it throws them."""
    grace: Seconds
    """How long a hit, or a closing menu, leaves the hero invulnerable."""
    resume_guard: Seconds
    """The same for a run that is continued."""
    nearby: Distance
    """What conditions call near."""
    lock_radius: Distance
    """How near a monster a click must be to lock it."""
    most_blocks: Count
    """The most blocks held at once."""
    overshield: Factor
    """Shield may pass its maximum by this share of maximum health."""
    steal_rate: Fraction
    """Life steal returns at most this share of maximum health a second."""


class CombatRules(Model):
    """Damage, blows and control."""

    par_attack: Positive
    """The attack at which a skill deals its base damage."""
    par_defence: Positive
    """The defence that halves damage."""
    usual_range: Distance
    """The range of a skill that states none, and whose shape gives none."""
    echo_delay: Period
    """Seconds between a cast and its echo."""
    jostle: Speed
    """How hard each neighbour pushes a monster aside."""
    blow_windup: Period
    """The warning that a monster's blow gives, and the least that its skills do."""
    blow_rest: Seconds
    """Seconds between a blow and the next windup."""
    blow_reach: Distance
    """How far past its body a monster starts a blow."""
    blow_slack: Distance
    """How much farther the blow lands."""
    control_decay: Fraction
    """Each repeated hold on the hero or a boss lasts this share of the one before."""
    control_repeats: Some
    """After this many, holds fail."""
    control_memory: Seconds
    """Seconds free of holds after which they count afresh."""
    mend_limit: Factor
    """All the healing that one monster can get, as a share of its maximum health."""
    trigger_depth: Annotated[int, Field(ge=1, le=8)]
    """How many triggers may set each other off in a row. Kills do not count."""
    casts_per_tick: Annotated[int, Field(ge=1, le=1000)]
    """Casts past this wait a tick."""
    most_waiting: Many
    """Triggered casts past this many waiting are lost."""
    most_shots: Many
    """The most shots in flight."""
    most_fields: Annotated[int, Field(ge=1, le=500)]
    """The most fields of one side. The oldest gives way."""
    most_warnings: Annotated[int, Field(ge=1, le=2000)]
    """The most casts on their way. A further one is lost."""
    most_allies: Some
    """The most summons on the hero's side."""


class LevelRules(Model):
    """XP, and what levels open."""

    xp_totals: Annotated[tuple[Positive, ...], Field(min_length=2, max_length=100)]
    """All the XP needed for level 2, 3 and so on."""
    growth: Growth
    """After those, each step is this times the one before."""
    talents_at: Some
    """The level that opens talents."""
    ultimate_at: Some
    """The level that opens the ultimate."""
    skill_slots: Some
    """How many active skills a hero holds."""
    shards: Some
    """How many shards level a skill."""
    draft: DraftId
    """The draft that comes with a level."""


class DraftRules(Model):
    """The dealer's odds and weights."""

    upgrade: Positive
    """The weight of an upgrade, against the next two."""
    skill: Positive
    """The weight of a new skill."""
    passive: Positive
    """The weight of a new passive."""
    rarities: Annotated[dict[Rarity, Positive], Field(min_length=5)]
    """The odds of each rarity at level 1."""
    drift: Fraction
    """Each level multiplies the odds of each rarity, against the one below, by this much more."""
    late_level: Some
    """The level from which `late_drift` is added."""
    late_drift: Fraction
    """Added to the drift at the late level, and again every ten levels."""
    pity: Some
    """The most drafts in a row without an epic or better."""
    bag_low: Fraction
    """A bag is refilled when no more than this share of it is left."""
    tag_bias: Positive
    """Multiplies the weight of a card that shares a tag with one held."""
    catalyst_bias: Positive
    """Multiplies the weight of the perk that would evolve a held skill."""
    catalyst_level: Some
    """The skill's level from which that counts."""
    suggested_bias: Positive
    """Multiplies the weight of the cards of a suggested build."""
    soft_lock: Positive
    """Multiplies the weight of an amplifier of something that the hero lacks."""
    defence_bias: Positive
    """Multiplies the weight of defence before and during a boss."""
    defence_lead: Fraction
    """That counts from this share of a wave before the boss's wave: about two drafts."""
    remedy_bias: Positive
    """Multiplies the weight of remedies in a dead end."""
    dead_end_from: Some
    """The pick from which a build can be in a dead end."""
    dead_end_picks: Count
    """It is in one with fewer damage picks than this, and fewer defence picks."""
    dead_end_synergy: Amount
    """It is also in one with a synergy score under this."""
    damage_tag: Tag
    """The tag of a damage pick."""
    defence_tag: Tag
    """The tag of a defence pick."""
    remedy_tags: tuple[Tag, ...]
    """The tags of remedies."""
    broad_tags: tuple[Tag, ...]
    """Tags too common to count as a synergy."""
    tag_synergy: Fraction
    """What a shared tag adds to a card's synergy."""
    mechanic_synergy: Fraction
    """What a card that it amplifies adds."""
    core_synergy: Fraction
    """What a core piece of its build adds."""
    free_rerolls: Count
    """In each draft."""
    reroll_price: Amount
    """The first paid reroll of a run."""
    reroll_growth: Growth
    """Multiplies the price each time."""
    reroll_most: Amount
    """The highest price."""
    reroll_refund: Fraction
    """The share of the price that is given back."""
    banishes: Count
    """In each run."""


class RankRules(Model):
    """What a monster of one rank is worth."""

    xp: Amount
    """The XP that it drops."""
    gold: Amount
    """The gold that it drops."""
    scale: Annotated[float, Field(ge=0.5, le=4)] = 1
    """Multiplies its size."""
    footing: Fraction = 0
    """The share of knockback that it ignores."""
    leaves: dict[LandmarkId, Fraction] = {}
    """The chance of each landmark when it dies."""


class LootRules(Model):
    """Drops, gold and the combo."""

    ranks: Annotated[dict[Rank, RankRules], Field(min_length=5)]
    """Rewards by rank."""
    xp: PickupId
    """The pickup that carries XP."""
    coin: PickupId
    """The pickup that carries gold."""
    rare_drop: LandmarkId
    """What a kill that drops a coin may leave as well."""
    rare_drop_chance: Fraction
    """The chance of that."""
    summoned_xp: Fraction
    """The share of its XP that a summoned monster gives."""
    merge_above: Many
    """Pickups merge when there are more than this."""
    most_landmarks: Some
    """Past this many, the oldest landmark goes."""
    drift: Speed
    """How fast drops beyond the lit ground move left."""
    pull: Annotated[float, Field(ge=10, le=1000)]
    """How fast a pickup flies to the hero."""
    visit_radius: Distance
    """How near the hero must come to a landmark."""
    combo_seconds: Period
    """A combo breaks after this long without a kill."""
    combo_tiers: tuple[Many, ...]
    """The combos that the screen celebrates."""
    shop_refresh: Amount
    """The price of new wares."""
    revive_price: Amount
    """The first revive of a run."""
    revive_growth: Growth
    """Multiplies the price each time."""
    revive_offer: Period
    """How long the player has to decide."""
    revive_guard: Seconds
    """How long a revive leaves the hero invulnerable."""
    revive_radius: Distance
    """It clears normal monsters this far around."""
    spot_revives: Count
    """How many revives by a spot a run allows."""
    spot_health: Fraction
    """The share of health that such a revive gives."""
    spot_offer: Period
    """How long a spot is on offer after a wave."""
    rest_spot: StatusId
    """What a spot at a rest gives the hero."""


class WaveRules(Model):
    """The rhythm of the night."""

    seconds: Period
    """The longest that a wave without a boss lasts."""
    nearly_empty: Count
    """With this few monsters alive, the next arrival comes at once."""
    rest_every: WaveNumber
    """A rest follows every nth wave."""
    rest_seconds: Seconds
    """How long it is."""
    elite_share: Annotated[float, Field(ge=0, le=0.45)]
    """The elites' part of a wave's budget."""
    rare_share: Annotated[float, Field(ge=0, le=0.45)]
    """The rare monsters' part."""
    elite_draft: DraftId
    """The draft that ends an elite wave."""
    group_size: Some
    """The largest budget of one group."""
    surge_size: Positive
    """A surge is as large as this many arrivals."""
    variant_chance: Fraction
    """The chance that a group is a variant."""
    warning: Seconds
    """How long a spawn in view is announced for."""
    running: Growth
    """Multiplies the speed of a charging group until it nears the lit ground."""
    attack_share: Fraction
    """The share of their growth in strength that monsters also gain as attack."""
    budget_growth: Fraction
    """What each wave past the authored ones adds to the budget."""
    most_monsters: Many
    """Arrivals wait, and summons fail, while this many are alive."""


class AdaptiveRules(Model):
    """How new monsters follow the player's performance."""

    window: Some
    """Seconds over which performance is scored."""
    health_weight: Positive
    """The weight in the score of health kept."""
    kill_weight: Positive
    """The weight of kills against arrivals."""
    room_weight: Positive
    """The weight of room around the hero."""
    crowded: Many
    """With this many monsters near, the hero has no room."""
    high: Fraction
    """Above this score monsters grow."""
    low: Fraction
    """Below this score they ease."""
    most: Positive
    """The factor that they grow toward."""
    least: Positive
    """The factor that they ease toward."""
    ease: Fraction
    """The share of the way that the factor moves each second."""
    per_level: Annotated[Number, Field(ge=0, le=1)]
    """The strength that each hero level adds."""


class Rules(Model):
    scene: Annotated[str, Ref("scene"), Cosmetic()]
    """The battlefield's look."""
    defaults: Defaults
    hero: HeroRules
    combat: CombatRules
    levels: LevelRules
    draft: DraftRules
    loot: LootRules
    waves: WaveRules
    adaptive: AdaptiveRules
    siege: SiegeRules
    gear: GearRules
