"""The offer of an ad during a fight."""

from functools import partial

from components.config import AdPlacement
from game.run import Run
from game.ui.common.rewards.ads import AD_REWARDS, show_ad
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui

BUTTON = Box(968, 592, 300, 56)


class AdOfferButton:
    """A button in a corner of the field. Play goes on, and the offer expires by itself."""

    def __init__(self, app: AppContext, run: Run) -> None:
        self._app, self._run = app, run
        self.placement: AdPlacement | None = None
        self._claim: AdPlacement | None = None
        self._offered_at, self._expires_at, self._age = 0, 0, 0.0

    def update(self, seconds: float) -> None:
        view, ads = self._run.view, self._app.profile.ads
        offers = view.ad_offers()
        self.placement = offers[0] if offers and not self._run.outcome and ads.available() else None
        self._age += seconds
        if self.placement and self._expires_at != view.ads.until[self.placement]:
            self._offered_at = self._run.tick
            self._expires_at = view.ads.until[self.placement]
            self._age = 0
            ads.offered(self.placement)

    def take_claim(self) -> AdPlacement | None:
        claim, self._claim = self._claim, None
        return claim

    def draw(self, ui: Ui) -> None:
        if not (placement := self.placement):
            return
        box, shown = BUTTON, theme.ease_out(self._age / 0.3)
        watch = partial(show_ad, self._app, placement, partial(self._watched, placement))
        focused = ui.focus.add(FocusTarget("spot", box, watch, shortcut="spot", mouse_only=True))
        with ui.see_through(box), ui.moved(80 * (1 - shown), 0, shown):
            ui.panel(box, theme.GOLD if focused else theme.VIOLET, theme.INK, 0.88)
            ui.picture(icons.SPOT, box.inset(6).column(0, 44))
            area = box.inset(10, 4).column(46)
            key_width = ui.keycap(area.right, area.y + 13, "spot", 20, anchor=1)
            title = area.row(2, 22).column(0, area.w - round(key_width) - 4)
            ui.text(tr("Watch a spot"), title, theme.LABEL.coloured(theme.PINK))
            ui.text(tr(AD_REWARDS[placement]), area.row(24, 20), theme.SMALL.coloured(theme.WHITE))
            left = (self._expires_at - self._run.tick) / max(self._expires_at - self._offered_at, 1)
            ui.rect(Box(box.x + 4, box.bottom - 5, (box.w - 8) * left, 3), theme.VIOLET)

    def _watched(self, placement: AdPlacement) -> None:
        self.placement, self._claim = None, placement
