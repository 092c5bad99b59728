"""Shows a pack being installed, updated or removed, and then what came of it."""

from collections.abc import Sequence

from data.loading import ContentError
from data.loading.installed import InstalledPacks, load_installed
from game.online import ApiError, BackgroundRequest
from game.online.api.packs import PublishedPack
from game.online.packs import DownloadProgress
from game.online.text import as_one_line
from game.ui.common.server.error_text import error_text
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_bytes
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import PackChangeRoute
from game.ui.screen import Screen

_EXPLAINED_CAUSES = ("requirement", "clash", "packs_folder")
"""Those whose reason, in English, names the packs or the file."""


class PackChangeScreen(Screen):
    """It stays open until the change has ended, so that the game always loads what is on disk."""

    delays_input = True

    def __init__(self, app: AppContext, route: PackChangeRoute) -> None:
        super().__init__(app)
        self._route, self.progress = route, DownloadProgress()
        self._error: ApiError | None = None
        self._downloads: Sequence[PublishedPack] = ()
        self._request = BackgroundRequest(self._change_and_load)
        self._ended = False

    def update(self, seconds: float) -> None:
        if self._ended or not self._request.done:
            return
        self._ended, app, request = True, self.app, self._request
        if request.value:
            app.use_packs_later(request.value)
        if request.cause:
            self._error = self._error or ApiError(request.cause, request.reason)
        if self._error and self.progress.cancelled:
            app.router.pop()
        elif self._error:
            app.audio.play_cue("denied")
        elif not self._downloads or self._route.then:
            self._close()
        else:
            app.audio.play_cue("unlock")

    def draw(self, ui: Ui) -> None:
        area = ui.section(Box.around(640, 340, 720, 300), self._route.title)
        message, button = area.row(6, 170), Box.around(area.cx, area.bottom - 26, 260, 46)
        if not self._ended:
            self._draw_progress(ui, message)
            ui.button(button, tr("Cancel"), self._cancel, "back")
            return
        if error := self._error:
            text, colour = error_text(error.cause), theme.ORANGE
            details = as_one_line(error.reason) if error.cause in _EXPLAINED_CAUSES else ""
        else:
            colour = theme.LIME
            text = tr(
                "Done. Runs with packs on are not ranked. Switch them on and off from the title:"
                " More, then Packs."
            )
            details = "  ·  ".join(f"{one.name} {one.version}" for one in self._downloads[::-1])
        style = theme.BODY.sized(20).coloured(colour)
        ui.text(text, message.row(10, 56), style, "centre", wrap=True)
        ui.text(details, message.row(72, 96), theme.BODY.sized(17), "centre", wrap=True)
        ui.button(button, tr("Close"), self.app.router.pop, "back", main=True)

    def _draw_progress(self, ui: Ui, box: Box) -> None:
        pack, received = self.progress.pack, self.progress.received
        text, share = tr("One moment…"), 0.0
        if pack:
            share = received / max(pack.size, 1)
            amount = f"{pack.name}  ·  {format_bytes(received)} / {format_bytes(pack.size)}"
            text = amount if share < 1 else tr("Checking…")
        text = tr("Cancelling…") if self.progress.cancelled else text
        ui.text(text, box.row(40, 30), theme.BODY.sized(20), "centre")
        ui.bar(box.inset(60, 0).row(88, 20), share, theme.ORANGE)

    def _change_and_load(self) -> InstalledPacks:
        """Loads after a failure too, since it may have come after one of several updates."""
        try:
            self._downloads = self._route.change(self.progress)
        except ApiError as error:
            self._error = error
        try:
            return load_installed(self.app.packs)
        except ContentError as error:
            raise ApiError("clash", str(error)) from None

    def _cancel(self) -> None:
        self.progress.cancelled = True

    def _close(self) -> None:
        self.app.router.pop()
        if self._route.then:
            self._route.then()
