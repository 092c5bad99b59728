"""Paces the dawn between a banked win and its results."""

from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

SECONDS = 5.0
SKIPS_AFTER = 0.3
"""A second press of the key that banked the win does not skip it."""
TITLE_AT, TITLE_FADE = 2.2, 0.8


class Sunrise:
    def __init__(self, app: AppContext) -> None:
        self._app, self._age = app, 0.0
        app.field.dawn = 0.0

    @property
    def is_over(self) -> bool:
        return self._age >= SECONDS

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._app.audio.play_music(None)
        self._app.field.dawn = min(1.0, self._age / SECONDS)

    def skip(self) -> None:
        if self._age >= SKIPS_AFTER:
            self.update(SECONDS)

    def draw(self, ui: Ui) -> None:
        if (shown := min(1.0, (self._age - TITLE_AT) / TITLE_FADE)) > 0:
            with ui.moved(0, 12 * (1 - theme.ease_out(shown)), shown):
                ui.shape("glow", Box.around(640, 170, 1100, 220), theme.INK, 0.85)
                ui.heading(tr("Dawn breaks"), y=170)
