"""All that comes into a run from outside: its config, and one input for each tick."""

from typing import Annotated, NamedTuple

from pydantic import Field

from data.schema.fields import Model

Id = Annotated[str, Field(min_length=1, max_length=200)]
Ids = Annotated[tuple[Id, ...], Field(max_length=1000)]
Grants = Annotated[
    tuple[tuple[Id, Annotated[int, Field(ge=1, le=1000)]], ...], Field(max_length=1000)
]
STICK = 16
"""A full push of the stick, on one axis."""


class Start(Model):
    """Where a run begins, if not at the beginning."""

    wave: Annotated[int, Field(ge=1, le=10_000)] = 1
    level: Annotated[int, Field(ge=1, le=1000)] = 1
    gold: Annotated[int, Field(ge=0, le=10**9)] = 0
    build: Grants | None = None
    """Cards as (`KIND.ID`, level), in place of the hero's starting skills."""


class RunConfig(Model):
    mode: Id
    hero: Id
    difficulty: Id
    seed: Annotated[int, Field(ge=0, lt=2**63)] = 0
    mutators: Ids = ()
    grants: Grants = ()
    """Cards to start with, as (`KIND.ID`, level). An enhancement's level is its rarity."""
    banned: Ids = ()
    """Cards that are never dealt, as `KIND.ID`."""
    anchored: bool = False
    adaptive: bool = True
    level_scaling: bool = True
    revives: bool = True
    custom: bool = False
    """The player chose the seed or the rules."""
    packs: Ids = ()
    start: Start = Start()


class Input(NamedTuple):
    """Whole numbers only, so that play and playback see the same values."""

    move_x: int = 0
    """From -16 to 16."""
    move_y: int = 0
    dash: bool = False
    ultimate: bool = False
    interact: bool = False
    """Visits a landmark, in the anchored stance."""
    lock: tuple[int, int] | None = None
    """Locks the monster at this point of the field, or lets go if there is none."""

    @classmethod
    def moving(cls, x: float, y: float) -> "Input":
        """Quantises a stick whose axes run from -1 to 1."""
        return cls(round(max(-1, min(1, x)) * STICK), round(max(-1, min(1, y)) * STICK))
