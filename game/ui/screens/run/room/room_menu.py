"""What the pause key opens in a room. The run goes on behind it."""

from functools import partial

from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import QuestionRoute
from game.ui.routes.menus import SettingsRoute
from game.ui.routes.rooms import RoomMenuRoute
from game.ui.routes.run import PauseRoute
from game.ui.screen import Screen

PANEL = Box(460, 150, 360, 392)


class RoomMenuScreen(Screen):
    dim_alpha = 0.25

    def __init__(self, app: AppContext, route: RoomMenuRoute) -> None:
        super().__init__(app)
        self._route = route

    def draw(self, ui: Ui) -> None:
        router, area = self.app.router, ui.section(PANEL, tr("The run goes on"))
        text = tr("Nobody can pause a room. Your hero stands still.")
        ui.text(text, area.row(0, 50), theme.SMALL.coloured(theme.ORANGE), "centre", wrap=True)
        rows = (area.row(60 + index * 54, 46) for index in range(5))
        ui.button(next(rows), tr("Resume"), router.pop, "back", main=True)
        ui.button(next(rows), tr("Chat"), self._chat, "chat")
        build = PauseRoute(self._route.run, self._route.leave)
        ui.button(next(rows), tr("Build and stats"), partial(router.push, build))
        ui.button(next(rows), tr("Settings"), partial(router.push, SettingsRoute()))
        ui.button(next(rows), tr("Leave the run"), self._confirm_leaving)

    def command(self, name: str) -> bool:
        if name == "pause":
            self.app.router.pop()
        return name == "pause"

    def _chat(self) -> None:
        self.app.router.pop()
        if self.app.room:
            self.app.room.chat.write()

    def _confirm_leaving(self) -> None:
        usual = tr("A bot takes your hero, and you are paid for the run as it stands.")
        text = self._route.leaving or usual
        if self.app.room and self.app.room.host:
            text += "\n" + tr(
                "You are the host: the others can play on until you go to the main menu."
            )
        question = QuestionRoute(tr("Leave the run?"), text, tr("Leave"), self._route.leave)
        self.app.router.push(question)
