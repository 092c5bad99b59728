"""Shows an ad. The built-in provider shows a tip in place of one."""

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
from game.ui.routes.dialogs import AdRoute
from game.ui.screen import Screen


class AdScreen(Screen):
    delays_input = True
    dim_alpha = 0.92

    def __init__(self, app: AppContext, route: AdRoute) -> None:
        super().__init__(app)
        self._route, self._placement, self._impression = route, route.placement, route.impression

    def update(self, seconds: float) -> None:
        if self._impression.watched() is not None:
            self._end()

    def draw(self, ui: Ui) -> None:
        gems = tr("{gems} gems", gems=f"+{format_amount(self.content.progress.gems.spot)}")
        rewards = [tr(AD_REWARDS[self._placement])] if self._placement in AD_REWARDS else []
        ui.heading(tr("A word from the hold"), y=70)
        if isinstance(self._impression, TipImpression):
            self._draw_tip(ui, Box(260, 128, 760, 400), self._impression)
        line = Box.around(656, 570, 700, 30)
        style = theme.HEADING.coloured(theme.PINK)
        used_width = ui.text("  ·  ".join([*rewards, gems]), line, style, "centre")
        ui.picture(icons.GEM, Box.around(line.cx - used_width / 2 - 24, line.cy, 36, 36))
        ui.focus.name = ui.focus.name or ""  # Unfocused, or a late dash would press Skip.
        ui.button(Box.around(640, 640, 340, 44), tr("Skip, with no reward"), self._end, "back")

    def _draw_tip(self, ui: Ui, box: Box, impression: TipImpression) -> None:
        tip = entry_of(self.content, impression.key)
        ui.panel(box, theme.BRONZE, theme.NIGHT)
        art = box.inset(4).row(0, 190)
        ui.rect(art, theme.mix(theme.PLUM, theme.INK, 0.6))
        ui.shape("glow", art, theme.VIOLET, 0.7, light=True)
        ui.rays(art, theme.VIOLET, 0.4, ui.time * 0.12)
        bob = round(math.sin(ui.time * 3) * 4)
        ui.picture(icon_of(tip) or icons.LANTERN, Box.around(art.cx, art.cy + bob, 130, 130))
        area = box.inset(40, 0)
        ui.text(tip.name, area.row(204, 44), theme.NAME, "centre")
        text = description_text(self.content, tip)
        ui.text(text, area.row(252, 92), theme.BODY.sized(23), "centre", wrap=True)
        bar, left = area.row(360, 16), impression.seconds_left
        ui.bar(bar, 1 - left / max(self.content.progress.spots.seconds, 1e-6), theme.VIOLET)
        ui.text(str(math.ceil(left)), bar.inset(0, -8), theme.HUD_LARGE, "centre")

    def _end(self) -> None:
        watched = self.app.profile.ads.finish(self._placement, self._route.hero)
        self.app.router.pop()
        if watched and self._route.on_watched:
            self._route.on_watched()
