"""Leave with the loot, or stay for one more wave?"""

from typing import TYPE_CHECKING

from components.choices import Answer
from game.ui.common.loot_list import draw_haul
from game.ui.i18n.formatting import format_percent_left
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from systems.siege.gear_rolls import kept_after_loss

if TYPE_CHECKING:
    from game.ui.screens.siege.build import BuildScreen


class RetreatScreen(Screen):
    def __init__(self, build: "BuildScreen") -> None:
        super().__init__(build.app)
        self._build = build

    def draw(self, ui: Ui) -> None:
        view, found = self._build.view, self._build.siege.loot
        assert view.lantern
        state = tr(
            "Wave {wave} is next. The lantern is at {lantern}, and you are at {health}.",
            wave=self._build.choice.wave,
            lantern=format_percent_left(view.lantern.share),
            health=format_percent_left(view.health.share),
        )
        ui.heading(tr("Retreat?"), state, theme.SKY, y=130)
        stay, leave = Box(0, 526, 1280, 50).spread(2, 348, 24)
        ui.button(stay, tr("Stay and fight"), self.app.pop, "back", main=True)
        ui.button(leave, tr("Retreat with the loot"), self._leave, name="retreat")
        won = view.waves.cleared_at is not None
        sides = (
            (tr("If you stay, and lose"), found if won else kept_after_loss(self.content, found)),
            (tr("If you retreat now"), found),
        )
        for box, (title, kept) in zip(
            Box(0, 220, 1280, 276).spread(2, 500, 24), sides, strict=True
        ):
            room = ui.section(box, title)
            words = tr("Keep {kept} of {found}", kept=len(kept), found=len(found))
            colour = theme.ORANGE if len(kept) < len(found) else theme.LIME
            ui.text(
                words if found else "",
                room.row(-42, 28),
                theme.LABEL.sized(18).coloured(colour),
                "right",
            )
            draw_haul(ui, self.app, room.inset(0, 6), found, kept, title, self.age)

    def _leave(self) -> None:
        self.app.pop()
        self._build.give(Answer("retreat"))
