"""Whom the player has muted or blocked, and the menu entries that change that."""

from collections.abc import Callable
from functools import partial

from game.online import BackgroundRequest
from game.online.api import moderation
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit.focus import Callback
from game.ui.routes.dialogs import QuestionRoute, ServerWaitRoute

POLL_SECONDS = 60.0


class ServerIgnoring:
    """The list that the joined server keeps."""

    def __init__(self, app: AppContext, on_change: Callable[[], object] = bool) -> None:
        self._app, self._on_change = app, on_change
        self.poll = PolledRequest(partial(moderation.ignored, app.online), POLL_SECONDS)

    @property
    def players(self) -> list[moderation.IgnoredPlayer]:
        return self.poll.value.ignored if self.poll.value else []

    def update(self, seconds: float) -> None:
        self.poll.update(seconds)

    def hides(self, player: str) -> bool:
        """Everyone is hidden until the list has come, so that no muted line flashes by."""
        return not (self.poll.value or self.poll.cause) or self._how(player) is not None

    def options(self, player: str, name: str) -> dict[str, Callback]:
        block, undo = partial(self.ask_to_block, player, name), partial(self.undo, player)
        if (how := self._how(player)) == "blocked":
            return {tr("Unblock"): undo}
        if how == "muted":
            return {tr("Unmute"): undo, tr("Block"): block}
        return {tr("Mute"): partial(self._ignore, player, "muted"), tr("Block"): block}

    def ask_to_block(self, player: str, name: str) -> None:
        text = tr(
            "You will not see {name}'s messages, and they cannot be your friend, challenge you or"
            " invite you. They are not told. Undo it under Friends.",
            name=name,
        )
        block = partial(self._ignore, player, "blocked")
        self._app.router.push(QuestionRoute(tr("Block this player?"), text, tr("Block"), block))

    def undo(self, player: str) -> None:
        self._wait_for(moderation.stop_ignoring(self._app.online, player))

    def _how(self, player: str) -> moderation.Ignoring | None:
        return next((other.how for other in self.players if other.id == player), None)

    def _ignore(self, player: str, how: moderation.Ignoring) -> None:
        self._wait_for(moderation.ignore(self._app.online, player, how))

    def _wait_for(self, request: BackgroundRequest[moderation.IgnoredList]) -> None:
        def changed(ignored: moderation.IgnoredList) -> None:
            self.poll.put(ignored)
            self._on_change()

        self._app.router.push(ServerWaitRoute(request, changed))


class RoomIgnoring:
    """For a room that no server knows: muting lasts as long as the room."""

    def __init__(self) -> None:
        self._muted: set[str] = set()

    def update(self, seconds: float) -> None:
        """There is nothing to fetch."""

    def hides(self, player: str) -> bool:
        return player in self._muted

    def options(self, player: str, name: str) -> dict[str, Callback]:
        if player in self._muted:
            return {tr("Unmute"): partial(self._muted.discard, player)}
        return {tr("Mute"): partial(self._muted.add, player)}
