"""A player's side of a room: its lobby, its chat, and the messages of its run."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

from pydantic import BaseModel

from components.config import RunConfig
from data.content import Content
from game.online.rooms import limits, messages
from game.online.rooms.compatibility import edition_of
from game.online.rooms.connection import Connection, SocketConnection
from game.online.rooms.messages import Loadout, NoticeCause, Refusal, RoomRun, RoomState
from game.online.rooms.ticket import RoomTicket
from game.online.rooms.wire import RoomMessage, encode
from game.online.text import clean_text


class RoomClient:
    """No method waits for the network. Call `poll` on each frame, and read the attributes.

    Names, chat and a refusal's reason are other people's text: never draw them as markup."""

    def __init__(
        self,
        content: Content,
        ticket: RoomTicket,
        token: str | None = None,
        loadout: Loadout | None = None,
        connect: Callable[[str, str], Connection] = SocketConnection,
    ) -> None:
        self.ticket = ticket
        self.state: RoomState | None = None
        """None until the room has given this player a seat."""
        self.run: RoomRun | None = None
        """The run that this player is in."""
        self.chat: deque[messages.RoomChatLine] = deque(maxlen=limits.CHAT_HISTORY)
        self.failure: Refusal | None = None
        """Why this player is out of the room for good."""
        self.reconnecting = False
        self._relayed: list[RoomMessage] = []
        self._notices: list[NoticeCause] = []
        self._chosen: messages.ChooseLoadout | None = None
        self._finished: str | None = None
        hello = messages.Hello(
            type="hello",
            protocol=messages.PROTOCOL_VERSION,
            name=ticket.name,
            secret=ticket.secret,
            edition=edition_of(content),
            loadout=loadout or Loadout(hero=content.rules.defaults.hero),
            token=token,
        )
        self.connection = connect(ticket.url, encode(hello))

    def poll(self) -> None:
        inbox = self.connection.inbox
        while inbox and not self.failure:
            self._handle(inbox.popleft())

    def close(self, wait_seconds: float = 0) -> None:
        """Leaves the room. Wait for that if the game is to exit."""
        self.connection.close(wait_seconds)

    def send(self, message: BaseModel) -> None:
        self.connection.send(encode(message))

    def take_relayed(self) -> list[RoomMessage]:
        """The messages of `run` that have come since the last call."""
        relayed, self._relayed = self._relayed, []
        return relayed

    def take_notices(self) -> list[NoticeCause]:
        notices, self._notices = self._notices, []
        return notices

    def say(self, text: str) -> None:
        """Raises `ApiError` if it is not one line of plain text."""
        self.send(messages.Say(text=clean_text(text, "message")))

    def choose(self, loadout: Loadout, ready: bool) -> None:
        self._chosen = messages.ChooseLoadout(loadout=loadout, ready=ready)
        self.send(self._chosen)

    def set_options(self, options: Mapping[str, Any]) -> None:
        """The room takes this, `add_bot`, `set_bot`, `remove` and `start` only from its leader."""
        self.send(messages.SetOptions(options=dict(options)))

    def add_bot(self, loadout: Loadout) -> None:
        self.send(messages.SeatBot(loadout=loadout))

    def set_bot(self, seat: int, loadout: Loadout) -> None:
        self.send(messages.SeatBot(loadout=loadout, seat=seat))

    def remove(self, seat: int) -> None:
        if self.state:
            self.send(messages.RemoveMember(seat=seat, roster=self.state.roster))

    def start(self, config: RunConfig | None = None) -> None:
        """The notice `not_ready` comes back if someone is not, or the seats have changed."""
        if self.state:
            self.send(messages.StartRun(roster=self.state.roster, config=config))

    def finish(self) -> None:
        """Leaves the run, and stays in the room. When all have, it is a lobby again."""
        if self.run:
            self._finished, self.run, self._relayed = self.run.id, None, []
            self.send(messages.FinishRun(run=self._finished))

    def _handle(self, message: RoomMessage | None) -> None:
        match message:
            case None:
                self.reconnecting = True
            case Refusal():
                self.failure, self.reconnecting = message, False
            case RoomState():
                self._set_state(message)
            case RoomRun():
                if message.id != self._finished:
                    self.run = message
                    self._chosen = self._chosen and self._chosen.model_copy(update={"ready": False})
            case messages.RoomChatLine():
                if not self.chat or message.number > self.chat[-1].number:
                    self.chat.append(message)
            case messages.RoomNotice():
                self._notices.append(message.cause)
            case _ if self.run:
                self._relayed.append(message)

    def _set_state(self, state: RoomState) -> None:
        self.state = state
        if self.run and self.run.id != state.run:
            self.run, self._relayed = None, []
        if self.reconnecting:
            # These may have been lost in the break.
            self.reconnecting = False
            if self._chosen:
                self.send(self._chosen)
            if state.run and state.run == self._finished:
                self.send(messages.FinishRun(run=state.run))
