"""The Hold: its residents, who are freed in runs, and the buildings that banked gold restores."""

from typing import Annotated, Literal

from pydantic import Field

from data.schema.fields import (
    Colour,
    Cosmetic,
    Entry,
    Essential,
    LandmarkId,
    Model,
    Picture,
    Ref,
    Text,
    WaveNumber,
)
from data.schema.presentation.yard import BuildingLook
from data.schema.progress.goals import MOST_STEPS, Target

Service = Literal["planner", "card_plans", "relic_plans", "pacts", "extra_road"]
"""Something that a step opens and that is not an entry."""


class ResidentDef(Entry):
    """Someone who waits in a cage in the dark until a hero frees them, and then lives in the Hold.
    One waits in each unranked run on a stage."""

    cage: Annotated[LandmarkId, Essential()]
    """The landmark that holds them. Opening it frees them, even if the run is then lost."""
    stages: Annotated[tuple[Annotated[str, Ref("stage")], ...], Field(max_length=64)] = ()
    """They wait on the first of these that the run comes to. With none, on any stage."""
    wave: WaveNumber = 2
    """The cage appears as this wave of that stage begins, and stays until the stage is left."""
    after: Annotated[
        tuple[Annotated[str, Ref("resident")], ...], Field(max_length=16), Cosmetic()
    ] = ()
    """They wait only once these are free."""
    order: Annotated[int, Field(ge=-1000, le=1000), Cosmetic()] = 0
    """Their place in lists. Of several who could wait in a run, the first does."""
    sprite: Picture = None
    """How they look in the Hold, facing right. Its frames play in a loop. Their `icon` is their
    portrait, of 24 × 24."""
    caged_sprite: Picture = None
    """How their cage looks, if not as its landmark does."""
    colour: Colour = "e"
    """The palette character of their name."""

    def waits_on(self, stage: str) -> bool:
        return not self.stages or stage in self.stages


class BuildingStep(Model):
    """One step of a building's restoration. An entry waits for it by naming the `building` and the
    `step` in its `unlock`."""

    gold: Target
    """Its price in banked gold."""
    description: Text = ""
    """What it opens, in a line."""
    opens: Annotated[tuple[Service, ...], Field(max_length=8)] = ()
    """What it opens beside entries: the `planner`, its lists of one's own (`card_plans`) and with
    relics (`relic_plans`), `pacts`, or an `extra_road` to choose from after each act."""


class BuildingDef(Entry):
    """A ruin in the Hold, which banked gold restores step by step."""

    resident: Annotated[str | None, Ref("resident"), Essential()] = None
    """It cannot be restored until they are free."""
    steps: Annotated[tuple[BuildingStep, ...], Field(min_length=1, max_length=MOST_STEPS)]
    """They are bought in order."""
    order: Annotated[int, Field(ge=-1000, le=1000)] = 0
    """Its place in lists."""
    looks: Annotated[tuple[BuildingLook, ...], Field(max_length=MOST_STEPS + 1)] = ()
    """As a ruin, and then at each step. The last serves for any further steps."""
    plot: Annotated[int, Field(ge=1, le=1000)] | None = None
    """Which of the yard's `plots` it stands on, from 1. By default, the first that is free."""
