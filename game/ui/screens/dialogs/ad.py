"""Spots: the offer of one in a fight, and the card that the built-in provider shows."""

import math

from game.profile import TipImpression
from game.ui.common.rewards.ads import AD_REWARDS
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text, entry_of
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.routes import AdRoute
from game.ui.screen import Screen


class AdScreen(Screen):
    guarded = True
    dims = 0.92

    def __init__(self, app: AppContext, route: AdRoute) -> None:
        super().__init__(app)
        self._route, self._placement, self._showing = route, route.placement, route.showing

    def update(self, seconds: float) -> None:
        if self._showing.watched() is not None:
            self._end()

    def draw(self, ui: Ui) -> None:
        gems = tr("{gems} gems", gems=f"+{format_amount(self.content.progress.gems.spot)}")
        prizes = [tr(AD_REWARDS[self._placement])] if self._placement in AD_REWARDS else []
        ui.heading(tr("A word from the hold"), y=70)
        if isinstance(self._showing, TipImpression):
            self._card(ui, Box(260, 128, 760, 400), self._showing)
        line = Box.around(656, 570, 700, 30)
        style = theme.HEADING.coloured(theme.PINK)
        taken = ui.text("  ·  ".join([*prizes, gems]), line, style, "centre")
        ui.picture(icons.GEM, Box.around(line.cx - taken / 2 - 24, line.cy, 36, 36))
        ui.focus.name = ui.focus.name or ""  # Or a dash made just too late would skip it.
        ui.button(Box.around(640, 640, 340, 44), tr("Skip, with no reward"), self._end, "back")

    def _card(self, ui: Ui, box: Box, showing: TipImpression) -> None:
        tip = entry_of(self.content, showing.key)
        ui.panel(box, theme.BRONZE, theme.NIGHT)
        art = box.inset(4).row(0, 190)
        ui.rect(art, theme.mix(theme.PLUM, theme.INK, 0.6))
        ui.shape("glow", art, theme.VIOLET, 0.7, light=True)
        ui.rays(art, theme.VIOLET, 0.4, ui.time * 0.12)
        bob = round(math.sin(ui.time * 3) * 4)
        ui.picture(icon_of(tip) or icons.LANTERN, Box.around(art.cx, art.cy + bob, 130, 130))
        room = box.inset(40, 0)
        ui.text(tip.name, room.row(204, 44), theme.NAME, "centre")
        words = description_text(self.content, tip)
        ui.text(words, room.row(252, 92), theme.BODY.sized(23), "centre", wrap=True)
        bar, left = room.row(360, 16), showing.seconds_left
        ui.bar(bar, 1 - left / max(self.content.progress.spots.seconds, 1e-6), theme.VIOLET)
        ui.text(str(math.ceil(left)), bar.inset(0, -8), theme.HUD_LARGE, "centre")

    def _end(self) -> None:
        watched = self.app.profile.ads.finish(self._placement, self._route.hero)
        self.app.router.pop()
        if watched and self._route.on_watched:
            self._route.on_watched()
