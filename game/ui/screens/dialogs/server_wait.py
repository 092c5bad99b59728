"""Waiting for the server to answer one request."""

from game.ui.common.server.error_text import error_text
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import ServerWaitRoute
from game.ui.screen import Screen


class ServerWaitScreen(Screen):
    """It closes before it calls `on_success`, or shows the error."""

    def __init__(self, app: AppContext, route: ServerWaitRoute) -> None:
        super().__init__(app)
        self._route = route

    def update(self, seconds: float) -> None:
        app, request = self.app, self._route.request
        if not request.done:
            return
        app.router.pop()
        if request.cause:
            app.refuse(error_text(request.cause))
        else:
            self._route.on_success(request.value)

    def draw(self, ui: Ui) -> None:
        ui.text(
            tr("Waiting for the server…"), Box.around(640, 340, 800, 40), theme.HEADING, "centre"
        )
        self.draw_back_button(ui)
