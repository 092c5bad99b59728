"""The rivals' live panels down the right edge, one of which is the player's target."""

from functools import partial

from components.units import ticks
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_ticks
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.screens.run.hud.versus_names import player_name
from game.ui.screens.run.versus.mini_field import ASPECT, draw_gauges, draw_mini_field
from game.versus.match import Match

COLUMN = Box(1074, 66, 200, 496)
HEADER, GAUGES, GAP, LEAST_WIDTH = 18, 4, 4, 124
RECENT_DELIVERIES, MOST_ICONS = 24, 3
SHOWN_TICKS = ticks(6)
"""How long a send stays marked on the panel of the rival that it went to."""


class RivalPanels:
    def __init__(self, app: AppContext, match: Match) -> None:
        self._app, self._match = app, match
        count = len(match.rivals())
        self._height = min(COLUMN.h // count - GAP, round(COLUMN.w / ASPECT) + HEADER + GAUGES)
        self.width = max(round((self._height - HEADER - GAUGES) * ASPECT), LEAST_WIDTH)
        self._chosen = match.seat + 1

    @property
    def target(self) -> int | None:
        """The chosen rival, or the next who still fights."""
        count = len(self._match.setup.contestants)
        seats = ((self._chosen + step) % count for step in range(count))
        return next((s for s in seats if s != self._match.seat and self._match.is_playing(s)), None)

    def aim_at(self, seat: int) -> None:
        self._chosen = seat
        self._app.audio.play_cue("focus")

    def next_target(self) -> None:
        self.aim_at((self.target or 0) + 1)

    def draw(self, ui: Ui) -> None:
        for index, seat in enumerate(self._match.rivals()):
            top = COLUMN.y + index * (self._height + GAP)
            box = Box(COLUMN.right - self.width, top, self.width, self._height)
            press = partial(self.aim_at, seat) if self._match.is_playing(seat) else None
            tip = partial(self._tooltip, seat)
            ui.focus.add(FocusTarget(f"rival {seat}", box, press, tip=tip, mouse_only=True))
            with ui.see_through(box):
                self._draw_panel(ui, box, seat)

    def _draw_panel(self, ui: Ui, box: Box, seat: int) -> None:
        match, colour, targeted = self._match, theme.RIVALS[seat], seat == self.target
        standing = match.standings.fields[seat]
        if targeted and sum(map(match.is_playing, match.rivals())) > 1:
            ui.shape("arrow", Box(box.x - 14, box.cy - 10, 10, 20), colour)
            ui.keycap(box.x - 18, box.cy, "hurry", 20, anchor=1)
        ui.panel(box, colour if targeted else theme.mix(colour, theme.INK, 0.6), theme.INK, 0.92)
        inner = box.inset(2)
        header = inner.inset(3, 0).row(-1, HEADER)
        used = ui.text(format_ticks(standing.tick), header, theme.HUD, "right")
        name = player_name(match.setup, seat)
        ui.text(name, header.column(0, header.w - used - 4), theme.TextStyle("bold", 14, colour))
        field = inner.row(HEADER - 2, inner.h - HEADER - GAUGES + 2)
        draw_mini_field(ui, self._app, field, match, seat)
        if standing.glimpse and standing.state == "playing":
            draw_gauges(ui, inner.row(inner.h - GAUGES, GAUGES), standing.glimpse)
            self._draw_sends(ui, field, seat)

    def _draw_sends(self, ui: Ui, field: Box, seat: int) -> None:
        tick, sends = self._match.standings.fields[seat].tick, self._app.content.send
        coming = [
            one.arrival
            for one in self._match.deliveries[-RECENT_DELIVERIES:]
            if one.target == seat and tick < one.due + SHOWN_TICKS and one.arrival.send in sends
        ]
        for index, arrival in enumerate(coming[-MOST_ICONS:]):
            box = Box(field.right - 26 * (index + 1), field.y + 3, 23, 23)
            ui.slot(box, icon_of(sends[arrival.send]), theme.RIVALS[arrival.sender])

    def _tooltip(self, seat: int) -> Tooltip:
        glimpse, words = self._match.standings.fields[seat].glimpse, ""
        if glimpse:
            words = tr(
                "Wave {wave}, level {level}. Health {health}%, oil {oil}%, menace {menace}%.",
                **glimpse.model_dump(include={"wave", "level", "health", "oil", "menace"}),
            )
        return Tooltip(player_name(self._match.setup, seat), words)
