"""A run's acts: the stages that it has been played on."""

from dataclasses import dataclass
from typing import NamedTuple

from data.schema.acts import ActDef
from data.schema.stage import StageDef
from data.schema.waves import WaveDef


class ActRoad(NamedTuple):
    """A way on to the next act."""

    stage: str
    omen: str | None = None
    """A mutator that lasts for the act."""
    prize: str | None = None
    """A landmark, which every hero gets on arriving."""


class Act(NamedTuple):
    road: ActRoad
    first: int
    last: int
    """The numbers of its first and last waves."""
    waves: tuple[WaveDef, ...]
    """Its authored waves, as they are played in this act."""
    stage: StageDef
    rules: ActDef | None = None
    """None for the first act."""


@dataclass
class Acts:
    """Only a run on a stage has this."""

    begun: list[Act]
    chosen: ActRoad | None = None
    """The road that has been taken, until the party arrives."""
    ended: bool = False
    """The last act has been won."""

    @property
    def roads(self) -> list[ActRoad]:
        return [act.road for act in self.begun]
