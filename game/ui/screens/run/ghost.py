"""A friend's run, played again beside the player's own."""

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
NEAR = 40
"""Within this of the player's hero it thins, so as not to hide them."""
SCORES = Box(12, 68, 280, 96)
_NAME = theme.TextStyle("bold", 15, theme.ICE, outline=True)


class Ghost:
    """It has a world of its own, and takes its time from the player's run."""

    def __init__(self, app: AppContext, playback: Playback, name: str) -> None:
        self._app, self._playback, self.name = app, playback, name
        self.run, self.parted = playback.run, False

    @property
    def over(self) -> bool:
        return self.parted or self._playback.finished

    def follow(self, mine: Run) -> None:
        try:
            while not self.over and (self.run.tick < mine.tick or self.run.choice):
                self._playback.advance()
        except ReplayError:
            self.parted = True
            self._app.warn(tr("The ghost has stopped: its replay is damaged."))
        mine.enter()

    def draw(self, ui: Ui, mine: Run) -> None:
        if (shown := 1 - max(mine.tick - self.run.tick, 0) / FADE_TICKS) > 0:
            self._figure(ui, shown, mine)
        self._scores(ui, mine)

    def _figure(self, ui: Ui, shown: float, mine: Run) -> None:
        view, app = self.run.view, self._app
        allies, between = view.allies, 1 if self.over else app.between
        x, y = field_to_page(
            float(allies.last_x[0] + (allies.x[0] - allies.last_x[0]) * between),
            float(allies.last_y[0] + (allies.y[0] - allies.last_y[0]) * between),
        )
        sprite = app.content.hero[view.hero.id].sprite or ""
        height, width = (side * FIELD_SCALE for side in app.art.frames(sprite).shape[1:3])
        box = Box(x - width / 2, y - height * (1 - FEET_SHARE), width, height)
        frame = self.run.tick // (7 if view.hero.moving else 24) % 2
        here, there = mine.view.position, view.position
        near = math.hypot(here.x - there.x, here.y - there.y) / NEAR
        with ui.moved(alpha=shown * min(0.35 + near**2, 1)):
            ui.shape("glow", box.inset(-26), theme.SKY, 0.35, light=True)
            ui.picture(sprite, box, theme.ICE, 0.55, frame)
            ui.picture(sprite, box, theme.SKY, 0.3, frame, silhouette=True)
            ui.text(self.name, Box.around(x, box.y - 12, 220, 20), _NAME, "centre")

    def _scores(self, ui: Ui, mine: Run) -> None:
        ui.panel(SCORES, theme.SLATE, theme.INK, 0.82)
        room = SCORES.inset(10, 6)
        head, own, theirs = room.row(0, 22), room.row(24, 28), room.row(54, 28)
        ui.text(tr("You"), own.column(0, 98), _NAME.coloured(theme.GOLD))
        ui.text(
            self.name, theirs.column(0, 98), _NAME.coloured(theme.MIST if self.over else theme.ICE)
        )
        ui.text(tr("Ghost ended") if self.over else "", head.column(0, 98), theme.SMALL.sized(14))
        columns = (tr("Wave"), 100, 46), (tr("Level"), 148, 46), (tr("Kills"), 196, 64)
        for (label, left, width), a, b in zip(columns, _score(mine), _score(self.run), strict=True):
            ui.text(label, head.column(left, width), theme.SMALL.sized(14), "right")
            for line, figure, other in ((own, a, b), (theirs, b, a)):
                style = theme.HUD.coloured(theme.LIME if figure > other else theme.WHITE)
                ui.text(format_amount(figure), line.column(left, width), style, "right")


def _score(run: Run) -> tuple[int, int, int]:
    return max(run.view.waves.number, 1), run.view.progression.level, run.view.run_stats.kills
