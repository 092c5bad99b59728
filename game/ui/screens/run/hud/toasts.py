"""Pop-ups for goals met during a fight, shown one at a time."""

import math
from collections import deque
from collections.abc import Iterable

from game.profile import RewardNotice
from game.ui.common.rewards.currency import draw_payment
from game.ui.common.rewards.text import NOTICE_STYLES, notice_headline
from game.ui.context import AppContext
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

SECONDS, QUEUED_SECONDS = 4.0, 2.2
TOAST_BOX = Box(12, 172, 350, 64)


class Toasts:
    def __init__(self, app: AppContext) -> None:
        self._app, self._age = app, 0.0
        self.waiting: deque[RewardNotice] = deque()

    def add(self, notice: Iterable[RewardNotice]) -> None:
        self.waiting += notice

    def update(self, seconds: float) -> None:
        if not self.waiting:
            return
        if not self._age and seconds:
            self._app.audio.play_reward(self.waiting[0].cause)
        self._age += seconds * (SECONDS / QUEUED_SECONDS if len(self.waiting) > 2 else 1)
        if self._age > SECONDS:
            self.waiting.popleft()
            self._age = 0

    def draw(self, ui: Ui) -> None:
        if not self.waiting:
            return
        notice, box = self.waiting[0], TOAST_BOX
        icon, title, label = notice_headline(self._app.content, notice)
        colour = NOTICE_STYLES[notice.cause][2]
        shown = theme.ease_out(min(self._age, SECONDS - self._age) / 0.3)
        with ui.see_through(box), ui.moved(-120 * (1 - shown), 0, shown):
            ui.shape("glow", box.inset(-70, -50), colour, 0.5 * math.exp(-self._age), light=True)
            ui.panel(box, colour, theme.INK, 0.94)
            ui.rays(box.inset(4).column(0, 56), colour, 0.7, ui.time * 0.6)
            ui.picture(icon, box.inset(6).column(0, 52))
            area = draw_payment(ui, self._app, box.inset(8, 6).column(60), notice.reward)
            ui.text(label, area.row(0, 20), theme.LABEL.sized(14).coloured(colour))
            line = area.row(20, 30) if label else area
            ui.text(title, line, theme.HEADING.sized(20))
