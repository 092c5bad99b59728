"""The state of a stage's ground: its terrain, hazards and breakables."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.areas import Area, Circle
from components.ecs.table import Floats, Ints, Mask
from components.hero import Hero
from data.schema.stage import Site

HazardState = Literal["off", "warned", "on"]


@dataclass(frozen=True)
class OffStageSite:
    """Whose hazards and breakables a run with no stage has."""

    key: str
    """As `KIND.ID`."""
    site: Site


class RouteScan(NamedTuple):
    """The reached nodes, listed line by line in one direction."""

    nodes: Ints
    cost: Ints
    """Of walking the list so far. It jumps wherever a line is broken."""


@dataclass(frozen=True, eq=False)
class Terrain:
    """What a stage's obstacles come to, on the grids of `data/ground_grid.py`, flattened. Runs on
    the same ground share one. Read it only on a stage with obstacles: any other keeps the last."""

    near: Mask
    """The cells in which a body may touch an obstacle."""
    solid: Mask
    """The cells in which no body may be: inside an obstacle, or cut off by them."""
    cramped: Mask
    """The cells from which a push out of one obstacle may end in another, or off the field."""
    covered: Mask
    """The cells in which a prize would be cut off, or drawn over an obstacle."""
    stops_shots: Mask | None
    stops_beams: Mask | None
    shadow_casters: Floats | None
    """The stretches of obstacle that cast shadows, as rows of x, y, end x, end y and radius."""
    planes: Floats
    """By cell: (x, y, offset) of the straight edge that a body there must stay outside."""
    node: Ints
    """By cell: the nearest node that can be reached."""
    node_x: Floats
    node_y: Floats
    reached: Mask
    links: Mask
    """`[step, node]`: whether that step can be taken."""
    hub: Ints
    """By node: the one, at most a step away, whose route it shares. Routes are dear to find."""
    scans: list[RouteScan]
    routes: dict[int, NDArray[np.uint8]] = field(default_factory=dict)
    """The turns toward each hub that has been a goal so far."""


@dataclass
class Hazard:
    id: str
    """Its key in the stage's `hazards`."""
    areas: tuple[Area, ...]
    cells: Mask
    """The cells that lie wholly within those."""
    state: HazardState = "off"
    since: int = 0
    next_hit: int = 0
    called_at: int | None = None
    """When its boss called it, for as long as the boss does."""
    bend: float = 0.0
    """How far it has got with bending the light, from 0 to 1."""


@dataclass
class Breakable:
    id: str
    """Its key in the stage's `breakables`."""
    number: int
    """Which of its kind it is."""
    body: Circle
    hits_left: int
    sends_at: int
    hit_at: int | None = None
    hit_by: Hero | None = None


@dataclass
class PendingBlast:
    """A broken breakable's explosion, while it is announced."""

    id: str
    area: Circle
    start: int
    lands: int
    hero: Hero
    """Who broke it."""
