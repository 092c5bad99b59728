"""The title screen."""

from game.ui.common.rewards.ads import show_ad
from game.ui.context import AppContext
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.screens.title.scene import DIM_ALPHA, draw_scene
from game.ui.screens.title.server_status import ServerStatus
from game.ui.screens.title.title_menu import TitleMenu
from game.ui.screens.title.title_widgets import TitleWidgets


class TitleScreen(Screen):
    dim_alpha = DIM_ALPHA

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.widgets = TitleWidgets(app)
        self._reload()

    def update(self, seconds: float) -> None:
        self.server_status.update(seconds)
        self.widgets.update(seconds)
        if self.app.profile.ads.unprompted_due():
            show_ad(self.app, "unprompted")

    def draw(self, ui: Ui) -> None:
        draw_scene(ui, self.app)
        self.menu.draw(ui)
        self.server_status.draw_upload(ui)
        self.server_status.featured.draw(ui)
        self.widgets.draw(ui)

    def resume(self) -> None:
        self.app.restore_packs()
        self.widgets.refresh()
        if self.menu.shows_more:
            self.focus.name = None
        self._reload()

    def _reload(self) -> None:
        self.server_status = ServerStatus(self.app)
        self.menu = TitleMenu(self.app, self.app.profile.runs.saved(), self.server_status)
