"""A Siege's results, which add the lantern, the loot and the way to the next depth."""

from functools import partial

from components.config import RunConfig
from game.profile.run_rules import config_after_continue, is_playable
from game.profile.siege.stars import can_be_earned
from game.ui.common.depth_picker import depth_name
from game.ui.common.loot_list import draw_loot_list, show_legendaries
from game.ui.common.starting_runs import start_run
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.formatting import format_percent_left
from game.ui.i18n.language import phrase, tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback
from game.ui.kit.widgets import Ui
from game.ui.routes.armoury import ArmouryRoute
from game.ui.routes.run import ResultsRoute
from game.ui.screens.results.results import ResultsScreen
from game.ui.screens.results.star_results import draw_earned_stars


class SiegeResultsScreen(ResultsScreen):
    def __init__(self, app: AppContext, route: ResultsRoute) -> None:
        super().__init__(app, route)
        assert route.result.siege
        self._siege = route.result.siege
        self._unannounced = route.summary.loot if route.summary else ()
        self._deeper = self._next_depth()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        loot, self._unannounced = self._unannounced, ()
        show_legendaries(self.app, loot)

    def _next_depth(self) -> RunConfig | None:
        """The options of this run at the depth below, if it was won and that depth is open."""
        record = self._route.summary.record if self._route.summary else None
        if not record or record.chosen_seed or record.room or self.result.outcome != "won":
            return None
        depth = record.config.depth + 1
        is_open = depth <= self.app.profile.depths.deepest_open(self._siege.map)
        is_open = is_open and is_playable(self.app.profile, "hero", record.config.hero)
        return record.config.model_copy(update={"depth": depth}) if is_open else None

    def _go_deeper(self, deeper: RunConfig) -> None:
        self.app.run_choices["depth"] = deeper.depth
        start_run(self.app, partial(config_after_continue, self.app.profile, deeper))

    def _last_number(self, progress: float) -> tuple[str, str]:
        return tr("Lantern"), format_percent_left(self._siege.lantern)

    def _extra_buttons(self) -> list[tuple[str, Callback | None, str]]:
        open_armoury = partial(self.app.router.push, ArmouryRoute())
        buttons: list[tuple[str, Callback | None, str]] = [(tr("Armoury"), open_armoury, "")]
        if deeper := self._deeper:
            buttons.append((depth_name(deeper.depth), partial(self._go_deeper, deeper), "deeper"))
        return buttons if self.rewards else []

    def _draw_summary(self, ui: Ui, box: Box) -> None:
        super()._draw_summary(ui, box)
        siege_map, summary = self.content.map.get(self._siege.map), self._route.summary
        won = self.result.outcome == "won" and can_be_earned(self.content, self.result.mode)
        if siege_map and won and not self._hits:
            row, new = Box(box.x + 4, box.y + 212, 170, 40), summary.new_stars if summary else 0
            draw_earned_stars(ui, row, siege_map, self.result, new, self.age)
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
