"""Entering a line of text that is sent to the server."""

from functools import partial

from game.ui.common.server.error_text import error_text
from game.ui.common.server.requests import PendingRequest
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import PromptRoute, ServerPromptRoute
from game.ui.screens.dialogs.prompt import PromptScreen


class ServerPromptScreen(PromptScreen):
    """It closes once the server accepts the line. An error keeps the text."""

    def __init__(self, app: AppContext, route: ServerPromptRoute) -> None:
        self.request = PendingRequest(lambda cause: self.refuse(error_text(cause)))

        def accepted(value: object) -> None:
            app.router.pop()
            route.on_success(value)

        def send(line: str) -> None:
            self.request.start(partial(route.send, line), accepted)

        prompt = PromptRoute(route.title, route.text, route.field, send, route.layouts)
        super().__init__(app, prompt)

    def update(self, seconds: float) -> None:
        self.request.update()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.request.busy:
            ui.text(tr("Waiting for the server…"), Box(230, 656, 690, 42), theme.BODY, "centre")
