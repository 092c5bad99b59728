"""Numbers each seat's choices, and times them in turns, so that every game agrees on both."""

from components.choices import Answer, BuildChoice, Choice, PushOnChoice, ReviveChoice, ShopChoice
from components.events import Event
from components.units import ticks
from game.online.rooms.coop_messages import TurnAnswer
from game.run import Run

TIME_FACTORS: dict[type, float] = {ShopChoice: 2, BuildChoice: 4, PushOnChoice: 1.5}
"""Of the room's `choice_seconds`, for the choices that need longer than a draft."""
ABSENT_FACTOR = 0.25
"""For a player whose last choice timed out, so that the others do not wait long again."""


class SeatChoices:
    """`run` is the run as that seat sees it."""

    def __init__(self, run: Run, choice_seconds: int) -> None:
        self.run, self._choice_seconds = run, choice_seconds
        self.number = 0
        """An answer that names another number was meant for a choice that has gone."""
        self.deadline: int | None = None
        self._absent = False

    def is_overdue(self, turn: int) -> bool:
        return self.deadline is not None and turn >= self.deadline

    def watch(self, turn: int) -> None:
        """Call it after each turn."""
        if not (choice := self.run.choice):
            self.deadline = None
        elif self.deadline is None:
            self.deadline = turn + ticks(self._seconds_for(choice))

    def give(self, relayed: TurnAnswer) -> list[Event] | None:
        """Returns None if the answer is late, early or not allowed, and so changes nothing."""
        turn, _, number, verb, slot, overdue = relayed
        before, answer = self.run.choice, Answer(verb, slot)
        if number != self.number or (overdue and not self.is_overdue(turn)):
            return None
        if not self.run.can(answer):
            return None
        events = self.run.answer(answer)
        self._absent = overdue
        # Several purchases may be on their way at once, as long as the slots keep their meaning.
        stays = isinstance(before, ShopChoice | BuildChoice) and verb != "leave"
        self.number += not stays or verb in ("refresh", "forget")
        if not (stays or verb in ("reroll", "banish")):
            self.deadline = None
        return events

    def _seconds_for(self, choice: Choice) -> float:
        if isinstance(choice, ReviveChoice):
            return min(choice.seconds, self._choice_seconds)
        factor = ABSENT_FACTOR if self._absent else 1
        return self._choice_seconds * TIME_FACTORS.get(type(choice), 1) * factor
