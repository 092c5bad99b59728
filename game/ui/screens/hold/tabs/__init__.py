"""The Hold's tabs."""

from game.ui.common.tabbed_screen import Tab
from game.ui.input.bindings import Control
from game.ui.screens.hold.tabs.achievements import AchievementsTab
from game.ui.screens.hold.tabs.boards import LocalBoardsTab
from game.ui.screens.hold.tabs.codex import CodexTab
from game.ui.screens.hold.tabs.history import HistoryTab
from game.ui.screens.hold.tabs.quests import QuestsTab
from game.ui.screens.hold.tabs.season import SeasonTab
from game.ui.screens.hold.tabs.wardrobe import WardrobeTab

TABS: dict[str, type[Tab]] = {
    "quests": QuestsTab,
    "season": SeasonTab,
    "achievements": AchievementsTab,
    "codex": CodexTab,
    "wardrobe": WardrobeTab,
    "boards": LocalBoardsTab,
    "history": HistoryTab,
}
NUMBER_KEYS = {Control("keys", str(number)): name for number, name in enumerate(TABS, 1)}
