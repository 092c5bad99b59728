"""Towers, which are built on a Siege's plots, and the branches that they grow into."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from data.schema.fields import (
    Amount,
    Amounts,
    Cosmetic,
    Counts,
    Entry,
    Essential,
    Factors,
    Fractions,
    Model,
    Order,
    Periods,
    Picture,
    Ref,
    Separable,
    SkillId,
    Speed,
    SpriteId,
    Tags,
)
from data.schema.progress.goals import Lock

Priority = Literal["first", "nearest", "strongest", "fliers", "crowd"]
PRIORITIES: tuple[Priority, ...] = get_args(Priority)
MOST_BRANCHES = 4


class SoldiersDef(Model):
    """Soldiers, who stand on the nearest lane in their tower's range. They stop monsters that walk,
    and strike with the tower's skill, which the tower itself then never casts."""

    sprite: Picture = None
    """About 14 × 16, facing right."""
    count: Counts = (2,)
    """How many. The `summons` stat adds to it."""
    health: Amounts
    """The maximum health of each. The `tower_health` stat multiplies it."""
    blocks: Counts = (2,)
    """How many monsters each stops at once. The rest walk by."""
    returns: Periods = (8,)
    """Seconds until a fallen one comes back, if the tower stands."""
    speed: Speed = 70
    """Units a second."""


class AuraDef(Model):
    """What a standing tower does for the other towers in its range. Of several auras, the best of
    each key counts. The `tower_aura` stat multiplies them all."""

    damage: Factors = (0,)
    """They deal this much more damage."""
    speed: Factors = (0,)
    """They fire this much faster."""
    guard: Fractions = (0,)
    """They ignore this share of the damage that they take, and at most nine tenths."""
    mending: Fractions = (0,)
    """They regain this share of their health each second."""


class TowerJobs(Entry):
    soldiers: SoldiersDef | None = None
    """It sends out soldiers."""
    aura: AuraDef | None = None
    """It strengthens its neighbours."""
    income: Amounts = (0,)
    """The scrap that it pays at the end of each wave, unless it is wrecked."""
    bounty: Factors = (0,)
    """Kills in its range pay this much more scrap. Of several towers, the best counts."""


class TowerDef(TowerJobs):
    """It casts one skill, at its own level. The hero's attack and crits never count for it, and
    nor does a modifier, unless it is for `role = "tower"` or its stat is `shared`."""

    order: Order = 100
    """Its place in the menu."""
    sprites: Annotated[tuple[SpriteId, ...], Field(max_length=20), Cosmetic()] = ()
    """How it looks at each level: about 22 wide, standing on its bottom row."""
    skill: SkillId
    """What it casts. The skill gives its damage, range and cooldown, and needs `weight = 0` to stay
    out of drafts."""
    prices: Amounts
    """The scrap that each level costs. It has as many levels as prices."""
    health: Amounts
    """Its maximum health."""
    priority: Priority = "first"
    """Whom it aims at until the player says otherwise. `first` is nearest to the lantern, and
    `crowd` has the most others close by."""
    tags: Tags = ()
    """While it is built the hero has these tags, which cards may require."""
    branches: Annotated[
        tuple[Annotated[str, Ref("branch")], ...], Field(max_length=MOST_BRANCHES), Separable()
    ] = ()
    """After its last level it may become one of these. They are not inherited."""
    unlock: Lock = None
    """Keeps it out of the build screen until it is earned."""


class BranchDef(TowerJobs):
    """What a tower may become after its last level. It keeps the tower's tags and nothing else."""

    sprite: Picture = None
    """How it looks: about 24 wide, standing on its bottom row."""
    skill: Annotated[SkillId, Essential()]
    """What it casts. Give the skill `counts_as`, so that cards for the tower still work."""
    price: Amount
    """In scrap."""
    health: Amounts
    """Its maximum health."""
    priority: Priority = "first"
    """Whom it aims at until the player says otherwise."""
    tags: Tags = ()
    """While it is built the hero also has these tags."""
    unlock: Lock = None
    """Keeps it out of the build screen until it is earned."""


TowerForm = TowerDef | BranchDef
"""What a tower is just now: its branch, if it has taken one."""
