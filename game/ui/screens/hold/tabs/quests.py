"""The active quests, and the unlocks that are closest."""

from game.ui.common.rewards.next_unlock import next_unlock_text
from game.ui.common.tabbed_screen import Tab
from game.ui.context import AppContext
from game.ui.i18n.content_text import kind_label
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Paginator, Ui
from game.ui.screens.hold.goal_panel import draw_goal_panel


class QuestsTab(Tab):
    label, icon = phrase("Quests"), icons.RIBBON

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._quest_pages = Paginator("quests", 3, gap=10)
        self._unlock_pages = Paginator("unlocks", 5)

    def reload(self) -> None:
        self._quests = self.profile.goals.quests()
        self._unlocks = self.profile.goals.unlocks()

    def draw(self, ui: Ui, box: Box) -> None:
        area = ui.section(box.column(0, 620), tr("Quests"))
        ui.text(tr("A finished quest is replaced at once."), area.row(0, 26), theme.SMALL)
        for cell, quest in self._quest_pages.cells(ui, area.row(36, area.h - 36), self._quests):
            draw_goal_panel(ui, self.app, cell, quest)
        area = ui.section(box.column(632), tr("Next unlocks"))
        if not self._unlocks:
            ui.text(tr("Everything is unlocked."), area, theme.BODY, "centre")
        for cell, unlock in self._unlock_pages.cells(ui, area, self._unlocks):
            how = next_unlock_text(self.content, unlock)
            draw_goal_panel(
                ui, self.app, cell, unlock, f"{kind_label(self.app.content, unlock.key)}  ·  {how}"
            )
