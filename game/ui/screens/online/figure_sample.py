"""The summary of one of the player's runs, field by field, as figures would send it."""

import json
import textwrap

from game.online.figures.summaries import summary_of
from game.profile import RunRecord
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Paginator, Ui
from game.ui.screen import Screen

LINE_LENGTH = 100


class FigureSampleScreen(Screen):
    dim_alpha = 0.86

    def __init__(self, app: AppContext, record: RunRecord) -> None:
        super().__init__(app)
        summary = summary_of(record)
        self._lines = [
            ("" if index else field, line)
            for field, value in (summary.model_dump() if summary else {}).items()
            for index, line in enumerate(
                textwrap.wrap(json.dumps(value, ensure_ascii=False), LINE_LENGTH)
            )
        ]
        self._pages = Paginator("fields", 18, gap=0)

    def draw(self, ui: Ui) -> None:
        text = tr("Your last run, exactly as a summary is sent. Looking at it sends nothing.")
        ui.heading(tr("An example"), text, y=50)
        ui.panel(box := Box(100, 120, 1080, 522), theme.SLATE, theme.NIGHT, 0.96)
        for row, (field, line) in self._pages.cells(ui, box.inset(20, 12), self._lines):
            ui.text(field, row.column(0, 150), theme.LABEL.coloured(theme.GOLD))
            ui.text(line, row.column(160), theme.SMALL.coloured(theme.SILVER))
        self.draw_back_button(ui)
