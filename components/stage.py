"""The state of a stage: the lantern's light, flasks, beacons and the horde."""

from dataclasses import dataclass, field

import numpy as np

from components.ecs.column import Column
from components.ecs.table import Floats
from components.ecs.tables import Monsters
from components.hero import Hero

REVEALED_UNTIL = Column(Monsters, "revealed until", np.int64)
"""It is lit until then, wherever it stands."""
DRINKS = Column(Monsters, "drinks", np.float64)
"""The oil that it drinks each second at the lantern, or 0 if it goes for the heroes."""
MARCH_TO = Column(Monsters, "march to", np.float64)
"""While `MARCHING`, it walks straight to the left, as far as this."""
MARCHING = Column(Monsters, "marching", np.int64)
PACE = Column(Monsters, "pace", np.float64)
"""Multiplies its speed, for its formation or its phase."""
AUTHORED_IN = Column(Monsters, "authored in", np.int64)
"""The wave whose authored groups it belongs to, or 0 if it came with the horde."""
IN_SURGE = Column(Monsters, "in surge", np.int64)
"""1 if it belongs to a surge that is not yet broken."""


@dataclass
class Light:
    """The lantern."""

    oil: float
    """From 0, which is a blackout, to 1."""
    front: float
    """The lantern lights the field from the left edge to this x. A circle reaches this far."""
    x: float
    """With `y`, where the lantern is."""
    y: float
    radius: float | None = None
    """Of its light, if that is a circle."""
    carrier: Hero | None = None
    bends: Floats | None = None
    """How far hazards move the light's edge in each row of the ground's grid, if any does."""
    drinkers: int = 0
    """How many monsters are drinking just now."""
    dry_since: int | None = None
    """When the blackout began, or None."""
    rescued: bool = False
    """This blackout's flask has fallen."""


@dataclass
class Flare:
    """A wave of light on its way across the field."""

    hero: Hero
    start: int
    x: float
    """Where it has got to: for a ring, its radius."""
    centre: tuple[float, float] | None = None
    """It is a ring that spreads from here, and not a wall from the left edge."""


@dataclass
class Flask:
    """Oil that lies in the dark, or that a hero is carrying to the lantern."""

    x: float
    y: float
    start: int
    carrier: Hero | None = None


@dataclass
class Beacon:
    x: float
    y: float
    kindling: float = 0.0
    """How far a hero has got with lighting it, from 0 to 1."""
    flame: float = 0.0
    """1 when it is lit. Monsters wear it down, and at 0 it is out."""
    spent: bool = False
    """It went out while beacons could not be relit, and is gone."""


@dataclass
class Prizes:
    """The timing of what appears in the dark: flasks, chests and the like."""

    next_at: int
    flask_credit: float = 0.5
    """Each prize adds the flasks' share, and a flask comes when this reaches 1."""
    beacon_call_at: int = 0
    """When an anchored hero may next light a beacon."""


@dataclass
class Horde:
    """The monsters that keep a wave's floor filled, and the loot that they are to carry."""

    credit: float = 0.0
    """How many monsters may walk in at the next pulse."""
    paused_until: int = 0
    authored: int = 0
    """How many monsters this wave's authored groups have brought."""
    surge: int = 0
    """How many the unbroken surge has, or 0."""
    may_call: bool = False
    """The next wave can be called early."""
    xp_owed: float = 0.0
    """What the next monsters to come will carry."""
    gold_owed: float = 0.0
    unpaid: float = 0.0
    """The share of this wave's XP and gold that is not yet owed."""


@dataclass
class Allowances:
    """What a hero has left under each of the stage's ceilings."""

    left: dict[str, float] = field(default_factory=dict)
