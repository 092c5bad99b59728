"""A party's HUD: the usual top bar, and a panel for each hero along the bottom."""

from game.run import Run
from game.ui.context import AppContext
from game.ui.kit.widgets import Ui
from game.ui.screens.run.hud.hero_panel import HeroPanel, hero_panels
from game.ui.screens.run.hud.hud import Hud
from game.ui.screens.run.hud.mode_hud import ModeHud


class PartyHud(Hud):
    def __init__(self, app: AppContext, run: Run, mode_hud: ModeHud) -> None:
        super().__init__(app, run, mode_hud)
        self._panels = [HeroPanel(app, view) for view in run.views]

    def update_heroes(self, seconds: float) -> None:
        for panel in self._panels:
            panel.update(seconds)

    def draw_heroes(self, ui: Ui) -> None:
        for panel, box in zip(self._panels, hero_panels(len(self._panels)), strict=True):
            panel.draw(ui, box)
