"""The widgets around the title's menu: the profile, events, stamina, the chest and notices."""

import math
from functools import partial

from game.profile import LiveEvent, RewardNotice
from game.ui.common.rewards.ads import show_ad
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.rewards.currency import draw_wallet
from game.ui.common.rewards.text import describe_notice
from game.ui.common.rewards.widgets import draw_framed_portrait, draw_worn_title
from game.ui.common.run_options import initial_choice, siege_modes
from game.ui.common.tabbed_screen import SECONDS_PER_DAY
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_countdown
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.routes import HoldRoute, MapsRoute

NOTICES_SHOWN, NOTICE_SECONDS = 3, 6.0


class TitleWidgets:
    def __init__(self, app: AppContext) -> None:
        self._app, self._profile = app, app.profile
        self.notices: list[RewardNotice] = []
        """Shown a few at a time."""
        self._notice_age, self._ad_offered = 0.0, False
        self.refresh()

    def refresh(self) -> None:
        profile = self._profile
        profile.refresh()
        self._hero, self._events = initial_choice(self._app, "hero"), profile.goals.events()
        swept = any(status.ticks is not None for status in profile.maps.statuses())
        self._can_sweep = swept and bool(siege_modes(self._app.content))
        self._refresh_at = min(
            [(profile.now // SECONDS_PER_DAY + 1) * SECONDS_PER_DAY, *profile.collection.chests]
        )

    def update(self, seconds: float) -> None:
        profile = self._profile
        if profile.now >= self._refresh_at:
            self.refresh()
        self._notice_age += seconds
        if self._notice_age > NOTICE_SECONDS:
            self.notices, self._notice_age = self.notices[NOTICES_SHOWN:], 0
        if fresh := profile.take_notices():
            self.notices, self._notice_age = self.notices + fresh, 0
            self._app.audio.play_cue("unlock")
        if not self._ad_offered and profile.collection.chests and profile.ads.available():
            self._ad_offered = True
            profile.ads.offered("chest")

    def draw(self, ui: Ui) -> None:
        self._draw_profile(ui, Box(20, 20, 340, 104))
        for index, live in enumerate(self._events[:2]):
            self._draw_event(ui, Box(940, 20 + index * 64, 320, 56), live)
        if self._profile.collection.chests:
            self._draw_chest(ui, Box(20, 620, 340, 80))
        if self._can_sweep and self._profile.maps.stamina().next_at is None:
            self._draw_stamina_reminder(ui, Box(20, 132, 262, 56))
        leaving = theme.ease_out((NOTICE_SECONDS - self._notice_age) * 4)
        for index, notices in enumerate(self.notices[:NOTICES_SHOWN]):
            arrived = theme.ease_out(self._notice_age * 4 - index * 0.4)
            with ui.moved(60 * (1 - arrived), 0, arrived * leaving):
                self._draw_notice(ui, Box(920, 620 - index * 88, 340, 80), notices)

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
        draw_worn_title(ui, app, area.row(12, 34), worn("title"), 22)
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

    def _draw_stamina_reminder(self, ui: Ui, box: Box) -> None:
        app, area = self._app, box.column(62, 194)
        self._draw_panel(
            ui, FocusTarget("stamina", box, lambda: app.router.push(MapsRoute())), theme.GREEN
        )
        ui.rays(box.column(0, 60).inset(2), theme.LIME, 0.5, ui.time * 0.2)
        ui.picture(icons.STAMINA, box.column(8, 44))
        ui.text(
            tr("Stamina is full"), area.row(4, 26), theme.HEADING.sized(20).coloured(theme.LIME)
        )
        ui.text(
            tr("Sweep a map for its loot"), area.row(30, 20), theme.SMALL.coloured(theme.SILVER)
        )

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

    def _draw_notice(self, ui: Ui, box: Box, notices: RewardNotice) -> None:
        icon, title, line = describe_notice(self._app.content, notices)
        ui.panel(box, theme.GOLD, theme.NIGHT, 0.95)
        ui.picture(icon, box.column(8, 54))
        area = box.column(70, 260)
        ui.text(title, area.row(6, 28), theme.HEADING.sized(20).coloured(theme.GOLD))
        ui.text(line, area.row(34, 42), theme.SMALL.coloured(theme.SILVER), wrap=True)
