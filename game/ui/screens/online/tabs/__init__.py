"""The online screen's tabs."""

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
