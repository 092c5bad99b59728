"""The acts that follow a clear, each on another stage."""

from typing import Annotated

from pydantic import Field

from data.schema.fields import Amount, LandmarkId, Model, Ref

Ramp = tuple[Amount, Amount]
Head = Annotated[int, Field(ge=0, le=20_000)]
MOST_ROADS = 4


class ActDef(Model):
    """A stage's waves, played by heroes who have come through the act before. Each pair of numbers
    is for its first wave and its last, and the waves between rise evenly."""

    stage: Annotated[str, Ref("stage")] | None = None
    """Where every road leads. With none, each leads to another stage that the run has not seen."""
    roads: Annotated[int, Field(ge=1, le=MOST_ROADS)] = 2
    """How many roads are offered."""
    omens: Annotated[tuple[Annotated[str, Ref("mutator")], ...], Field(max_length=64)] = ()
    """Each road has one of these, which lasts for the act."""
    prizes: Annotated[tuple[LandmarkId, ...], Field(max_length=64)] = ()
    """Each road has one of these, which every hero gets on arriving."""
    difficulty: Ramp
    """Added to each wave's `difficulty`."""
    floor: tuple[Head, Head]
    """In place of each wave's `floor`. Its rate and its scripted groups grow to match."""
    budget: Ramp
    """Added to each wave's `budget`."""
    xp: Ramp
    """In place of each wave's `xp`."""
    gold: Ramp
    """In place of each wave's `gold`."""
    pace: Annotated[float, Field(ge=0.1, le=5)] = 1
    """Multiplies monsters' speed."""
    hardest_hit: Annotated[float, Field(ge=0.1, le=100)] = 1
    """Multiplies the stage's `hardest_hit`."""
