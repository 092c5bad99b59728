"""Towers, which are built on a Siege's plots."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from data.schema.fields import Amounts, Cosmetic, Entry, SkillId, SpriteId, Tag
from data.schema.modes import Order
from data.schema.progress.goals import Lock

Priority = Literal["first", "nearest", "strongest", "fliers", "crowd"]
PRIORITIES: tuple[Priority, ...] = get_args(Priority)


class TowerDef(Entry):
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
    tags: Annotated[tuple[Tag, ...], Field(max_length=16)] = ()
    """While it is built the hero has these tags, which cards may require."""
    unlock: Lock = None
    """Keeps it out of the build screen until it is earned."""
