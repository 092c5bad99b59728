"""Spots: the offer of one in a fight, and the card that the built-in provider shows."""

import math
from functools import partial

from components.config import AdPlacement
from game.profile import AdImpression, Placement, TipImpression
from game.run import Run
from game.ui.app import App
from game.ui.i18n.content_text import description_text, entry_of
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen

OFFER = Box(968, 592, 300, 56)
_PRIZES: dict[Placement, str] = {
    "rest": phrase("A gentler next wave"),
    "wave": phrase("Double the wave's gold and XP"),
    "death": phrase("Revive"),
    "chest": phrase("Open the chest now"),
    "hero": phrase("This hero for one run"),
}


def watch_spot(
    app: App, placement: Placement, then: Callback | None = None, hero: str | None = None
) -> None:
    """Shows one, if the pacing allows. `then` follows only if it is watched to its end."""
    if showing := app.profile.ads.show(placement):
        app.push(AdScreen(app, placement, showing, then, hero))
    else:
        app.audio.play_cue("denied")


class AdScreen(Screen):
    guarded = True
    dims = 0.92

    def __init__(
        self,
        app: App,
        placement: Placement,
        showing: AdImpression,
        then: Callback | None,
        hero: str | None,
    ) -> None:
        super().__init__(app)
        self._placement, self._showing, self._then, self._hero = placement, showing, then, hero

    def update(self, seconds: float) -> None:
        if self._showing.watched() is not None:
            self._end()

    def draw(self, ui: Ui) -> None:
        gems = tr("{gems} gems", gems=f"+{format_amount(self.content.progress.gems.spot)}")
        prizes = [tr(_PRIZES[self._placement])] if self._placement in _PRIZES else []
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
        watched = self.app.profile.ads.finish(self._placement, self._hero)
        self.app.pop()
        if watched and self._then:
            self._then()


class AdOfferButton:
    """An icon in a corner of the fight. Play goes on, and the offer lapses by itself."""

    def __init__(self, app: App, run: Run) -> None:
        self._app, self._run = app, run
        self.spot: AdPlacement | None = None
        self._claim: AdPlacement | None = None
        self._since, self._until, self._age = 0, 0, 0.0

    def update(self, seconds: float) -> None:
        view, spots = self._run.view, self._app.profile.ads
        offers = view.ad_offers()
        self.spot = offers[0] if offers and not self._run.outcome and spots.available() else None
        self._age += seconds
        if self.spot and self._until != view.waves.spots[self.spot]:
            self._since, self._until, self._age = self._run.tick, view.waves.spots[self.spot], 0
            spots.offered(self.spot)

    def take_claim(self) -> AdPlacement | None:
        claim, self._claim = self._claim, None
        return claim

    def draw(self, ui: Ui) -> None:
        if not (spot := self.spot):
            return
        box, shown = OFFER, theme.ease_out(self._age / 0.3)
        watch = partial(watch_spot, self._app, spot, partial(self._watched, spot))
        lit = ui.focus.add(FocusTarget("spot", box, watch, shortcut="spot", mouse_only=True))
        with ui.moved(80 * (1 - shown), 0, shown):
            ui.panel(box, theme.GOLD if lit else theme.VIOLET, theme.INK, 0.88)
            ui.picture(icons.SPOT, box.inset(6).column(0, 44))
            room = box.inset(10, 4).column(46)
            key = ui.keycap(room.right, room.y + 13, "spot", 20, anchor=1)
            title = room.row(2, 22).column(0, room.w - round(key) - 4)
            ui.text(tr("Watch a spot"), title, theme.LABEL.coloured(theme.PINK))
            ui.text(tr(_PRIZES[spot]), room.row(24, 20), theme.SMALL.coloured(theme.WHITE))
            left = (self._until - self._run.tick) / max(self._until - self._since, 1)
            ui.rect(Box(box.x + 4, box.bottom - 5, (box.w - 8) * left, 3), theme.VIOLET)

    def _watched(self, spot: AdPlacement) -> None:
        self.spot, self._claim = None, spot
