"""The widgets around the title's menu: the profile, an event, the chest and notices."""

import math
from functools import partial

from game.profile import LiveEvent
from game.ui.common.rewards.ads import show_ad
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.rewards.currency import draw_wallet
from game.ui.common.rewards.notice_stack import NoticeStack
from game.ui.common.rewards.widgets import draw_framed_portrait, draw_worn_title
from game.ui.common.run_options import initial_choice
from game.ui.common.tabbed_screen import SECONDS_PER_DAY
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_countdown
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.routes.menus import HoldRoute


class TitleWidgets:
    def __init__(self, app: AppContext) -> None:
        self._app, self._profile = app, app.profile
        self.notices, self._ad_offered = NoticeStack(app, Box(920, 620, 340, 80)), False
        self.refresh()

    def refresh(self) -> None:
        profile = self._profile
        profile.refresh()
        self._hero, self._events = initial_choice(self._app, "hero"), profile.goals.events()
        self._refresh_at = min(
            [(profile.now // SECONDS_PER_DAY + 1) * SECONDS_PER_DAY, *profile.collection.chests]
        )

    def update(self, seconds: float) -> None:
        profile = self._profile
        if profile.now >= self._refresh_at:
            self.refresh()
        self.notices.update(seconds)
        # Until the wallet is shown, the day's gems go into it unannounced.
        has_wallet = len(profile.history) >= self._app.content.progress.title.profile
        if fresh := [one for one in profile.take_notices() if has_wallet or one.cause != "day"]:
            self.notices.add(fresh)
            self._app.audio.play_cue("unlock")
        if not self._ad_offered and profile.collection.chests and profile.ads.available():
            self._ad_offered = True
            profile.ads.offered("chest")

    def draw(self, ui: Ui) -> None:
        rules, runs = self._app.content.progress.title, len(self._profile.history)
        if runs >= rules.profile:
            self._draw_profile(ui, Box(20, 20, 340, 104))
        if self._events and runs >= rules.events:
            # A festival outlasts the weekly events, and is the rarer news.
            live = max(self._events, key=lambda one: self._app.content.entry(one.key).days)
            self._draw_event(ui, Box(940, 20, 320, 56), live)
        if self._profile.collection.chests:
            self._draw_chest(ui, Box(20, 620, 340, 80))
        self.notices.draw(ui)

    def _draw_panel(self, ui: Ui, target: FocusTarget, edge: theme.Colour) -> None:
        ui.panel(target.box, edge, theme.NIGHT, 0.95)
        ui.focusable(target)

    def _open_event(self, event: str) -> None:
        self._app.router.push(HoldRoute("season", event))

    def _draw_profile(self, ui: Ui, box: Box) -> None:
        app, worn = self._app, self._profile.collection.worn
        self._draw_panel(
            ui,
            FocusTarget("plaque", box, lambda: app.router.push(HoldRoute("wardrobe"))),
            theme.SLATE,
        )
        draw_framed_portrait(
            ui,
            app,
            Box(box.x + 10, box.y + 10, 84, 84),
            hero_sprite(app, self._hero),
            worn("frame"),
        )
        area = box.column(106, 224)
        if title := worn("title"):
            draw_worn_title(ui, app, area.row(12, 34), title, 22)
        else:
            ui.text(app.content.hero[self._hero].name, area.row(12, 34), theme.HEADING, "centre")
        draw_wallet(ui, app, area.row(54, 38))

    def _draw_event(self, ui: Ui, box: Box, live: LiveEvent) -> None:
        event = self._app.content.entry(live.key)
        colour, area = self._app.art.colour(event.colour), box.column(62, 248)
        self._draw_panel(
            ui, FocusTarget(live.key, box, partial(self._open_event, live.key)), colour
        )
        ui.rays(box.column(0, 60).inset(2), colour, 0.5, ui.time * 0.2)
        ui.picture(icon_of(event), box.column(8, 44))
        ui.text(event.name, area.row(4, 26), theme.HEADING.sized(20).coloured(colour))
        left = tr("Ends in {time}", time=format_countdown(live.ends - self._profile.now))
        ui.text(left, area.row(30, 20), theme.SMALL.coloured(theme.SILVER))

    def _draw_chest(self, ui: Ui, box: Box) -> None:
        chests, ready = self._profile.collection.chests, self._profile.ads.available()
        open_now = partial(show_ad, self._app, "chest") if ready else None
        self._draw_panel(ui, FocusTarget("chest", box, open_now), theme.BRONZE)
        art, area = box.column(8, 72).inset(0, 8), box.column(88, 242)
        ui.shape(
            "glow", art.inset(-30), theme.VIOLET, 0.6 + 0.2 * math.sin(ui.time * 3), light=True
        )
        ui.picture(icons.GEM_CHEST, art)
        ui.text(f"×{len(chests)}" if len(chests) > 1 else "", art.row(44, 20), theme.HUD, "right")
        opens = tr("Gems in {time}", time=format_countdown(chests[0] - self._profile.now))
        ui.text(opens, area.row(10, 30) if ready else area, theme.HEADING)
        now = tr("Watch a spot to open it now") if ready else ""
        ui.text(now, area.row(42, 26), theme.SMALL.coloured(theme.MINT))
