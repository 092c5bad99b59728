"""What stands round the title's menu: the player's plaque, the event, the chest and the news."""

import math
from functools import partial

from game.profile import LiveEvent, RewardNotice
from game.ui.common.rewards.ads import watch_spot
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.rewards.currency import wallet
from game.ui.common.rewards.text import describe
from game.ui.common.rewards.widgets import bust, worn_title
from game.ui.common.run_options import siege_modes, usual
from game.ui.common.tabbed_screen import DAY
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_countdown
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.routes import HoldRoute, MapsRoute

NEWS_SHOWN, NEWS_SECONDS = 3, 6.0


class TitleWidgets:
    def __init__(self, app: AppContext) -> None:
        self._app, self._profile = app, app.profile
        self.news: list[RewardNotice] = []
        """The first few are shown, and give way to the rest."""
        self._news_age, self._offered = 0.0, False
        self.read()

    def read(self) -> None:
        profile = self._profile
        profile.refresh()
        self._hero, self._events = usual(self._app, "hero"), profile.goals.events()
        swept = any(ground.ticks is not None for ground in profile.maps.statuses())
        self._sweeps = swept and bool(siege_modes(self._app.content))
        self._due = min([(profile.now // DAY + 1) * DAY, *profile.collection.chests])

    def update(self, seconds: float) -> None:
        profile = self._profile
        if profile.now >= self._due:
            self.read()
        self._news_age += seconds
        if self._news_age > NEWS_SECONDS:
            self.news, self._news_age = self.news[NEWS_SHOWN:], 0
        if fresh := profile.take_notices():
            self.news, self._news_age = self.news + fresh, 0
            self._app.audio.play_cue("unlock")
        if not self._offered and profile.collection.chests and profile.ads.available():
            self._offered = True
            profile.ads.offered("chest")

    def draw(self, ui: Ui) -> None:
        self._plaque(ui, Box(20, 20, 340, 104))
        for index, live in enumerate(self._events[:2]):
            self._event(ui, Box(940, 20 + index * 64, 320, 56), live)
        if self._profile.collection.chests:
            self._chest(ui, Box(20, 620, 340, 80))
        if self._sweeps and self._profile.maps.stamina().next_at is None:
            self._rested(ui, Box(20, 132, 262, 56))
        leaving = theme.ease_out((NEWS_SECONDS - self._news_age) * 4)
        for index, news in enumerate(self.news[:NEWS_SHOWN]):
            arrived = theme.ease_out(self._news_age * 4 - index * 0.4)
            with ui.moved(60 * (1 - arrived), 0, arrived * leaving):
                self._tiding(ui, Box(920, 620 - index * 88, 340, 80), news)

    def _plate(self, ui: Ui, target: FocusTarget, edge: theme.Colour) -> None:
        ui.panel(target.box, edge, theme.NIGHT, 0.95)
        ui.focusable(target)

    def _visit(self, event: str) -> None:
        self._app.router.push(HoldRoute("season", event))

    def _plaque(self, ui: Ui, box: Box) -> None:
        app, worn = self._app, self._profile.collection.worn
        self._plate(
            ui,
            FocusTarget("plaque", box, lambda: app.router.push(HoldRoute("wardrobe"))),
            theme.SLATE,
        )
        bust(
            ui,
            app,
            Box(box.x + 10, box.y + 10, 84, 84),
            hero_sprite(app, self._hero),
            worn("frame"),
        )
        room = box.column(106, 224)
        worn_title(ui, app, room.row(12, 34), worn("title"), 22)
        wallet(ui, app, room.row(54, 38))

    def _event(self, ui: Ui, box: Box, live: LiveEvent) -> None:
        event = self._app.content.entry(live.key)
        colour, room = self._app.art.colour(event.colour), box.column(62, 248)
        self._plate(ui, FocusTarget(live.key, box, partial(self._visit, live.key)), colour)
        ui.rays(box.column(0, 60).inset(2), colour, 0.5, ui.time * 0.2)
        ui.picture(icon_of(event), box.column(8, 44))
        ui.text(event.name, room.row(4, 26), theme.HEADING.sized(20).coloured(colour))
        left = tr("Ends in {time}", time=format_countdown(live.ends - self._profile.now))
        ui.text(left, room.row(30, 20), theme.SMALL.coloured(theme.SILVER))

    def _rested(self, ui: Ui, box: Box) -> None:
        app, room = self._app, box.column(62, 194)
        self._plate(
            ui, FocusTarget("stamina", box, lambda: app.router.push(MapsRoute())), theme.GREEN
        )
        ui.rays(box.column(0, 60).inset(2), theme.LIME, 0.5, ui.time * 0.2)
        ui.picture(icons.STAMINA, box.column(8, 44))
        ui.text(
            tr("Stamina is full"), room.row(4, 26), theme.HEADING.sized(20).coloured(theme.LIME)
        )
        ui.text(
            tr("Sweep a map for its loot"), room.row(30, 20), theme.SMALL.coloured(theme.SILVER)
        )

    def _chest(self, ui: Ui, box: Box) -> None:
        chests, ready = self._profile.collection.chests, self._profile.ads.available()
        hurry = partial(watch_spot, self._app, "chest") if ready else None
        self._plate(ui, FocusTarget("chest", box, hurry), theme.BRONZE)
        art, room = box.column(8, 72).inset(0, 8), box.column(88, 242)
        ui.shape("glow", art.inset(-30), theme.VIOLET, 0.6 + 0.2 * math.sin(ui.time * 3), True)
        ui.picture(icons.GEM_CHEST, art)
        ui.text(f"×{len(chests)}" if len(chests) > 1 else "", art.row(44, 20), theme.HUD, "right")
        opens = tr("Gems in {time}", time=format_countdown(chests[0] - self._profile.now))
        ui.text(opens, room.row(10, 30) if ready else room, theme.HEADING)
        now = tr("Watch a spot to open it now") if ready else ""
        ui.text(now, room.row(42, 26), theme.SMALL.coloured(theme.MINT))

    def _tiding(self, ui: Ui, box: Box, news: RewardNotice) -> None:
        icon, title, line = describe(self._app.content, news)
        ui.panel(box, theme.GOLD, theme.NIGHT, 0.95)
        ui.picture(icon, box.column(8, 54))
        room = box.column(70, 260)
        ui.text(title, room.row(6, 28), theme.HEADING.sized(20).coloured(theme.GOLD))
        ui.text(line, room.row(34, 42), theme.SMALL.coloured(theme.SILVER), wrap=True)
