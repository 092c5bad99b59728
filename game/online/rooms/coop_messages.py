"""The messages of a co-op run.

A *turn* is a sixtieth of a second on the room's clock. It is a tick of the run, unless a choice is
open. Inputs and answers travel as short lists, since there are many."""

from typing import Annotated, Literal

from pydantic import Field

from components.choices import Verb
from components.config import STICK, Input
from game.online.protocol import Key, ProtocolModel
from game.online.rooms.messages import SeatNumber

HASH_TURNS = 60
"""State hashes are compared at each multiple of this."""
MAX_LEAD_TURNS = 60
"""How far ahead an input may be sent."""

Turn = Annotated[int, Field(ge=0, le=10**8)]
_Axis = Annotated[int, Field(ge=-STICK, le=STICK)]
_Coordinate = Annotated[int, Field(ge=-10_000, le=10_000)]
_Number = Annotated[int, Field(ge=0, le=10**6)]
_Hash = Annotated[str, Field(max_length=16)]
BUTTONS = ("dash", "ultimate", "interact", "cycle_lock", "call_wave")
_Buttons = Annotated[int, Field(ge=0, lt=2 ** len(BUTTONS))]

TurnInput = tuple[Turn, SeatNumber, _Axis, _Axis, _Buttons, tuple[_Coordinate, _Coordinate] | None]
"""(turn, seat, move_x, move_y, a bit for each of `BUTTONS`, lock). The movement holds until that
seat's next input, and the rest lasts one turn."""
TurnAnswer = tuple[Turn, SeatNumber, _Number, Verb, _Number, bool]
"""(turn, seat, the number of the choice, verb, slot, whether the leader gave it as overdue)."""


def pack_input(turn: int, seat: int, pressed: Input) -> TurnInput:
    buttons = sum(getattr(pressed, name) << bit for bit, name in enumerate(BUTTONS))
    return turn, seat, pressed.move_x, pressed.move_y, buttons, pressed.lock


def unpack_input(packed: TurnInput) -> Input:
    _, _, move_x, move_y, buttons, lock = packed
    dash, ultimate, interact, cycle_lock, call_wave = (
        bool(buttons >> bit & 1) for bit in range(len(BUTTONS))
    )
    return Input(move_x, move_y, dash, ultimate, interact, lock, None, cycle_lock, call_wave)


class SendInputs(ProtocolModel):
    """Each names the turn that it is meant for. A late one is played on the room's next."""

    type: Literal["inputs"] = "inputs"
    inputs: Annotated[list[TurnInput], Field(max_length=512)]


class SendAnswer(ProtocolModel):
    type: Literal["answer"] = "answer"
    seat: SeatNumber
    choice: _Number
    """Which of that seat's choices it answers, counted from 0."""
    verb: Verb
    slot: _Number
    overdue: bool = False
    """The leader gives it for a player whose time is up."""


class TurnReached(ProtocolModel):
    """How far a client has played."""

    type: Literal["reached"] = "reached"
    turn: Turn
    hash: _Hash | None = None


class FieldHashes(ProtocolModel):
    """The reply to `HashesDiffer`."""

    type: Literal["fields"] = "fields"
    fields: dict[Key, _Hash]


class Turns(ProtocolModel):
    """The inputs and answers of every turn since the last of these, up to and with `last`."""

    type: Literal["turns"] = "turns"
    last: Turn
    inputs: list[TurnInput] = []
    answers: list[TurnAnswer] = []


class TurnLag(ProtocolModel):
    """The reply to `TurnReached`: how far ahead the room was when that arrived."""

    type: Literal["lag"] = "lag"
    turns: Turn


class HashesDiffer(ProtocolModel):
    """The room has stopped its clock, and asks for the hash of each field at this turn."""

    type: Literal["differ"] = "differ"
    turn: Turn


class MismatchFound(ProtocolModel):
    """The run is over, because the games no longer agree."""

    type: Literal["mismatch"] = "mismatch"
    turn: Turn
    field: Key | None
    """The first to differ. None if too few games replied to tell."""
    hashes: dict[SeatNumber, _Hash | None]
    """Each seat's hash of that field."""
