"""The depths, at which a cleared map is played again."""

from typing import Annotated

from pydantic import Field

from data.schema.effects import Effect
from data.schema.fields import Depth, Factor, Model


class DepthRules(Model):
    """What each depth adds."""

    strength: Annotated[Factor, Field(le=0.5)] = 0
    """Each depth multiplies the health and attack of monsters by 1 + this."""
    first_step: Factor = 0
    """At any depth, they are multiplied once by 1 + this as well."""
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
