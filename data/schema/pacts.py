"""Pacts: the hardships that a player stacks for heat."""

from typing import Annotated

from pydantic import Field

from data.schema.effects import Effect
from data.schema.fields import Order
from data.schema.progress.goals import Lock

MOST_RANKS = 10


class PactDef(Effect):
    """A hardship that the player may take on for a run on a stage. Its rank is its level: a list of
    values has one for each rank, and a modifier's single value counts once for each."""

    heat: Annotated[
        tuple[Annotated[int, Field(ge=1, le=100)], ...], Field(min_length=1, max_length=MOST_RANKS)
    ] = (1,)
    """The heat that each rank adds. It has as many ranks as this has numbers."""
    needs_movement: bool = False
    """It cannot be taken in the anchored stance, where it would be no hardship."""
    order: Order = 100
    """Its place in the menu."""
    unlock: Lock = None
    """Keeps it locked until it is earned."""

    @property
    def ranks(self) -> int:
        return len(self.heat)

    def heat_at(self, rank: int) -> int:
        """The heat of all its ranks up to this one."""
        return sum(self.heat[:rank])
