"""A lesson's prompt, which points at something on the field."""

import math

from data.schema.progress.goals import HintDef
from game.profile.play.lessons import Lesson, Point
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.input.input_mapper import field_to_page
from game.ui.kit import theme
from game.ui.kit.box import PAGE, Box
from game.ui.kit.widgets import Ui

FADE_SECONDS, GLIDE_SPEED = 0.2, 14
HEIGHT, ABOVE, BELOW = 34, 74, 52
HIGHEST, LOWEST = 64, 640
"""It keeps between the HUD's bars."""
BANNERS = Box(400, 76, 480, 90)
_STYLE = theme.TextStyle("bold", 19, theme.CREAM, outline=True)


class LessonPrompt:
    def __init__(self, app: AppContext) -> None:
        self._app, self._opacity = app, 0.0
        self._point: Point = (0, 0)
        self._side = -1
        """-1 above its point, and 1 below."""
        self.shown: HintDef | None = None

    def update(self, seconds: float, lesson: Lesson | None) -> None:
        same = lesson is not None and lesson.hint is self.shown
        self._opacity = min(
            max(self._opacity + (seconds if same else -seconds) / FADE_SECONDS, 0), 1
        )
        if lesson and same:
            (x, y), (to_x, to_y), share = self._point, lesson.point, min(seconds * GLIDE_SPEED, 1)
            self._point = x + (to_x - x) * share, y + (to_y - y) * share
        elif not self._opacity:
            self.shown, self._point = lesson or (None, self._point)
            self._side = -1
            if lesson:
                self._app.audio.play_reward("hint")

    def draw(self, ui: Ui) -> None:
        if not self.shown:
            return
        text, (x, y) = description_text(self._app.content, self.shown), field_to_page(*self._point)
        width = min(round(ui.measure(text, _STYLE).width) + 32, 700)
        left = min(max(x - width / 2, 8), PAGE.w - width - 8)
        boxes = {
            side: Box(left, y + offset - HEIGHT / 2, width, HEIGHT)
            for side, offset in ((-1, -ABOVE), (1, BELOW))
        }
        self._side = side = min(boxes, key=lambda side: self._cost(ui, side, boxes[side]))
        box = boxes[side]
        bob = 3 * math.sin(ui.time * 5)
        with ui.moved(alpha=self._opacity):
            for rim, colour in ((4, theme.INK), (0, theme.GOLD)):
                for row in range(6):
                    level = box.cy - side * (HEIGHT / 2 + 8 + 2 * row + bob)
                    ui.rect(Box.around(x, level, 22 - 4 * row + rim, 2 + rim), colour)
            with ui.see_through(box, 6):
                ui.panel(box, theme.GOLD, theme.INK, 0.8)
                ui.text(text, box.inset(10, 0), _STYLE, "centre")

    def _cost(self, ui: Ui, side: int, box: Box) -> tuple[bool, ...]:
        """It changes sides only to stay on the field, or to keep clear of heroes and banners."""
        covers_hero = any(box.gap_to(hero) < 6 for hero in ui.keep_clear)
        is_off_field = box.y < HIGHEST or box.bottom > LOWEST
        return is_off_field, covers_hero, box.gap_to(BANNERS) < 0, side != self._side
