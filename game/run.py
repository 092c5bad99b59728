"""The one door into the simulation."""

import weakref
from itertools import count
from time import perf_counter
from typing import Self

import esper

from components.checkpoint import Start
from components.choices import Answer, Choice, PendingChoices
from components.config import Input, RunConfig
from components.ecs.world import activate_world, resource
from components.events import Event, EventQueue
from components.hero import Hero
from components.run import Clock, Outcome
from components.waves import WaveState
from data.content import Content
from game.configs import checked
from game.recording import Recording
from game.result import Result, result_of, state_hash
from game.view import View
from systems import answers, schedule
from systems.setup import begin_run

_worlds = (f"run {number}" for number in count())


class IllegalAnswer(ValueError):
    """The answer does not fit the pending choice, or the hero cannot pay for it."""


class Run:
    """Steps at 60 Hz on one input, and stops at each choice until it is answered."""

    def __init__(self, content: Content, config: RunConfig) -> None:
        self.content = content
        self.config = checked(content, config)
        self.recording = Recording()
        self._world = next(_worlds)
        self._forget = weakref.finalize(self, _forget, self._world)
        self.enter()
        begin_run(content, self.config)
        schedule.install()
        self.view = View(self._world)
        self._clock, self._night = resource(Clock), resource(WaveState)
        self._menus, self._outbox, self._hero = (
            resource(PendingChoices),
            resource(EventQueue),
            resource(Hero),
        )

    @property
    def tick(self) -> int:
        return self._clock.tick

    @property
    def choice(self) -> Choice | None:
        """What must be answered before the next step."""
        return self._menus.open

    @property
    def outcome(self) -> Outcome | None:
        """None while the run goes on."""
        return self._night.outcome

    @property
    def checkpoint(self) -> Start | None:
        """The start of this wave, to put in a config. It is a new object whenever it changes."""
        return self._night.checkpoint

    def step(self, controls: Input, timings: dict[str, float] | None = None) -> list[Event]:
        """Plays one tick. `timings`, if given, gains the seconds that each system took."""
        if self._menus.open is not None or self._night.outcome is not None:
            raise RuntimeError("the run is over, or is waiting for an answer")
        self.enter()
        self._hero.input = controls
        self._clock.tick += 1
        if timings is None:
            esper.process(self.tick)
        else:
            _timed_tick(self.tick, timings)
        self.recording.add_input(controls)
        if self.recording.wants_hash(self._clock.tick):
            self.recording.hashes.append(state_hash())
        return self._take_events()

    def can(self, answer: Answer) -> bool:
        self.enter()
        return answers.allowed(answer)

    def answer(self, answer: Answer) -> list[Event]:
        """Answers the pending choice, in no game time. Another may follow at once."""
        if not self.can(answer):
            raise IllegalAnswer(f"cannot {answer.verb} now")
        answers.give(answer)
        schedule.between_ticks(self.tick)
        self.recording.answers.append((self.tick, *answer))
        return self._take_events()

    def result(self) -> Result:
        """The run so far. Until it ends, its outcome is `stopped`, or `won` after a clear."""
        self.enter()
        return result_of()

    def close(self) -> None:
        """Frees the run's world now, rather than when the run is collected."""
        self._forget()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def enter(self) -> None:
        """Makes this run esper's current world. Every other method does so itself."""
        activate_world(self._world)

    def _take_events(self) -> list[Event]:
        events, self._outbox.events = self._outbox.events, []
        return events


def _forget(world: str) -> None:
    if esper.current_world == world:
        activate_world("default")
    esper.delete_world(world)


def _timed_tick(tick: int, timings: dict[str, float]) -> None:
    """esper's own timer counts whole milliseconds, and most systems take far less than one."""
    for system in schedule.SCHEDULE:
        start = perf_counter()
        system().process(tick)
        timings[system.__name__] = timings.get(system.__name__, 0) + perf_counter() - start
