"""Plays the room's turns on a run. Every game does exactly this, and so all stay alike."""

from collections import defaultdict
from collections.abc import Iterator

from components.config import Input
from components.events import Event
from game.online.rooms.choice_limits import SeatChoices
from game.online.rooms.coop_messages import TurnAnswer, TurnInput, Turns, unpack_input
from game.run import Run


class TurnPlayer:
    def __init__(self, run: Run, choice_seconds: int) -> None:
        self._run = run
        self.played = self.received = 0
        seats = range(len(run.views))
        self.choices = [SeatChoices(run.for_seat(seat), choice_seconds) for seat in seats]
        self._movements = [Input() for _ in seats]
        """What each seat does on a turn for which it has no input."""
        self._inputs: defaultdict[int, list[TurnInput]] = defaultdict(list)
        self._answers: defaultdict[int, list[TurnAnswer]] = defaultdict(list)

    def add(self, turns: Turns) -> None:
        """After a break the room sends everything again, and what is known is left out."""
        seats = len(self.choices)
        for pressed in turns.inputs:
            if pressed[0] > self.received and pressed[1] < seats:
                self._inputs[pressed[0]].append(pressed)
        for answer in turns.answers:
            if answer[0] > self.received and answer[1] < seats:
                self._answers[answer[0]].append(answer)
        self.received = max(self.received, turns.last)

    def answering_seats(self) -> list[int]:
        """Those with an answer in the next turn, whether or not it will count."""
        return [answer[1] for answer in self._answers.get(self.played + 1, ())]

    def play_turn(self) -> Iterator[list[Event]]:
        """Gives the turn's answers, and then steps unless a choice is open. Yields the events of
        each."""
        run, turn = self._run, self.played + 1
        self.played = turn
        inputs = list(self._movements)
        for packed in self._inputs.pop(turn, ()):
            inputs[packed[1]] = unpack_input(packed)
            self._movements[packed[1]] = Input(*packed[2:4])
        for answer in self._answers.pop(turn, ()):
            if not run.outcome and (events := self.choices[answer[1]].give(answer)) is not None:
                yield events
        if not (run.choice or run.outcome):
            yield run.step_party(inputs)
        for choices in self.choices:
            choices.watch(turn)
