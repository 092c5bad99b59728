"""The screen that holds a server's tabs."""

from game.ui.hold.hold import Hold
from game.ui.online.tabs.boards import Boards
from game.ui.online.tabs.challenges import Challenges
from game.ui.online.tabs.club import Club
from game.ui.online.tabs.friends import Friends
from game.ui.online.tabs.served import Served
from game.ui.online.tabs.server import Server

TABS: dict[str, type[Served]] = {
    "boards": Boards,
    "friends": Friends,
    "challenges": Challenges,
    "club": Club,
    "server": Server,
}


class Hall(Hold):
    kinds = TABS

    def update(self, seconds: float) -> None:
        if not self.app.online.account:
            self.app.pop()
            return
        self.app.set_packs_aside()  # A server knows only the base.
        super().update(seconds)
