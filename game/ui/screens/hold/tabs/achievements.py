"""The achievements, sorted by progress."""

from functools import partial

from game.ui.common.tabbed_screen import FOOTER, Tab
from game.ui.context import AppContext
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.tabs import tabs
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.dialogs import ShareCardRoute
from game.ui.screens.hold.goal_panel import draw_goal_panel


class AchievementsTab(Tab):
    label, icon = phrase("Achievements"), icons.MEDAL

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._show("open")

    def reload(self) -> None:
        goals = sorted(self.profile.goals.achievements(), key=lambda goal: -goal.share)
        self._rumours = self.profile.goals.rumours()
        self._achievements = {
            "open": [goal for goal in goals if not goal.done],
            "earned": [goal for goal in goals if goal.done],
        }

    def draw(self, ui: Ui, box: Box) -> None:
        left, earned = len(self._achievements["open"]), len(self._achievements["earned"])
        ui.panel(box, theme.SLATE, theme.NIGHT, 0.96)
        labels = {
            "open": tr("To earn: {count}", count=left),
            "earned": tr("Earned: {count}", count=earned),
            "rumours": tr("Rumours: {count}", count=len(self._rumours)),
        }
        tabs(ui, box.inset(18, 0).row(14, 36), "kind", labels, self._shown, self._show)
        area = box.inset(18, 0).row(64, box.h - 76)
        if not self._achievements.get(self._shown, self._rumours):
            ui.text(tr("None"), area, theme.BODY, "centre")
        elif self._shown == "rumours":
            for cell, key in self._pages.cells(ui, area, self._rumours):
                self._draw_rumour(ui, cell, key)
        else:
            for cell, achievement in self._pages.cells(ui, area, self._achievements[self._shown]):
                share = partial(self._share, achievement.key) if achievement.done else None
                draw_goal_panel(ui, self.app, cell, achievement, press=share)
        ui.bar(FOOTER.inset(120, 9), earned / max(left + earned, 1), theme.ORANGE)
        ui.text(f"{earned} / {left + earned}", FOOTER, theme.HUD, "centre")

    def _draw_rumour(self, ui: Ui, box: Box, key: str) -> None:
        focused = ui.focus.add(FocusTarget(key, box))
        ui.panel(box, theme.GOLD if focused else theme.PLUM)
        ui.picture(icons.RUMOUR, box.column(10, 60))
        style = theme.BODY.sized(17).coloured(theme.CREAM)
        ui.text(self.app.content.entry(key).rumour, box.inset(10).column(70), style, wrap=True)

    def _show(self, kind: str) -> None:
        self._shown, self._pages = kind, Paginator("achievements", 4, 3, gap=8)

    def _share(self, key: str) -> None:
        self.app.router.push(ShareCardRoute(self.profile.sharing.highlight(key)))
