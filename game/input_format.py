"""Inputs as replays and versus messages store them: the fields of `Input`, in order."""

from collections.abc import Iterable, Iterator
from itertools import chain, repeat
from typing import Annotated, Any

from pydantic import Field

from components.config import STICK, AdPlacement, Arrival, Input, SendOrder
from data.schema.versus import MOST_PLAYERS

_Axis = Annotated[int, Field(ge=-STICK, le=STICK)]
_Coordinate = Annotated[int, Field(ge=-10_000, le=10_000)]
_Lock = tuple[_Coordinate, _Coordinate] | None
_Advert = AdPlacement | None
_SendId = Annotated[str, Field(max_length=100)]
_Seat = Annotated[int, Field(ge=0, lt=MOST_PLAYERS)]
_Send = tuple[_SendId, _Seat] | None
_Arrival = tuple[_SendId, _Seat, Annotated[int, Field(ge=0)]] | None
_InputOfRules1 = tuple[_Axis, _Axis, bool, bool, bool, _Lock, _Advert]
_Input = tuple[_Axis, _Axis, bool, bool, bool, _Lock, _Advert, bool, bool]
_InputOfVersus = tuple[_Axis, _Axis, bool, bool, bool, _Lock, _Advert, bool, bool, _Send, _Arrival]
StoredInputs = list[tuple[Annotated[int, Field(ge=1)], _Input | _InputOfRules1 | _InputOfVersus]]
"""Pairs of a number of ticks and the input held for them."""


def stored_inputs(recorded: Iterable[tuple[int, Input]]) -> StoredInputs:
    """Leaves out the two fields of versus wherever they are empty."""
    return [(held, one if one.send or one.arrival else one[:-2]) for held, one in recorded]


def tick_by_tick(inputs: StoredInputs) -> Iterator[Input]:
    return chain.from_iterable(repeat(_as_input(pressed), ticks) for ticks, pressed in inputs)


def _as_input(stored: tuple[Any, ...]) -> Input:
    *pressed, send, arrival = Input(*stored)
    return Input._make((*pressed, send and SendOrder(*send), arrival and Arrival(*arrival)))
