"""A friend's page: their titles, their best runs, and the score between the two of you."""

from collections.abc import Sequence

from game.online.background import BackgroundRequest
from game.online.client import ScoreClient, quoted
from game.online.protocol import Count, Id, Key, PlayerInfo, ProtocolModel, Rows


class BestRun(ProtocolModel):
    """A player's best entry on one board, in any of its periods."""

    board: Key
    score: Count
    run: Id
    hero: Key
    ticks: Count


class HeadToHead(ProtocolModel):
    """The caller's record in challenges against one friend."""

    won: Count = 0
    lost: Count = 0
    drawn: Count = 0


class FriendPage(ProtocolModel):
    player: PlayerInfo
    won_titles: Rows[Key]
    """Those that this server awarded."""
    shown_titles: Rows[Key] | None
    """Those that the player says they own, the one worn first. None unless they show them."""
    best: Rows[BestRun]
    own_best: Rows[BestRun]
    """The caller's, to compare."""
    score: HeadToHead


def friend_page(online: ScoreClient, player: str) -> BackgroundRequest[FriendPage]:
    """A friend's page, or the player's own."""
    return online.request(FriendPage, "GET", f"friends/{quoted(player)}")


def show_titles(online: ScoreClient, titles: Sequence[str] | None) -> BackgroundRequest[FriendPage]:
    """Lists these keys on the player's page. None takes the list off the server."""
    return online.request(FriendPage, "PUT", "me/titles", titles=titles)
