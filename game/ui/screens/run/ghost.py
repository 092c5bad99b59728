"""A friend's replay, played beside the player's own run."""

import math

from components.units import ticks
from game.replay import Playback, ReplayError
from game.run import Run
from game.ui.context import AppContext
from game.ui.field.graphics.layers import FEET_SHARE
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.input.input_mapper import FIELD_SCALE, field_to_page
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

FADE_TICKS = ticks(2)
FADE_DISTANCE = 40
"""Nearer than this to the player's hero, the ghost fades so as not to hide them."""
SCORE_BOX = Box(12, 68, 280, 96)
_NAME_STYLE = theme.TextStyle("bold", 15, theme.ICE, outline=True)


class Ghost:
    """It plays in a world of its own, in step with the player's run."""

    def __init__(self, app: AppContext, playback: Playback, name: str) -> None:
        self._app, self._playback, self.name = app, playback, name
        self.run, self.desynced = playback.run, False

    @property
    def over(self) -> bool:
        return self.desynced or self._playback.finished

    def follow(self, player_run: Run) -> None:
        try:
            while not self.over and (self.run.tick < player_run.tick or self.run.choice):
                self._playback.advance()
        except ReplayError:
            self.desynced = True
            self._app.warn(tr("The ghost has stopped: its replay is damaged."))
        player_run.enter()

    def draw(self, ui: Ui, player_run: Run, lowered_by: float) -> None:
        """`lowered_by` moves the scores down, below what the mode adds to the top bar."""
        if (shown := 1 - max(player_run.tick - self.run.tick, 0) / FADE_TICKS) > 0:
            self._draw_hero(ui, shown, player_run)
        box = SCORE_BOX.shifted(0, lowered_by)
        with ui.see_through(box):
            self._draw_scores(ui, box, player_run)

    def _draw_hero(self, ui: Ui, shown: float, player_run: Run) -> None:
        view, app = self.run.view, self._app
        allies, blend = view.allies, 1 if self.over else app.interpolation
        x, y = field_to_page(
            float(allies.last_x[0] + (allies.x[0] - allies.last_x[0]) * blend),
            float(allies.last_y[0] + (allies.y[0] - allies.last_y[0]) * blend),
        )
        sprite = app.content.hero[view.hero.id].sprite or ""
        height, width = (side * FIELD_SCALE for side in app.art.frames(sprite).shape[1:3])
        box = Box(x - width / 2, y - height * (1 - FEET_SHARE), width, height)
        frame = self.run.tick // (7 if view.hero.moving else 24) % 2
        here, there = player_run.view.position, view.position
        near = math.hypot(here.x - there.x, here.y - there.y) / FADE_DISTANCE
        with ui.moved(alpha=shown * min(0.35 + near**2, 1)):
            ui.shape("glow", box.inset(-26), theme.SKY, 0.35, light=True)
            ui.picture(sprite, box, theme.ICE, 0.55, frame)
            ui.picture(sprite, box, theme.SKY, 0.3, frame, silhouette=True)
            ui.text(self.name, Box.around(x, box.y - 12, 220, 20), _NAME_STYLE, "centre")

    def _draw_scores(self, ui: Ui, box: Box, player_run: Run) -> None:
        ui.panel(box, theme.SLATE, theme.INK, 0.82)
        area = box.inset(10, 6)
        head, own, theirs = area.row(0, 22), area.row(24, 28), area.row(54, 28)
        ui.text(tr("You"), own.column(0, 98), _NAME_STYLE.coloured(theme.GOLD))
        ui.text(
            self.name,
            theirs.column(0, 98),
            _NAME_STYLE.coloured(theme.MIST if self.over else theme.ICE),
        )
        ui.text(tr("Ghost ended") if self.over else "", head.column(0, 98), theme.SMALL.sized(14))
        columns = (tr("Wave"), 100, 46), (tr("Level"), 148, 46), (tr("Kills"), 196, 64)
        for (label, left, width), a, b in zip(
            columns, _score(player_run), _score(self.run), strict=True
        ):
            ui.text(label, head.column(left, width), theme.SMALL.sized(14), "right")
            for line, value, other in ((own, a, b), (theirs, b, a)):
                style = theme.HUD.coloured(theme.LIME if value > other else theme.WHITE)
                ui.text(format_amount(value), line.column(left, width), style, "right")


def _score(run: Run) -> tuple[int, int, int]:
    return max(run.view.waves.number, 1), run.view.progression.level, run.view.run_stats.kills
