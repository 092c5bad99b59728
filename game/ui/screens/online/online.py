"""The screen that holds a server's tabs."""

from game.ui.screens.hold.hold import HoldScreen
from game.ui.screens.online.tabs.base import OnlineTab
from game.ui.screens.online.tabs.boards import ServerBoardsTab
from game.ui.screens.online.tabs.challenges import ChallengesTab
from game.ui.screens.online.tabs.club import ClubTab
from game.ui.screens.online.tabs.friends import FriendsTab
from game.ui.screens.online.tabs.server import ServerTab

TABS: dict[str, type[OnlineTab]] = {
    "boards": ServerBoardsTab,
    "friends": FriendsTab,
    "challenges": ChallengesTab,
    "club": ClubTab,
    "server": ServerTab,
}


class OnlineScreen(HoldScreen):
    kinds = TABS

    def update(self, seconds: float) -> None:
        if not self.app.online.account:
            self.app.pop()
            return
        self.app.set_packs_aside()  # A server knows only the base.
        super().update(seconds)
