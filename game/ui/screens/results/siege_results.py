"""A Siege's results, which add the lantern and the loot."""

from functools import partial

from game.ui.common.loot_list import draw_loot_list
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.formatting import format_percent_left
from game.ui.i18n.language import phrase, tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback
from game.ui.kit.widgets import Ui
from game.ui.routes import ArmouryRoute, ResultsRoute
from game.ui.screens.results.results import ResultsScreen


class SiegeResultsScreen(ResultsScreen):
    def __init__(self, app: AppContext, route: ResultsRoute) -> None:
        super().__init__(app, route)
        assert route.result.siege
        self._siege = route.result.siege

    def _title(self) -> str:
        hero_fell = self.result.outcome == "lost" and self._siege.lantern
        return tr("You have fallen") if hero_fell else super()._title()

    def _last_number(self, progress: float) -> tuple[str, str]:
        return tr("Lantern"), format_percent_left(self._siege.lantern)

    def _extra_buttons(self) -> list[tuple[str, Callback | None, str]]:
        open_armoury = partial(self.app.router.push, ArmouryRoute())
        return [(tr("Armoury"), open_armoury, "")] if self.rewards else []

    def _draw_summary(self, ui: Ui, box: Box) -> None:
        super()._draw_summary(ui, box)
        if self._hits:
            name = entry_of(self.content, self._hits[-1].source).name
            cause = (
                phrase("Slain by {name}.") if self._siege.lantern else phrase("Put out by {name}.")
            )
            line, style = Box(box.x + 10, box.y + 208, 158, 46), theme.LABEL.coloured(theme.DANGER)
            ui.text(tr(cause, name=name), line, style, "centre", wrap=True)

    def _draw_lower_panel(self, ui: Ui, box: Box) -> None:
        if self._detailed and self.rewards:
            super()._draw_lower_panel(ui, box)
            return
        area, kept, found = ui.section(box, tr("Loot")), self._siege.loot, self._siege.found
        if found:
            style = theme.LABEL.sized(17).coloured(
                theme.ORANGE if len(kept) < found else theme.LIME
            )
            count = tr("Kept {kept} of {found}", kept=len(kept), found=found)
            ui.text(count, area.row(-42, 28), style, "right")
        draw_loot_list(ui, self.app, area, self._route.loot_found or kept, kept, "loot", self.age)
