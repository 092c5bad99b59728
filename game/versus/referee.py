"""The room's side of a match. It runs no game: it keeps each field's play, carries sends between
the fields, and says who is out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from components.config import Arrival
from components.units import TICKS_PER_SECOND
from game.versus import limits
from game.versus.messages import (
    MOST_DELIVERIES,
    Deliveries,
    Delivery,
    FieldReport,
    FieldStanding,
    FieldState,
    FromReferee,
    Glimpse,
    PlayReply,
    PlayRequest,
    Standings,
    ToReferee,
)
from game.versus.play_log import PlayLog, stretch_end
from game.versus.setup import MatchSetup


class Foul(Exception):
    """A message that no honest game sends. Its sender is out."""


class MatchRecord(NamedTuple):
    """A finished match: all that is needed to play it again."""

    setup: MatchSetup
    logs: list[PlayLog]
    states: list[FieldState]
    deliveries: list[Delivery]


@dataclass
class _Entry:
    log: PlayLog = field(default_factory=PlayLog)
    state: FieldState = "playing"
    glimpse: Glimpse | None = None
    moved_at: float = 0.0
    sends: int = 0


class Referee:
    """Times are seconds since the match began. `send` takes a seat, or None for everyone."""

    def __init__(
        self,
        setup: MatchSetup,
        send: Callable[[int | None, FromReferee], object],
        rated: bool = False,
    ) -> None:
        self._setup, self._send, self._rated = setup, send, rated
        self._entries = [_Entry() for _ in setup.contestants]
        self._deliveries: list[Delivery] = []
        self._connected = {seat for seat, one in enumerate(setup.contestants) if not one.bot}
        self._bot_runner, self._handovers = min(self._connected, default=None), 0
        self._have_run_bots = {self._bot_runner}
        self._passed_at: list[float] = []
        """For each tick, when the first field passed it."""
        self._now = self._next_standings = 0.0

    @property
    def over(self) -> bool:
        return not self._playing()

    def record(self) -> MatchRecord:
        logs, states = [e.log for e in self._entries], [e.state for e in self._entries]
        return MatchRecord(self._setup, logs, states, self._deliveries)

    def receive(self, sender: int, message: ToReferee, now: float) -> None:
        """Raises `Foul`."""
        self._now = now
        try:
            if message.seat >= len(self._entries):
                raise Foul(f"this match has no seat {message.seat}")
            if isinstance(message, PlayRequest):
                stretch = self._entries[message.seat].log.since(message.start, message.answered)
                self._send(sender, PlayReply(seat=message.seat, stretch=stretch))
            elif self._runs(sender, message.seat):
                self._take_report(message)
        except Foul:
            self.drop(sender)
            raise
        self._end_if_decided()

    def connect(self, seat: int) -> None:
        """Tells a player who has come back all that they may have missed."""
        self._connected.add(seat)
        self._choose_bot_runner()
        for batch in self._deliveries_from(0):
            self._send(seat, batch)
        self._send(seat, self._standings(resend=True))

    def disconnect(self, seat: int) -> None:
        """Their field waits for them, until it has been silent for too long."""
        self._connected.discard(seat)
        self._choose_bot_runner()

    def drop(self, seat: int) -> None:
        """Puts a field out, at the last tick that it reported."""
        if self._entries[seat].state == "playing":
            self._entries[seat].state = "dropped"
            self._end_if_decided()

    def advance(self, now: float) -> None:
        """Drops the fields that hold up the match, and sends the standings when they are due."""
        self._now = now
        for seat in self._playing():
            entry = self._entries[seat]
            if now - entry.moved_at > limits.SILENT_SECONDS or self._lags(len(entry.log.inputs)):
                self.drop(seat)
        if now >= self._next_standings:
            self._next_standings = float("inf") if self.over else now + limits.REPORT_SECONDS
            self._send(None, self._standings())

    def _playing(self) -> list[int]:
        return [seat for seat, entry in enumerate(self._entries) if entry.state == "playing"]

    def _lags(self, tick: int) -> bool:
        """It is measured against the rivals, since fields that are all slow hold up nobody."""
        allowed = limits.LAG_SECONDS + limits.LAG_PER_SECOND * tick / TICKS_PER_SECOND
        return tick < len(self._passed_at) and self._now - self._passed_at[tick] > allowed

    def _runs(self, sender: int, seat: int) -> bool:
        """A player who ran the bots before may not have heard of the handover yet."""
        if self._setup.contestants[seat].bot and sender in self._have_run_bots:
            return sender == self._bot_runner
        if sender != seat:
            raise Foul("that is another seat's field")
        return True

    def _choose_bot_runner(self) -> None:
        if self._bot_runner not in self._connected and self._connected:
            self._bot_runner, self._handovers = min(self._connected), self._handovers + 1
            self._have_run_bots.add(self._bot_runner)

    def _take_report(self, report: FieldReport) -> None:
        entry, (tick, answered) = self._entries[report.seat], stretch_end(report.stretch)
        if entry.state != "playing":
            return
        if tick > min((self._now + limits.EARLY_SECONDS) * TICKS_PER_SECOND, self._setup.last_tick):
            raise Foul("its field is ahead of the clock")
        if answered > limits.MOST_ANSWERS_IN_ALL:
            raise Foul(f"its field has more than {limits.MOST_ANSWERS_IN_ALL} answers")
        before = entry.log.end
        if not entry.log.extend(report.stretch):
            return  # It was sent before its player heard what a lost connection had lost.
        # A bot's field stands still while a new runner catches up with it.
        if entry.log.end != before or self._setup.contestants[report.seat].bot:
            entry.moved_at = self._now
        self._passed_at += [self._now] * (tick - len(self._passed_at))
        entry.glimpse = report.glimpse or entry.glimpse
        self._carry_sends(report.seat, before[0])
        entry.state = report.ending or "playing"

    def _carry_sends(self, sender: int, start: int) -> None:
        """A send is never due before the tick on which it was made, so a field that is behind
        gets it when it would have anyway."""
        entry, made = self._entries[sender], []
        for tick, pressed in enumerate(entry.log.inputs[start:], start):
            if not (order := pressed.send):
                continue
            entry.sends += 1
            if order.target == sender or order.target >= len(self._entries):
                raise Foul(f"seat {order.target} is not its rival")
            if entry.sends > limits.FREE_SENDS + tick // limits.TICKS_PER_SEND:
                raise Foul("it sends monsters too often")
            due = max(tick, len(self._entries[order.target].log.inputs))
            arrival = Arrival(order.send, sender, tick)
            made.append(Delivery(arrival=arrival, target=order.target, due=due))
        self._deliveries += made
        for batch in self._deliveries_from(len(self._deliveries) - len(made)):
            self._send(None, batch)

    def _deliveries_from(self, first: int) -> Iterator[Deliveries]:
        for start in range(first, len(self._deliveries), MOST_DELIVERIES):
            batch = self._deliveries[start : start + MOST_DELIVERIES]
            yield Deliveries(start=start, deliveries=batch)

    def _end_if_decided(self) -> None:
        """The last player has won only once they are past all the others' ticks."""
        if len(playing := self._playing()) == 1:
            last = self._entries[playing[0]]
            ticks = (len(other.log.inputs) for other in self._entries if other is not last)
            if len(last.log.inputs) > max(ticks):
                last.state = "stood"

    def _standings(self, resend: bool = False) -> Standings:
        fields = [
            FieldStanding(
                state=entry.state,
                tick=len(entry.log.inputs),
                answered=len(entry.log.answers),
                glimpse=entry.glimpse,
                silent=int(self._now - entry.moved_at),
            )
            for entry in self._entries
        ]
        return Standings(
            fields=fields,
            bot_runner=self._bot_runner,
            handovers=self._handovers,
            rated=self._rated,
            resend=resend,
        )
