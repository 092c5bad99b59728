"""Joining a server. Nothing is sent until both the address and the name are entered."""

from functools import partial

from game.online import MAX_TEXT_LENGTH, Account, ApiError
from game.online.address import MAX_ADDRESS_LENGTH, normalise_address
from game.ui.common.server.error_text import error_text
from game.ui.i18n.language import phrase, tr
from game.ui.input.text_field import UPPERCASE_KEYS, TextField
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes import OnlineRoute, PromptRoute, ServerPromptRoute
from game.ui.screen import Screen
from game.ui.screens.online.tabs import TABS

_ADDRESS_KEYS = ("1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm/.-")
_FEATURE_TEXT = {
    "boards": phrase("The server plays every run again, so no score is taken on trust."),
    "friends": phrase("Swap codes, and see how you stand among your friends."),
    "challenges": phrase("Send a friend your run. They play its seed, beside your ghost."),
    "club": phrase("Gather a few players round a chat, a weekly goal and boards of their own."),
}


class JoinServerScreen(Screen):
    dim_alpha = 0.86

    def update(self, seconds: float) -> None:
        """The server may accept the player after they have closed the prompt."""
        if self.app.online.account:
            self.app.router.pop()
            self.app.router.push(OnlineRoute())

    def draw(self, ui: Ui) -> None:
        ui.heading(tr("Online"), tr("Join a server that a friend or a community hosts."), y=60)
        ui.button(Box(940, 654, 300, 50), tr("Join a server"), self._ask_address, main=True)
        cells = Box(0, 156, 1280, 330).spread(len(_FEATURE_TEXT), 288, 16)
        for box, (name, text) in zip(cells, _FEATURE_TEXT.items(), strict=True):
            ui.panel(box, theme.SLATE, theme.NIGHT, 0.96)
            art = Box.around(box.cx, box.y + 90, 110, 110)
            ui.shape("glow", art.inset(-70), theme.ORANGE, 0.4, light=True)
            ui.picture(TABS[name].icon, art)
            ui.text(tr(TABS[name].label), box.row(168, 40), theme.NAME, "centre")
            ui.text(tr(text), box.inset(20, 0).row(212, 100), theme.BODY, "centre", wrap=True)
        sent = tr(
            "Nothing is contacted until you join. A server then gets the name that you choose, your"
            " ranked runs and what you write there, and anyone on it may watch those runs."
        )
        ui.text(sent, Box(190, 502, 900, 60), theme.BODY.sized(18), "centre", wrap=True)
        host = tr("To host one yourself, run: lanternhold server")
        ui.text(host, Box(190, 566, 900, 28), theme.SMALL, "centre")
        problem = error_text(self.app.online.storage_error)
        ui.text(problem, Box(40, 604, 1200, 30), theme.BODY.coloured(theme.ORANGE), "centre")
        self.draw_back_button(ui)

    def _ask_address(self) -> None:
        app, field = self.app, TextField(MAX_ADDRESS_LENGTH)
        text = tr("As its host gave it to you, such as boards.example.org or 192.168.1.20.")
        keys = _ADDRESS_KEYS, UPPERCASE_KEYS
        app.router.push(PromptRoute(tr("The server's address"), text, field, self._ask_name, keys))

    def _ask_name(self, typed: str) -> str | None:
        try:
            address = normalise_address(typed)
        except ApiError as problem:
            return error_text(problem.cause)
        app, text = self.app, tr("As other players will see it on {address}", address=address)
        join = partial(app.online.join, address)
        app.router.push(
            ServerPromptRoute(
                tr("Your name"), text, TextField(MAX_TEXT_LENGTH["name"]), join, self._joined
            )
        )
        return None

    def _joined(self, _: Account) -> None:
        self.app.router.pop()
