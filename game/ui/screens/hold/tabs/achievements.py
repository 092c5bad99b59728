"""The achievements, the nearest first."""

from functools import partial

from game.ui.common.tabbed_screen import FOOTER, Tab
from game.ui.context import AppContext
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.tabs import tabs
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes import ShareCardRoute
from game.ui.screens.hold.goal_panel import goal_plate


class AchievementsTab(Tab):
    label, icon = phrase("Achievements"), icons.MEDAL

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._show("open")

    def read(self) -> None:
        feats = sorted(self.profile.goals.achievements(), key=lambda feat: -feat.share)
        self._feats = {
            "open": [feat for feat in feats if not feat.done],
            "earned": [feat for feat in feats if feat.done],
        }

    def draw(self, ui: Ui, box: Box) -> None:
        left, earned = len(self._feats["open"]), len(self._feats["earned"])
        ui.panel(box, theme.SLATE, theme.NIGHT, 0.96)
        labels = {
            "open": tr("To earn: {count}", count=left),
            "earned": tr("Earned: {count}", count=earned),
        }
        tabs(ui, box.inset(18, 0).row(14, 36), "kind", labels, self._shown, self._show)
        room = box.inset(18, 0).row(64, box.h - 76)
        if not self._feats[self._shown]:
            ui.text(tr("None"), room, theme.BODY, "centre")
        for place, feat in self._pages.cells(ui, room, self._feats[self._shown]):
            share = partial(self._share, feat.key) if feat.done else None
            goal_plate(ui, self.app, place, feat, press=share)
        ui.bar(FOOTER.inset(120, 9), earned / max(left + earned, 1), theme.ORANGE)
        ui.text(f"{earned} / {left + earned}", FOOTER, theme.HUD, "centre")

    def _show(self, kind: str) -> None:
        self._shown, self._pages = kind, Paginator("achievements", 4, 3, gap=8)

    def _share(self, key: str) -> None:
        self.app.router.push(ShareCardRoute(self.profile.sharing.highlight(key)))
