"""Online, for a player with no server: hosting a room, joining one, or joining a server. Nothing is
sent until the player asks."""

from functools import partial

from game.online import MAX_TEXT_LENGTH, Account, ApiError
from game.online.address import MAX_ADDRESS_LENGTH, normalise_address
from game.ui.common.rooms.entering import ask_name, own_name
from game.ui.common.server.disclosure import what_joining_sends
from game.ui.common.server.error_text import error_text
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.text_field import TextField
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import PromptRoute, ServerPromptRoute
from game.ui.routes.online import OnlineRoute
from game.ui.screen import Screen
from game.ui.screens.online.join_prompts import ADDRESS_KEYS
from game.ui.screens.online.together_cards import draw_card, draw_host_card, draw_join_card

CARDS = Box(40, 92, 1200, 424)


class JoinServerScreen(Screen):
    dim_alpha = 0.86

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._name = own_name(app)

    def resume(self) -> None:
        self._name = own_name(self.app)

    def update(self, seconds: float) -> None:
        """The server may accept the player after they have closed the prompt."""
        if self.app.online.account:
            self.app.router.pop()
            self.app.router.push(OnlineRoute())

    def draw(self, ui: Ui) -> None:
        ui.heading(tr("Online"), y=46)
        host, join, server = CARDS.spread(3, 388, 18)
        draw_host_card(ui, self.app, host)
        draw_join_card(ui, self.app, join)
        text = tr(
            "Rooms that work from anywhere, with boards, friends and clubs. To host one yourself,"
            " run: lanternhold server"
        )
        buttons = {tr("Join a server"): self._ask_address}
        draw_card(ui, server, icons.TROPHY, tr("A community's server"), text, buttons)
        if self._name:
            change = partial(ask_name, self.app, lambda _: None)
            ui.button(Box(840, 656, 400, 42), tr("Your name"), change, note=self._name)
        sent = what_joining_sends()
        ui.text(sent, Box(90, 524, 1100, 96), theme.SMALL.sized(17), "centre", wrap=True)
        problem = error_text(self.app.online.storage_error)
        ui.text(problem, Box(40, 620, 1200, 30), theme.BODY.coloured(theme.ORANGE), "centre")
        self.draw_back_button(ui)

    def _ask_address(self) -> None:
        app, field = self.app, TextField(MAX_ADDRESS_LENGTH)
        text = tr("As its host gave it to you, such as boards.example.org or 192.168.1.20.")
        app.router.push(
            PromptRoute(tr("The server's address"), text, field, self._ask_name, ADDRESS_KEYS)
        )

    def _ask_name(self, typed: str) -> str | None:
        try:
            address = normalise_address(typed)
        except ApiError as problem:
            return error_text(problem.cause)
        app, text = self.app, tr("As other players will see it on {address}", address=address)
        join = partial(app.online.join, address)
        app.router.push(
            ServerPromptRoute(
                tr("Your name"),
                text,
                TextField(MAX_TEXT_LENGTH["name"], self._name),
                join,
                self._joined,
            )
        )
        return None

    def _joined(self, _: Account) -> None:
        self.app.router.pop()
