"""Watching a rival's field, once the player is out."""

from time import perf_counter

from components.units import ticks
from game.online.rooms.room_match import RoomMatch
from game.replay import ReplayError
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.screens.run.hud.versus_names import player_name
from game.ui.screens.run.run_screen import RunScreen
from game.ui.screens.run.versus.mini_field import ASPECT, draw_mini_field

BOT_SHARE, CATCH_UP_SECONDS = 0.5, 0.04
BUFFER_TICKS = ticks(0.7)
"""It keeps about this far behind the rival, since their play comes in stretches."""
FAR_BEHIND_TICKS = ticks(4)
BAR = Box.around(640, 620, 520, 48)


class VersusWatchScreen(RunScreen):
    """It plays the rival's inputs from the start, and shows their panel until it has caught up.
    Open it with `suspend_for`."""

    def __init__(self, app: AppContext, match: RoomMatch, seat: int) -> None:
        self._match, self._field, self._seat = match, match.watch(seat), seat
        super().__init__(app, self._field.run)
        self.versus_setup, self._catching_up = match.setup, True

    def update(self, seconds: float) -> None:
        match = self._match
        match.advance(seconds, seconds * BOT_SHARE)
        behind = match.standings.fields[self._seat].tick - self.run.tick
        self._catching_up = behind > (BUFFER_TICKS if self._catching_up else FAR_BEHIND_TICKS)
        try:
            if self._catching_up:
                deadline = perf_counter() + CATCH_UP_SECONDS
                while perf_counter() < deadline and self._field.follow() is not None:
                    pass
            else:
                self.advance(seconds, 1.1 if behind > BUFFER_TICKS else 0.9, self._tick)
        except ReplayError:
            self.app.warn(tr("This field's play cannot be followed."))
            self.app.router.restore()
            return
        seen_it_all = not match.is_playing(self._seat) and (self._catching_up or behind <= 0)
        if match.is_finished or seen_it_all:
            self.app.router.restore()

    def on_close(self) -> None:
        self._match.watched = None

    def draw(self, ui: Ui) -> None:
        name, colour = player_name(self._match.setup, self._seat), theme.RIVALS[self._seat]
        label = tr("Watching {name}", name=name)
        if self._catching_up:
            ui.dim(0.94)
            field = Box.around(640, 320, 960, 960 / ASPECT)
            ui.panel(field.inset(-4), colour)
            draw_mini_field(ui, self.app, field, self._match, self._seat)
            done = self.run.tick / max(self._match.standings.fields[self._seat].tick, 1)
            bar = field.row(field.h + 14, 24)
            ui.bar(bar, done, theme.ORANGE)
            ui.text(tr("Catching up: {done}", done=f"{done:.0%}"), bar, theme.HUD, "centre")
        else:
            super().draw(ui)
        with ui.see_through(BAR):
            ui.panel(BAR, colour, theme.INK, 0.9)
            ui.text(label, BAR.column(14, 330), theme.HEADING.coloured(colour))
            if self.run.choice and not self._catching_up:
                ui.tag(BAR.cx, BAR.y - 18, tr("Choosing"), theme.CREAM)
            back = BAR.inset(6).column(-156)
            ui.button(back, tr("Back"), self.app.router.restore, "back")

    def _tick(self) -> bool:
        tick = self.run.tick
        while self.run.tick == tick:
            if (events := self._field.follow()) is None:
                return False
            self.on_events(events)
        return True
