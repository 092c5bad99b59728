"""A field that this game plays: it takes in arrivals, and reports to the referee."""

from collections.abc import Sequence

from components.choices import Answer, DraftChoice, ShopChoice
from components.config import Arrival, Input
from components.events import Event
from data.content import Content
from game.versus import limits
from game.versus.field import Field
from game.versus.glimpses import glimpse_of
from game.versus.messages import Delivery, Ending, FieldReport, FieldStanding
from game.versus.play_log import stretch_end
from game.versus.setup import MatchSetup

REPORTED_INPUTS = 60
"""The most changes of input in one report."""


class LiveField(Field):
    """If the referee has play of it already, it follows that before it goes on."""

    def __init__(
        self, content: Content, setup: MatchSetup, seat: int, deliveries: Sequence[Delivery]
    ) -> None:
        """`deliveries` is the match's list, which grows."""
        super().__init__(content, setup, seat)
        self.standing: FieldStanding | None = None
        """The referee's last word on it."""
        self._last_tick, self._deliveries = setup.last_tick, deliveries
        self._waiting: list[Delivery] = []
        self._deliveries_seen, self._reported, self._gave_up = 0, (0, 0), False
        self._choosing_seconds = 0.0

    @property
    def catching_up(self) -> bool:
        known = (self.standing.tick, self.standing.answered) if self.standing else (0, 0)
        return self.position < max(known, self.log.end)

    @property
    def ending(self) -> Ending | None:
        if self.run.outcome == "lost":
            return "fell"
        if self.run.outcome or self.run.tick >= self._last_tick:
            return "stood"
        return "gave_up" if self._gave_up else None

    @property
    def is_out(self) -> bool:
        return bool(self.ending or (self.standing and self.standing.state != "playing"))

    @property
    def is_live(self) -> bool:
        """Whether it takes inputs and answers now."""
        return self.standing is not None and not (self.is_out or self.catching_up)

    @property
    def waits_for_referee(self) -> bool:
        return not self.standing or self.run.tick >= self.standing.tick + limits.LEAD_TICKS

    @property
    def may_step(self) -> bool:
        return self.is_live and not (self.run.choice or self.waits_for_referee)

    @property
    def choice_limit(self) -> float:
        """The seconds that the open choice may take."""
        rules = self.run.content.rules.versus
        return rules.shop_seconds if type(self.run.choice) is ShopChoice else rules.choice_seconds

    @property
    def seconds_to_choose(self) -> float:
        return max(self.choice_limit - self._choosing_seconds, 0)

    def spend_time(self, seconds: float) -> None:
        if self.run.choice and self.is_live:
            self._choosing_seconds += seconds

    def late_answer(self) -> Answer:
        """Returns the answer for a choice whose time is up."""
        return Answer("pick" if type(self.run.choice) is DraftChoice else "leave")

    def answer(self, answer: Answer) -> list[Event]:
        """A reroll or a purchase wins no more time."""
        if answer.verb in ("pick", "accept", "leave"):
            self._choosing_seconds = 0
        return super().answer(answer)

    def give_up(self) -> None:
        self._gave_up = True

    def step(self, pressed: Input) -> list[Event]:
        """Adds the next arrival that is due, and leaves out a send that cannot be made."""
        order = pressed.send if pressed.send and self.run.view.can_send(pressed.send.send) else None
        return super().step(pressed._replace(send=order, arrival=self._next_arrival()))

    def confirm(self, standing: FieldStanding, resend: bool) -> None:
        self.standing, known = standing, (standing.tick, standing.answered)
        self._reported = known if resend else max(self._reported, known)

    def report(self) -> FieldReport:
        stretch = self.log.since(*self._reported, REPORTED_INPUTS)
        self._reported = stretch_end(stretch)
        if self.catching_up:
            gone: Ending | None = "gave_up" if self._gave_up else None
            return FieldReport(seat=self.seat, stretch=stretch, ending=gone)
        ending = self.ending if self._reported == self.log.end else None
        glimpse = glimpse_of(self.run)
        return FieldReport(seat=self.seat, stretch=stretch, glimpse=glimpse, ending=ending)

    def _next_arrival(self) -> Arrival | None:
        if self._deliveries_seen < len(self._deliveries):
            self._queue_new_deliveries()
        if self._waiting and self._waiting[0].due <= self.run.tick:
            return self._waiting.pop(0).arrival
        return None

    def _queue_new_deliveries(self) -> None:
        new = [one for one in self._deliveries[self._deliveries_seen :] if one.target == self.seat]
        if not self._deliveries_seen:
            # Play that was caught up on has its arrivals already.
            arrived = {pressed.arrival for pressed in self.log.inputs}
            new = [one for one in new if one.arrival not in arrived]
        self._deliveries_seen = len(self._deliveries)
        self._waiting = sorted(self._waiting + new, key=lambda one: one.due)
