"""What the players of a match and its referee tell each other."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from components.choices import Verb
from components.config import Arrival
from data.schema.versus import MOST_PLAYERS
from game.input_format import StoredInputs

MOST_INPUTS, MOST_ANSWERS, MOST_DELIVERIES = 600, 32, 200
"""In one message."""
CROWD_COLUMNS, CROWD_ROWS = 40, 18

Seat = Annotated[int, Field(ge=0, lt=MOST_PLAYERS)]
Count = Annotated[int, Field(ge=0, le=10**7)]
Percent = Annotated[int, Field(ge=0, le=100)]
Ending = Literal["fell", "gave_up", "stood"]
"""A player has `stood` if they were still fighting when the match, or its time, ended."""
FieldState = Literal["playing", "dropped"] | Ending


class VersusMessage(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Glimpse(VersusMessage):
    """A field at one moment, for a rival's panel. Places are percentages from the top left."""

    health: Percent
    oil: Percent
    menace: Percent
    front: Percent
    """How far the lantern's light reaches."""
    wave: Count
    level: Count
    kills: Count
    monsters: Count
    choosing: bool
    hero: tuple[Percent, Percent]
    boss: tuple[Percent, Percent] | None
    crowd: Annotated[str, Field(pattern=f"^[0-9a-f]{{{CROWD_COLUMNS * CROWD_ROWS // 2}}}$")]
    """Two bits for each cell of a grid, in hex: see `glimpses.Cell`."""


class Stretch(VersusMessage):
    """A part of a field's play, from tick `start` and after its first `answered` answers."""

    start: Count
    answered: Count
    inputs: Annotated[StoredInputs, Field(max_length=MOST_INPUTS)]
    answers: Annotated[list[tuple[Count, Verb, Count]], Field(max_length=MOST_ANSWERS)]


class FieldReport(VersusMessage):
    """To the referee, from whoever runs the field."""

    type: Literal["versus_report"] = "versus_report"
    seat: Seat
    stretch: Stretch
    glimpse: Glimpse | None = None
    ending: Ending | None = None


class PlayRequest(VersusMessage):
    """To the referee: asks for a field's play from this point, to watch it or take it over."""

    type: Literal["versus_request"] = "versus_request"
    seat: Seat
    start: Count
    answered: Count


class PlayReply(VersusMessage):
    type: Literal["versus_reply"] = "versus_reply"
    seat: Seat
    stretch: Stretch


class Delivery(VersusMessage):
    """A send on its way to a field."""

    arrival: Arrival
    target: Seat
    due: Count
    """The target's first tick on which it may arrive."""

    @field_validator("arrival")
    @classmethod
    def _check_ranges(cls, arrival: Arrival) -> Arrival:
        if not 0 <= arrival.sender < MOST_PLAYERS or arrival.sent_at < 0 or len(arrival.send) > 100:
            raise ValueError("no field can send that")
        return arrival


class Deliveries(VersusMessage):
    """To everyone. `start` is the place of the first among all those of the match."""

    type: Literal["versus_deliveries"] = "versus_deliveries"
    start: Count
    deliveries: Annotated[list[Delivery], Field(max_length=MOST_DELIVERIES)]


class FieldStanding(VersusMessage):
    """What the referee has of one field."""

    state: FieldState = "playing"
    tick: Count = 0
    answered: Count = 0
    glimpse: Glimpse | None = None
    silent: Count = 0
    """The whole seconds for which it has not moved on."""


class Standings(VersusMessage):
    """To everyone, a few times a second."""

    type: Literal["versus_standings"] = "versus_standings"
    fields: Annotated[list[FieldStanding], Field(min_length=2, max_length=MOST_PLAYERS)]
    bot_runner: Seat | None = None
    """The player whose game runs the bots' fields."""
    handovers: Count = 0
    """How often that has changed."""
    rated: bool = False
    resend: bool = False
    """The player has just connected, and whatever they reported past this was lost."""

    @property
    def over(self) -> bool:
        return all(field.state != "playing" for field in self.fields)

    def place(self, seat: int) -> int:
        return place_among([field.tick for field in self.fields], seat)


def place_among(ticks: Sequence[int], seat: int) -> int:
    """Returns a seat's place, from 1, by the ticks that each survived. Equals share a place."""
    return 1 + sum(other > ticks[seat] for other in ticks)


ToReferee = FieldReport | PlayRequest
FromReferee = Standings | Deliveries | PlayReply
