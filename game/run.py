"""`Run` is the only way into the simulation."""

import weakref
from collections.abc import Sequence
from copy import copy
from itertools import count
from typing import Self

import esper

from components.checkpoint import Start
from components.choices import Answer, Choice, PendingChoices
from components.config import Input, RunConfig
from components.ecs.world import activate_world, resource
from components.events import Event, EventQueue
from components.hero import Controls
from components.run import Clock, LastCheckpoint, Outcome, Profiler, RunStatus
from data.content import Content
from game.configs import checked
from game.recording import Recording
from game.result import Result, result_of
from game.view import View
from systems import answers, party, schedule, state_hash
from systems.setup import begin_run

_worlds = (f"run {number}" for number in count())


class IllegalAnswer(ValueError):
    """The answer does not fit the pending choice, or the hero cannot pay for it."""


class Run:
    """Steps at 60 Hz on one input for each hero, and stops while any hero has a choice open."""

    def __init__(self, content: Content, config: RunConfig) -> None:
        self.content = content
        self.config = checked(content, config)
        self._world = next(_worlds)
        self._delete = weakref.finalize(self, _delete_world, self._world)
        self.enter()
        begin_run(content, self.config)
        schedule.install()
        self._heroes = party.heroes()
        self.recording = Recording([[] for _ in self._heroes])
        self.views = [View(self._world, hero) for hero in self._heroes]
        self.view = self.views[0]
        self._controls = [hero.get(Controls) for hero in self._heroes]
        self._pending = [hero.get(PendingChoices) for hero in self._heroes]
        self._seats = list(range(len(self._heroes)))
        self._original: Run | None = None
        """A seat's copy keeps the original alive, since the world is freed with that."""
        self._clock, self._status = resource(Clock), resource(RunStatus)
        self._last_checkpoint, self._events = resource(LastCheckpoint), resource(EventQueue)

    def for_seat(self, seat: int) -> "Run":
        """Returns the same run as one seat sees it, so that a bot for one player can play there.
        Its `view`, `choice`, `can` and `answer` are that seat's."""
        seen = copy(self)
        seen.view, seen._seats, seen._original = self.views[seat], [seat], self
        return seen

    @property
    def tick(self) -> int:
        return self._clock.tick

    @property
    def choice(self) -> Choice | None:
        """What must be answered before the next step. In a party, it is `chooser`'s."""
        for seat in self._seats:
            if choice := self._pending[seat].open:
                return choice
        return None

    @property
    def chooser(self) -> int:
        """The first seat that has a choice open."""
        return next((seat for seat in self._seats if self._pending[seat].open), self._seats[0])

    @property
    def outcome(self) -> Outcome | None:
        """None while the run goes on."""
        return self._status.outcome

    @property
    def checkpoint(self) -> Start | None:
        """The start of this wave, to put in a config. It is a new object whenever it changes."""
        return self._last_checkpoint.start

    def step(self, controls: Input, timings: dict[str, float] | None = None) -> list[Event]:
        """Plays one tick, in which any other heroes stand still."""
        return self.step_party((controls, *[Input()] * (len(self._heroes) - 1)), timings)

    def step_party(
        self, inputs: Sequence[Input], timings: dict[str, float] | None = None
    ) -> list[Event]:
        """Plays one tick, on an input for each seat. `timings` gains each system's seconds."""
        if not self._delete.alive:
            raise RuntimeError("the run is closed")
        if self.choice is not None or self._status.outcome is not None:
            raise RuntimeError("the run is over, or is waiting for an answer")
        if len(inputs) != len(self._controls):
            raise ValueError(f"{len(self._controls)} heroes need as many inputs, not {len(inputs)}")
        self.enter()
        for controls, pressed in zip(self._controls, inputs, strict=False):
            controls.input = pressed
        self._clock.tick += 1
        resource(Profiler).seconds = timings
        esper.process(self._clock.tick)
        self.recording.add_inputs(inputs)
        if self.recording.wants_hash(self._clock.tick):
            self.recording.hashes.append(state_hash.state_hash())
        return self._take_events()

    def can(self, answer: Answer, seat: int | None = None) -> bool:
        self.enter()
        seat = self.chooser if seat is None else seat
        return 0 <= seat < len(self._heroes) and answers.allowed(self._heroes[seat], answer)

    def answer(self, answer: Answer, seat: int | None = None) -> list[Event]:
        """Answers a seat's choice, or `choice`, in no game time. Another may follow at once."""
        seat = self.chooser if seat is None else seat
        if not self.can(answer, seat):
            raise IllegalAnswer(f"cannot {answer.verb} now")
        answers.give(self._heroes[seat], answer)
        schedule.open_next_choices(self.tick)
        self.recording.add_answer(self.tick, answer, seat)
        return self._take_events()

    def result(self, hashed: bool = True) -> Result:
        """The run so far. Until it ends, its outcome is `stopped`, or `won` after a clear. Unless
        `hashed`, its `state_hash` is empty, which is much quicker in a crowd."""
        self.enter()
        return result_of(hashed)

    def field_hashes(self) -> dict[str, str]:
        """A hash of each field of the state, to find where two runs differ."""
        self.enter()
        return state_hash.field_hashes()

    def close(self) -> None:
        """Frees the run's world now, rather than when the run is collected."""
        self._delete()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def enter(self) -> None:
        """Makes this run esper's current world. Every other method does so itself."""
        activate_world(self._world)

    def _take_events(self) -> list[Event]:
        events, self._events.events = self._events.events, []
        return events


def _delete_world(world: str) -> None:
    if esper.current_world == world:
        activate_world("default")
    esper.delete_world(world)
