"""Routes for inviting a friend into a room. An invitation lasts while its sender is in the room, so
like the rooms it is kept in memory, and used only on the event loop."""

from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from game.online import ApiError
from game.online.api.invitations import Invitation, InvitationList
from game.online.protocol import Acknowledgement, PlayerInfo
from game.online.rooms.codes import normalise_room_code
from game.online.rooms.room import Room
from tools.server.context import ServerContext
from tools.server.routes.dependencies import Caller, Context, RateLimitedCaller, json_body
from tools.server.store.friends import either_blocks, friends_of
from tools.server.store.players import player_info

router = APIRouter()


class _InviteRequest(BaseModel):
    friend: str
    code: str


@router.get("/invitations")
async def invitations(server: Context, caller: Caller) -> InvitationList:
    senders = list(server.invitations.get(caller, ()))
    friends = await run_in_threadpool(_friends_among, server, caller, senders) if senders else {}
    found = []
    for sender, code in reversed(list(server.invitations.get(caller, {}).items())):
        if not (room := _room_with(server, sender, code)):
            _withdraw(server, sender, caller)
        elif sender in friends and _has_a_seat_for(room, caller):
            found.append(Invitation(sender=friends[sender], code=code, kind=room.settings.kind))
    return InvitationList(invitations=found)


@router.post("/invitations")
async def invite(
    server: Context,
    caller: RateLimitedCaller,
    body: Annotated[_InviteRequest, Depends(json_body(_InviteRequest))],
) -> Acknowledgement:
    if not await run_in_threadpool(_friends_among, server, caller, [body.friend]):
        raise ApiError("forbidden", "only a friend can be invited")
    code = normalise_room_code(body.code) or ""
    if not _room_with(server, caller, code):
        raise ApiError("missing", "you are in no room with this code")
    _withdraw(server, caller, body.friend)
    server.invitations.setdefault(body.friend, {})[caller] = code
    return Acknowledgement(done=True)


@router.delete("/invitations/{sender}")
async def decline(server: Context, caller: RateLimitedCaller, sender: str) -> InvitationList:
    _withdraw(server, sender, caller)
    return await invitations(server, caller)


def _friends_among(server: ServerContext, player: str, others: list[str]) -> dict[str, PlayerInfo]:
    with server.db.read() as sql:
        friends = friends_of(sql, player).intersection(others)
        return {
            one: player_info(sql, one) for one in friends if not either_blocks(sql, player, one)
        }


def _room_with(server: ServerContext, player: str, code: str) -> Room | None:
    room = server.rooms.find(code)
    return room if room and any(member.player == player for member in room.members) else None


def _has_a_seat_for(room: Room, player: str) -> bool:
    seated = [member.player for member in room.members]
    return player not in seated and len(seated) < room.settings.seats and not room.is_playing


def _withdraw(server: ServerContext, sender: str, friend: str) -> None:
    received = server.invitations.get(friend, {})
    received.pop(sender, None)
    if not received:
        server.invitations.pop(friend, None)
