"""The depths, at which a cleared map is played again, and the weekly Siege."""

from typing import Annotated

from pydantic import Field

from data.schema.effects import Effect
from data.schema.fields import Essential, Factor, Model, Ref

MOST_DEPTH = 1000
Depth = Annotated[int, Field(ge=0, le=MOST_DEPTH)]
"""A depth, or an item level."""


class DepthRules(Model):
    """What each depth adds."""

    strength: Annotated[Factor, Field(le=0.5)] = 0
    """Each depth multiplies the health and attack of monsters by 1 + this."""
    luck: Factor = 0
    """Each depth makes each rarity of gear this much likelier against the one below."""


class DepthRuleDef(Effect):
    """A rule that holds from one depth down."""

    depth: Annotated[Depth, Field(ge=1)]
    """The first depth with it."""
    every: Annotated[Depth, Field(ge=1)] | None = None
    """It gains a level after each so many more depths."""
    levels: Annotated[int, Field(ge=1, le=20)] = 1
    """Its highest level."""


class WeeklyDef(Model):
    """What everyone is lent in a weekly Siege."""

    of: Annotated[str, Ref("mode"), Essential()]
    """The Siege whose screen leads to it."""
    depth: Depth = 0
    """The depth that it is played at."""
    item_level: Depth = 0
    """That of the named legendary in each slot."""
