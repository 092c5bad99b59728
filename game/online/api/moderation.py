"""Muting, blocking, and reporting to the server's host."""

from typing import Literal

from game.online.background import BackgroundRequest
from game.online.client import ScoreClient, quoted
from game.online.protocol import Acknowledgement, PlayerInfo, ProtocolModel, Rows

Ignoring = Literal["muted", "blocked"]
ReportKind = Literal["message", "room_message", "guide", "pack", "player"]
ReportReason = Literal["abuse", "spam", "cheating", "other"]


class IgnoredPlayer(PlayerInfo):
    how: Ignoring


class IgnoredList(ProtocolModel):
    ignored: Rows[IgnoredPlayer]


def ignored(online: ScoreClient) -> BackgroundRequest[IgnoredList]:
    return online.request(IgnoredList, "GET", "ignored")


def ignore(online: ScoreClient, player: str, how: Ignoring) -> BackgroundRequest[IgnoredList]:
    """Muting hides a player's messages. Blocking also ends a friendship, and stops their requests
    and invitations. They are told of neither."""
    return online.request(IgnoredList, "PUT", f"ignored/{quoted(player)}", how=how)


def stop_ignoring(online: ScoreClient, player: str) -> BackgroundRequest[IgnoredList]:
    return online.request(IgnoredList, "DELETE", f"ignored/{quoted(player)}")


def report(
    online: ScoreClient, kind: ReportKind, subject: str, reason: ReportReason
) -> BackgroundRequest[Acknowledgement]:
    """`subject` is its id. That of a room's message is the room's code, a dot and its number."""
    return online.request(Acknowledgement, "POST", "reports", kind=kind, id=subject, reason=reason)
