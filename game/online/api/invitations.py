"""Inviting a friend into a room on the server."""

from game.online.background import BackgroundRequest
from game.online.client import ScoreClient
from game.online.protocol import Acknowledgement, Id, PlayerInfo, ProtocolModel, Rows
from game.online.rooms.messages import RoomKind


class Invitation(ProtocolModel):
    sender: PlayerInfo
    code: Id
    kind: RoomKind


class InvitationList(ProtocolModel):
    invitations: Rows[Invitation]
    """To rooms that the player could join just now, the newest first."""


def invitations(online: ScoreClient) -> BackgroundRequest[InvitationList]:
    return online.request(InvitationList, "GET", "invitations")


def invite(online: ScoreClient, friend: str, code: str) -> BackgroundRequest[Acknowledgement]:
    """The player must be in the room. It replaces their last invitation to that friend."""
    return online.request(Acknowledgement, "POST", "invitations", friend=friend, code=code)


def decline(online: ScoreClient, sender: str) -> BackgroundRequest[InvitationList]:
    return online.request(InvitationList, "DELETE", f"invitations/{sender}")
