"""Confirms a retreat, comparing the loot that it keeps with what a loss would keep."""

from components.choices import BuildChoice
from game.run import Run
from game.ui.common.loot_list import draw_loot_list
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_percent_left
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen


class RetreatScreen(Screen):
    def __init__(self, app: AppContext, run: Run, retreat: Callback) -> None:
        super().__init__(app)
        assert run.view.siege and isinstance(run.choice, BuildChoice)
        self._view, self._found, self._next_wave = run.view, run.view.siege.loot, run.choice.wave
        self._retreat = retreat

    def draw(self, ui: Ui) -> None:
        view, found = self._view, self._found
        assert view.lantern
        state = tr(
            "Wave {wave} is next. The lantern is at {lantern}, and you are at {health}.",
            wave=self._next_wave,
            lantern=format_percent_left(view.lantern.share),
            health=format_percent_left(view.health.share),
        )
        ui.heading(tr("Retreat?"), state, theme.SKY, y=130)
        stay, leave = Box(0, 526, 1280, 50).spread(2, 348, 24)
        ui.button(stay, tr("Stay and fight"), self.app.router.pop, "back", main=True)
        ui.button(leave, tr("Retreat with the loot"), self._leave, name="retreat")
        sides = (
            (tr("If you stay, and lose"), view.loot_kept_if_lost()),
            (tr("If you retreat now"), found),
        )
        for box, (title, kept) in zip(
            Box(0, 220, 1280, 276).spread(2, 500, 24), sides, strict=True
        ):
            area = ui.section(box, title)
            text = tr("Keep {kept} of {found}", kept=len(kept), found=len(found))
            colour = theme.ORANGE if len(kept) < len(found) else theme.LIME
            ui.text(
                text if found else "",
                area.row(-42, 28),
                theme.LABEL.sized(18).coloured(colour),
                "right",
            )
            draw_loot_list(ui, self.app, area.inset(0, 6), found, kept, title, self.age)

    def _leave(self) -> None:
        self.app.router.pop()
        self._retreat()
