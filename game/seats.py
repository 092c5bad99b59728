"""Where each seat of a party gets its inputs and answers from."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator, Sequence

from components.choices import Answer, BuildChoice, PushOnChoice, ReviveChoice, ShopChoice
from components.config import Input
from components.events import Event
from game.bots import Bot
from game.run import Run


class Seat(ABC):
    """One hero's player. Whoever plays the run knows nothing else about them."""

    def __init__(self, run: Run, number: int) -> None:
        self.number, self.run = number, run.for_seat(number)
        self._given: deque[Answer] = deque()

    @abstractmethod
    def next_input(self) -> Input:
        """Called once for each tick."""

    def next_answer(self) -> Answer | None:
        """Called while the seat has a choice open. None means that it has not decided yet."""
        return self._given.popleft() if self._given else None

    def give(self, answer: Answer) -> None:
        """Takes an answer that a screen was given for this seat."""
        self._given.append(answer)


class BotSeat(Seat):
    def __init__(self, run: Run, number: int, bot: Bot) -> None:
        super().__init__(run, number)
        self._bot = bot

    def next_input(self) -> Input:
        return self._bot.act(self.run)

    def next_answer(self) -> Answer | None:
        return self._bot.choose(self.run)


class CompanionSeat(BotSeat):
    """A bot among people. It leaves the gold and the scrap to them, and lets them decide whether
    the run goes on."""

    def next_answer(self) -> Answer | None:
        if isinstance(self.run.choice, ShopChoice | BuildChoice):
            return Answer("leave")
        if isinstance(self.run.choice, ReviveChoice | PushOnChoice):
            return Seat.next_answer(self)
        return super().next_answer()


def take_answers(seats: Sequence[Seat]) -> Iterator[list[Event]]:
    """Gives the run every answer that is ready, and yields the events of each."""
    answered = True
    while answered:
        answered = False
        for seat in seats:
            # A friend may have spent the gold since the answer was given.
            if seat.run.choice and (answer := seat.next_answer()) and seat.run.can(answer):
                answered = True
                yield seat.run.answer(answer)
