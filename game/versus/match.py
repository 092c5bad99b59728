"""One player's side of a match: their field, the bots that they run, and the rival they watch."""

import math
from collections.abc import Callable, Iterator
from time import perf_counter

from components.events import Event
from components.units import TICKS_PER_SECOND
from data.content import Content
from game.bots import BOTS
from game.replay import ReplayError
from game.versus import limits
from game.versus.bot_player import BotPlayer
from game.versus.field import Field
from game.versus.live_field import LiveField
from game.versus.messages import (
    Deliveries,
    Delivery,
    FieldStanding,
    FromReferee,
    PlayReply,
    PlayRequest,
    Standings,
    ToReferee,
)
from game.versus.setup import MatchSetup

SEATED_BOT = "skilled"


class Match:
    """Pass it the referee's messages, and call `advance` often. The caller plays `own`."""

    def __init__(
        self, content: Content, setup: MatchSetup, seat: int, send: Callable[[ToReferee], object]
    ) -> None:
        """Raises `ConfigError`."""
        self.content, self.setup, self.seat, self._send = content, setup, seat, send
        self.deliveries: list[Delivery] = []
        self.standings = Standings(fields=[FieldStanding()] * len(setup.contestants))
        self.own = LiveField(content, setup, seat, self.deliveries)
        self.watched: Field | None = None
        self.bots: list[BotPlayer] = []
        self._bot_clock = self._until_report = 0.0

    @property
    def is_finished(self) -> bool:
        """Whether this player will hear nothing more of it."""
        return self.standings.over

    def rivals(self) -> list[int]:
        return [seat for seat in range(len(self.setup.contestants)) if seat != self.seat]

    def is_playing(self, seat: int) -> bool:
        return self.standings.fields[seat].state == "playing"

    def sends_by(self, seat: int) -> int:
        return sum(one.arrival.sender == seat for one in self.deliveries)

    def sends_to(self, seat: int) -> int:
        return sum(one.target == seat for one in self.deliveries)

    def watch(self, seat: int) -> Field:
        """Starts to fetch a rival's play. The caller has the field follow it, and closes its
        run."""
        self.watched = Field(self.content, self.setup, seat)
        return self.watched

    def receive(self, message: FromReferee) -> None:
        if isinstance(message, Deliveries):
            if message.start <= len(self.deliveries):
                self.deliveries += message.deliveries[len(self.deliveries) - message.start :]
        elif isinstance(message, PlayReply):
            for field in self._fields():
                if field.seat == message.seat:
                    field.log.extend(message.stretch)
        elif len(message.fields) == len(self.setup.contestants):
            self._take_standings(message)

    def advance(self, seconds: float, budget: float = math.inf) -> None:
        """Plays the bots for at most `budget` seconds of real time, and reports when it is due."""
        self.own.spend_time(seconds)
        self._play_bots(seconds, perf_counter() + budget)
        self._until_report -= seconds
        if self._until_report <= 0:
            self._until_report = limits.REPORT_SECONDS
            self.report()

    def report(self) -> None:
        for live in self._live_fields():
            if live.standing and live.standing.state == "playing":
                self._send(live.report())
        for field in self._fields():
            known, (tick, answered) = self.standings.fields[field.seat], field.log.end
            if (tick, answered) < (known.tick, known.answered):
                self._send(PlayRequest(seat=field.seat, start=tick, answered=answered))

    def catch_up(self, budget: float = math.inf) -> Iterator[list[Event]]:
        """After a rejoin, plays the player's own field up to where it was, and yields the
        events."""
        deadline = perf_counter() + budget
        while perf_counter() < deadline and (events := _follow(self.own)) is not None:
            yield events

    def close(self) -> None:
        """Closes the bots' runs."""
        for bot in self.bots:
            bot.field.run.close()
        self.bots = []

    def _live_fields(self) -> list[LiveField]:
        return [self.own, *(bot.field for bot in self.bots)]

    def _fields(self) -> list[Field]:
        return [*self._live_fields(), *([self.watched] if self.watched else [])]

    def _take_standings(self, standings: Standings) -> None:
        before, self.standings = self.standings, standings
        if (before.bot_runner, before.handovers) != (standings.bot_runner, standings.handovers):
            self.close()
            self.bots = self._seat_bots() if standings.bot_runner == self.seat else []
        for field in self._live_fields():
            field.confirm(standings.fields[field.seat], standings.resend)

    def _seat_bots(self) -> list[BotPlayer]:
        return [
            BotPlayer(
                LiveField(self.content, self.setup, seat, self.deliveries),
                BOTS[SEATED_BOT](self.setup.seed + seat),
            )
            for seat in self.rivals()
            if self.setup.contestants[seat].bot and self.is_playing(seat)
        ]

    def _play_bots(self, seconds: float, deadline: float) -> None:
        """Bots keep level with the player, so that they wait out the player's drafts. Once the
        player is out, they go by the clock. The one that is furthest behind goes first."""
        if self.own.is_out:
            self._bot_clock += seconds * TICKS_PER_SECOND
        else:
            self._bot_clock = self.own.run.tick
        due = list(self.bots)
        while due:
            bot = min(due, key=lambda one: one.field.run.tick)
            if bot.field.catching_up:
                played = _follow(bot.field)
            else:
                played = bot.play(self.standings) if bot.field.run.tick < self._bot_clock else None
            if played is None:
                due.remove(bot)
            elif perf_counter() > deadline:
                return


def _follow(field: LiveField) -> list[Event] | None:
    """A field whose play does not play out cannot go on, and gives up."""
    try:
        return field.follow()
    except ReplayError:
        field.give_up()
        return None
