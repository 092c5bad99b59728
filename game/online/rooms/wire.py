"""Turns messages into the text of a WebSocket frame, and back."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from game.online.errors import describe_error
from game.online.protocol import ProtocolModel
from game.online.rooms import coop_messages as coop
from game.online.rooms import messages
from game.online.rooms.messages import PROTOCOL_VERSION, Hello, RoomError
from game.versus.messages import FromReferee, ToReferee

ClientMessage = (
    messages.ChooseLoadout
    | messages.SetOptions
    | messages.SeatBot
    | messages.RemoveMember
    | messages.StartRun
    | messages.FinishRun
    | messages.Say
    | coop.SendInputs
    | coop.SendAnswer
    | coop.TurnReached
    | coop.FieldHashes
    | ToReferee
)
"""What a client may send after its `Hello`."""

RoomMessage = (
    messages.RoomState
    | messages.RoomRun
    | messages.RoomChatLine
    | messages.RoomNotice
    | messages.Refusal
    | coop.Turns
    | coop.TurnLag
    | coop.HashesDiffer
    | coop.MismatchFound
    | FromReferee
)


class _AnyHello(ProtocolModel):
    type: Literal["hello"]
    protocol: int


def encode(message: BaseModel) -> str:
    return message.model_dump_json()


def decode_hello(text: str) -> Hello:
    """Raises `RoomError`, as the other two do."""
    if (theirs := _decode(_AnyHello, text).protocol) != PROTOCOL_VERSION:
        reason = f"the room has protocol {PROTOCOL_VERSION}, and this game has {str(theirs)[:9]}"
        raise RoomError("release", reason)
    hello: Hello = _decode(Hello, text)
    return hello


def decode_from_client(text: str) -> ClientMessage:
    message: ClientMessage = _decode(_FROM_CLIENT, text)
    return message


def decode_from_room(text: str) -> RoomMessage:
    message: RoomMessage = _decode(_FROM_ROOM, text)
    return message


_FROM_CLIENT: Any = Annotated[ClientMessage, Field(discriminator="type")]
_FROM_ROOM: Any = Annotated[RoomMessage, Field(discriminator="type")]
_adapter = cache(TypeAdapter[Any])


def _decode(kind: Any, text: str) -> Any:
    try:
        return _adapter(kind).validate_json(text)
    except ValidationError as error:
        problem = describe_error(error)
        raise RoomError("junk", f"that is not a room's message ({problem[:120]})") from None
