"""The online screen's tabs, and the sections that group them."""

from game.ui.i18n.language import phrase
from game.ui.screens.online.tabs.account import AccountTab
from game.ui.screens.online.tabs.base import OnlineTab
from game.ui.screens.online.tabs.boards import ServerBoardsTab
from game.ui.screens.online.tabs.challenges import ChallengesTab
from game.ui.screens.online.tabs.club import ClubTab
from game.ui.screens.online.tabs.friends import FriendsTab
from game.ui.screens.online.tabs.guides import GuidesTab
from game.ui.screens.online.tabs.packs import PacksTab
from game.ui.screens.online.tabs.privacy import PrivacyTab
from game.ui.screens.online.tabs.ratings import RatingsTab
from game.ui.screens.online.tabs.together import TogetherTab
from game.ui.screens.online.tabs.tournaments import TournamentsTab

SECTIONS: dict[str, dict[str, type[OnlineTab]]] = {
    phrase("Play"): {
        "together": TogetherTab,
        "challenges": ChallengesTab,
    },
    phrase("Compete"): {
        "boards": ServerBoardsTab,
        "tournaments": TournamentsTab,
        "ratings": RatingsTab,
    },
    phrase("People"): {
        "friends": FriendsTab,
        "club": ClubTab,
    },
    phrase("Library"): {
        "guides": GuidesTab,
        "packs": PacksTab,
    },
    phrase("Server"): {
        "server": AccountTab,
        "privacy": PrivacyTab,
    },
}
"""By their label. Each has the icon of its first tab."""
TABS = {name: tab for section in SECTIONS.values() for name, tab in section.items()}
