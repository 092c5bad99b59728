"""The room that the player is in, which outlasts its lobby, its runs and their results."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from game.online.rooms import Member, RoomClient, RoomHost
from game.profile import RunSession
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback
from game.ui.kit.widgets import Ui


class VisitChat(Protocol):
    """`RoomChat`, as the app and the lobby use it."""

    def update(self, seconds: float) -> None: ...
    def write(self) -> None: ...
    def draw(self, ui: Ui, box: Box) -> None: ...
    def draw_new_lines(self, ui: Ui, in_play: bool) -> None: ...
    def open_member_menu(self, member: Member, extra: Mapping[str, Callback]) -> None: ...


@dataclass
class RoomVisit:
    client: RoomClient
    chat: VisitChat
    host: RoomHost | None = None
    """Set if this game serves the room."""
    on_server: bool = False
    """The room is on the server that the player has joined."""
    private: bool = False
    """It is for the player and bots, and no other machine can reach it."""
    session: RunSession | None = None
    """That of the run in progress, so that it is paid for however the visit ends."""

    def update(self, seconds: float) -> None:
        self.client.poll()
        self.chat.update(seconds)

    def close(self, wait_seconds: float = 0) -> None:
        if self.session:
            self.session.finish()
        self.client.close(wait_seconds)
        if self.host:
            self.host.close(wait_seconds)
