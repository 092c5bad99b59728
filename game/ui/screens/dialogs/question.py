"""A confirmation."""

from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import QuestionRoute
from game.ui.screen import Screen


class QuestionScreen(Screen):
    """It closes before it calls `on_yes`."""

    delays_input = True

    def __init__(self, app: AppContext, route: QuestionRoute) -> None:
        super().__init__(app)
        self._route = route

    def draw(self, ui: Ui) -> None:
        area = ui.section(Box.around(640, 340, 640, 250), self._route.title)
        ui.text(self._route.text, area.row(0, 120), theme.BODY.sized(20), "centre", wrap=True)
        no, yes = area.row(134, 46).spread(2, 260, 20)
        ui.button(yes, self._route.yes_label, self._confirm, main=True)
        ui.button(no, tr("Cancel"), self.app.router.pop, "back")

    def _confirm(self) -> None:
        self.app.router.pop()
        self._route.on_yes()
