"""One seat's run, with the log of its play. It is either played live, or follows its log."""

from components.choices import Answer
from components.config import Input
from components.events import Event
from data.content import Content
from game.replay import ReplayError
from game.run import Run
from game.versus.play_log import PlayLog
from game.versus.setup import MatchSetup


class Field:
    def __init__(
        self, content: Content, setup: MatchSetup, seat: int, log: PlayLog | None = None
    ) -> None:
        self.seat, self.log = seat, log or PlayLog()
        self.run = Run(content, setup.config(content, seat))

    @property
    def position(self) -> tuple[int, int]:
        """How many ticks and answers the run has played."""
        return self.run.tick, len(self.run.recording.answers)

    def step(self, pressed: Input) -> list[Event]:
        events = self.run.step(pressed)
        self.log.inputs.append(pressed)
        return events

    def answer(self, answer: Answer) -> list[Event]:
        events = self.run.answer(answer)
        self.log.answers.append((self.run.tick, *answer))
        return events

    def follow(self) -> list[Event] | None:
        """Plays the log's next answer or tick, or returns None if it has no more. Raises
        `ReplayError` if the log does not play out."""
        run, (tick, answered) = self.run, self.position
        if answered < len(self.log.answers) and self.log.answers[answered][0] <= tick:
            if not run.can(answer := Answer(*self.log.answers[answered][1:])):
                raise ReplayError(f"its answer on tick {tick} does not fit")
            return run.answer(answer)
        if tick == len(self.log.inputs):
            return None
        if run.outcome:
            raise ReplayError(f"its hero fell on tick {tick}, and it plays on")
        if run.choice:
            raise ReplayError(f"it has no answer to the choice on tick {tick}")
        return run.step(self.log.inputs[tick])
