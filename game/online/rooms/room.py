"""A room: its seats, its lobby and its chat. It knows no socket, and runs no game."""

import json
import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, JsonValue

from game.online.errors import ApiError
from game.online.protocol import PlayerInfo
from game.online.rooms import limits, messages
from game.online.rooms.compatibility import check_edition
from game.online.rooms.messages import Edition, Hello, Member, Refusal, RoomError, RoomSettings
from game.online.rooms.peer import Peer
from game.online.rooms.relay import Relay, RelayFactory
from game.online.rooms.wire import ClientMessage, encode
from game.online.text import clean_text
from game.online.token_bucket import TokenBucket

BOT_NAME = "Bot"


@dataclass(eq=False)
class _Occupant:
    member: Member
    chat_bucket: TokenBucket
    secret: str | None = None
    peer: Peer | None = None


class Room:
    def __init__(
        self, settings: RoomSettings, make_relay: RelayFactory, clock: Callable[[], float]
    ) -> None:
        self.settings, self._make_relay, self._clock = settings, make_relay, clock
        self.chat: deque[messages.RoomChatLine] = deque(maxlen=limits.CHAT_HISTORY)
        self._occupants: list[_Occupant] = []
        self.edition: Edition | None = None
        self._options: dict[str, JsonValue] = {}
        self._removed: set[str] = set()
        """The secrets and ids of those whom a leader removed."""
        self._relay: Relay | None = None
        self._roster = 0
        self._changed = False
        self._state_bytes = 0
        self._state_bucket = TokenBucket(limits.BYTES_PER_SECOND, limits.MAX_FRAME_BYTES, clock())
        """Changes wait for it, so that small requests cannot cause a flood of large states."""
        self._opened_at = self._used_at = clock()

    @property
    def now(self) -> float:
        return self._clock()

    @property
    def members(self) -> list[Member]:
        return [one.member for one in self._occupants]

    @property
    def leader(self) -> int | None:
        return next((seat for seat, one in enumerate(self._occupants) if one.member.playing), None)

    @property
    def is_playing(self) -> bool:
        return self._relay is not None

    @property
    def peers(self) -> list[Peer]:
        return [one.peer for one in self._occupants if one.peer]

    def join(self, peer: Peer, hello: Hello, account: PlayerInfo | None) -> None:
        """Seats a client, or raises `RoomError`."""
        player = account.id if account else None
        try:
            name = account.name if account else clean_text(hello.name, "name")
        except ApiError as error:
            raise RoomError("junk", error.reason) from None
        if {hello.secret, player} & self._removed:
            raise RoomError("removed", "the room's leader removed you")
        if self.edition and self._occupants:
            check_edition(self.edition, hello.edition)
        occupant = self._own_seat(hello.secret, name, player) or self._add(
            Member(name=name, player=player, loadout=hello.loadout)
        )
        if occupant.peer:
            occupant.peer.refuse(Refusal(cause="replaced", reason="you joined from elsewhere"))
        self.edition, occupant.secret, occupant.peer = hello.edition, hello.secret, peer
        self._update(occupant, connected=True)
        self._send_state(seat := self._occupants.index(occupant))
        for line in self.chat:
            peer.send(encode(line))
        if self._relay and not occupant.member.finished:
            peer.send(encode(self._relay.run))
            self._relay.joined(seat)

    def leave(self, peer: Peer) -> None:
        """During a run the seat is kept for its player."""
        if (seat := self._seat_of(peer)) is None:
            return
        occupant = self._occupants[seat]
        occupant.peer = None
        if self._relay:
            self._update(occupant, connected=False)
            self._relay.left(seat)
        else:
            self._keep_seats(lambda one: one is not occupant)

    def receive(self, peer: Peer, message: ClientMessage) -> None:
        """Raises `RoomError` if its sender is to be dropped. A request that was fair when it was
        sent, and has been overtaken, is ignored."""
        if (seat := self._seat_of(peer)) is None:
            return
        occupant, leads = self._occupants[seat], not self._relay and seat == self.leader
        match message:
            case messages.Say():
                self._say(seat, peer, message.text)
            case messages.ChooseLoadout():
                if not self._relay:
                    self._update(occupant, loadout=message.loadout, ready=message.ready)
            case messages.SetOptions():
                if leads:
                    self._set_options(message.options)
            case messages.SeatBot():
                if leads:
                    self._seat_bot(message)
            case messages.RemoveMember():
                if leads and message.roster == self._roster and message.seat != seat:
                    self._remove(message.seat)
            case messages.StartRun():
                if leads:
                    self._start(peer, message)
            case messages.FinishRun():
                if self._relay and self._relay.run.id == message.run:
                    self._finish(self._relay, seat)
            case _ if self._relay and not occupant.member.finished:
                self._relay.receive(seat, message)

    def advance(self) -> None:
        """Call it about 30 times a second. Raises `RoomError` when the room is to close."""
        now = self.now
        if any(one.peer for one in self._occupants):
            self._used_at = now
        if now - self._used_at > limits.EMPTY_SECONDS:
            raise RoomError("closed", "the room was empty")
        if now - self._opened_at > limits.ROOM_SECONDS:
            raise RoomError("too_long", f"a room lasts {limits.ROOM_SECONDS // 3600} hours")
        if self._relay:
            self._relay.advance()
        if self._changed and self._state_bucket.spend(self._state_bytes, now):
            self._end_run_if_finished()
            self._announce()

    def close(self, refusal: Refusal) -> None:
        for peer in self.peers:
            peer.refuse(refusal)
        self._close_relay()

    def send(self, seat: int, message: BaseModel | str) -> None:
        occupant = self._occupants[seat]
        if occupant.peer and not occupant.member.finished:
            occupant.peer.send(message if isinstance(message, str) else encode(message))

    def broadcast(self, message: BaseModel | str) -> None:
        text = message if isinstance(message, str) else encode(message)
        for seat in range(len(self._occupants)):
            self.send(seat, text)

    def set_away(self, seat: int, away: bool) -> None:
        self._update(self._occupants[seat], away=away)

    def _seat_of(self, peer: Peer) -> int | None:
        return next((seat for seat, one in enumerate(self._occupants) if one.peer is peer), None)

    def _own_seat(self, secret: str, name: str, player: str | None) -> _Occupant | None:
        """A player who has lost their secret is known by their account, or else by their name."""
        people = [one for one in self._occupants if not one.member.bot]
        by_secret = [one for one in people if one.secret == secret]
        vacant = [one for one in people if not one.peer and one.member.player == player]
        return next(iter(by_secret + [v for v in vacant if player or v.member.name == name]), None)

    def _add(self, member: Member) -> _Occupant:
        if self._relay:
            raise RoomError("started", "the room's run has begun")
        if len(self._occupants) == self.settings.seats:
            raise RoomError("full", f"all {self.settings.seats} seats are taken")
        bucket = TokenBucket(limits.CHAT_LINES_PER_SECOND, limits.CHAT_BURST, self.now)
        self._occupants.append(_Occupant(member, bucket))
        self._roster, self._changed = self._roster + 1, True
        return self._occupants[-1]

    def _update(self, occupant: _Occupant, **fields: Any) -> None:
        before = occupant.member
        if any(getattr(before, name) != value for name, value in fields.items()):
            occupant.member, self._changed = before.model_copy(update=fields), True
            self._roster += occupant.member.loadout != before.loadout

    def _keep_seats(self, keeps: Callable[[_Occupant], object]) -> None:
        """Drops the other seats. If no person is left, it also drops the bots and the options."""
        self._occupants = list(filter(keeps, self._occupants))
        if not self.peers:
            self._occupants, self._options = [], {}
        self._roster, self._changed = self._roster + 1, True

    def _set_options(self, options: dict[str, JsonValue]) -> None:
        if len(json.dumps(options)) > limits.MAX_OPTIONS_BYTES:
            raise RoomError("too_large", f"options have at most {limits.MAX_OPTIONS_BYTES} bytes")
        self._options, self._changed = options, True

    def _seat_bot(self, request: messages.SeatBot) -> None:
        seat, taken = request.seat, len(self._occupants)
        if seat is None and taken < self.settings.seats:
            self._add(Member(name=BOT_NAME, loadout=request.loadout, ready=True, bot=True))
        elif seat is not None and seat < taken and self._occupants[seat].member.bot:
            self._update(self._occupants[seat], loadout=request.loadout)

    def _remove(self, seat: int) -> None:
        if seat < len(self._occupants):
            removed = self._occupants[seat]
            self._removed.update(filter(None, (removed.secret, removed.member.player)))
            if removed.peer:
                removed.peer.refuse(Refusal(cause="removed", reason="the leader removed you"))
            self._keep_seats(lambda one: one is not removed)

    def _start(self, leader: Peer, request: messages.StartRun) -> None:
        """The leader need not be ready: asking to start counts as that."""
        others = [one.member for one in self._occupants if one.peer is not leader]
        if request.roster != self._roster or not others or not all(one.ready for one in others):
            leader.send(encode(messages.RoomNotice(cause="not_ready")))
            return
        seed = request.config.seed if request.config else self.settings.seed
        run = messages.RoomRun(
            id=secrets.token_hex(8),
            seed=secrets.randbelow(10**9) if seed is None else seed,
            members=tuple(self.members),
            config=request.config,
        )
        self._relay = self._make_relay(self, run)
        self._announce()
        self.broadcast(run)

    def _finish(self, relay: Relay, seat: int) -> None:
        if not self._occupants[seat].member.finished:
            self._update(self._occupants[seat], finished=True)
            relay.left(seat)
            self._end_run_if_finished()

    def _end_run_if_finished(self) -> None:
        """If everyone has only dropped, the run waits for them."""
        present = [one.member for one in self._occupants if one.peer]
        if self._relay and present and all(member.finished for member in present):
            self._close_relay()
            self._keep_seats(lambda one: one.peer or one.member.bot)
            for one in self._occupants:
                self._update(one, ready=one.member.bot, away=False, finished=False)

    def _close_relay(self) -> None:
        if relay := self._relay:
            try:
                relay.close()
            finally:
                self._relay = None

    def _say(self, seat: int, peer: Peer, text: str) -> None:
        speaker = self._occupants[seat]
        if not speaker.chat_bucket.spend(1, self.now):
            peer.send(encode(messages.RoomNotice(cause="chat_rate")))
            return
        try:
            text = clean_text(text, "message")
        except ApiError:
            peer.send(encode(messages.RoomNotice(cause="message")))
            return
        number, member = self.chat[-1].number + 1 if self.chat else 1, speaker.member
        line = messages.RoomChatLine(
            number=number, seat=seat, name=member.name, player=member.player, text=text
        )
        self.chat.append(line)
        for listener in self.peers:
            listener.send(encode(line))

    def _announce(self) -> None:
        self._changed = False
        for seat in range(len(self._occupants)):
            self._send_state(seat)

    def _send_state(self, seat: int) -> None:
        if peer := self._occupants[seat].peer:
            state = messages.RoomState(
                settings=self.settings,
                members=tuple(self.members),
                you=seat,
                leader=self.leader,
                roster=self._roster,
                options=self._options,
                run=self._relay.run.id if self._relay else None,
            )
            peer.send(text := encode(state))
            self._state_bytes = len(text)
