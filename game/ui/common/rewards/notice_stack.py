"""Rewards that were paid between runs, shown a few at a time in a corner."""

from collections.abc import Sequence

from game.profile import RewardNotice
from game.ui.common.rewards.text import describe_notice
from game.ui.context import AppContext
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

SHOWN, SECONDS = 3, 6.0


class NoticeStack:
    def __init__(self, app: AppContext, lowest: Box) -> None:
        self._app, self._lowest, self._age = app, lowest, 0.0
        self.waiting: list[RewardNotice] = []

    def add(self, notices: Sequence[RewardNotice]) -> None:
        if notices:
            self.waiting, self._age = [*self.waiting, *notices], 0

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age > SECONDS:
            self.waiting, self._age = self.waiting[SHOWN:], 0

    def draw(self, ui: Ui) -> None:
        leaving = theme.ease_out((SECONDS - self._age) * 4)
        for index, notice in enumerate(self.waiting[:SHOWN]):
            arrived = theme.ease_out(self._age * 4 - index * 0.4)
            with ui.moved(60 * (1 - arrived), -index * (self._lowest.h + 8), arrived * leaving):
                self._draw_notice(ui, self._lowest, notice)

    def _draw_notice(self, ui: Ui, box: Box, notice: RewardNotice) -> None:
        icon, title, line = describe_notice(self._app.content, notice)
        ui.panel(box, theme.GOLD, theme.NIGHT, 0.95)
        ui.picture(icon, box.column(8, 54))
        area = box.column(70, box.w - 80)
        ui.text(title, area.row(6, 28), theme.HEADING.sized(20).coloured(theme.GOLD))
        ui.text(line, area.row(34, 42), theme.SMALL.coloured(theme.SILVER), wrap=True)
