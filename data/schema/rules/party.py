"""Tuning values for a party of heroes."""

from typing import Annotated

from pydantic import Field

from data.schema.fields import Distance, Factors, Model


class PartyRules(Model):
    """How a fallen hero is raised, and how bosses grow. The rest is in innates with `party`."""

    raise_seconds: Annotated[float, Field(ge=0.1, le=60)] = 3
    """How long a friend must stand by a fallen hero's ember. Each further friend adds their speed.
    Left alone, it cools as fast as one friend warms it."""
    raise_radius: Distance = 0
    """How near they must stand. At 0 nobody is raised. Anchored heroes reach any ember."""
    raise_health: Annotated[float, Field(ge=0.01, le=1)] = 0.5
    """The share of their health that the hero rises with."""
    raise_guard: Annotated[float, Field(ge=0, le=10)] = 2
    """How long they are then invulnerable."""
    boss_health: Factors = (1,)
    """Multiplies bosses' health in a party of two, three and four, since no more of them come."""
