"""A run kept as the events that goals count, so that a career can be paid for it again and again,
whatever the goals and prices have become."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, cast

from pydantic import BaseModel

from components.events import Event
from data.schema.progress.goals import GoalEvent, GoalMeasure
from game import Content, Result, Run, RunConfig, play
from game.profile.core.goals import CountedEvent, GoalContext
from game.profile.play.goal_tracker import GoalTracker
from game.profile.store.state import GoalCounts, RunEarnings
from tools.balance.trials.run_trial import RunTrial
from tools.balance.work.job import Job

_SUMMED = (
    "kill", "crit", "hurt", "dodge", "block", "heal", "status", "collect", "combo", "summon",
    "reload", "reaction", "drinker", "dash",
)  # fmt: skip
"""Events that come by the thousand. They are added up within each wave, in the light and in the
dark, and take the measures that held at the last of them."""
_SUMMED_BY: tuple[GoalMeasure, ...] = ("wave", "dark", "advancing")


class KeptMoment(BaseModel):
    """Some events, and the state of the run as they happened."""

    having: list[str]
    measures: dict[str, float]
    events: list[tuple[str, str, float, tuple[str, ...]]]
    """The fields of each `CountedEvent`. Words that the game no longer has match no goal."""


class KeptRun(BaseModel):
    format: Literal[1] = 1
    bot: str
    config: RunConfig
    result: Result
    earned: RunEarnings
    gold_left: float
    moments: list[KeptMoment]

    @cached_property
    def counted(self) -> list[tuple[CountedEvent, GoalContext]]:
        return list(self._counted())

    def _counted(self) -> Iterator[tuple[CountedEvent, GoalContext]]:
        for moment in self.moments:
            situation = GoalContext._make((set(moment.having), moment.measures))
            yield from ((_event(*fields), situation) for fields in moment.events)


def _event(on: str, subject: str, amount: float, tags: tuple[str, ...]) -> CountedEvent:
    return CountedEvent(cast(GoalEvent, on), subject, amount, tags)


class RunKeeper:
    """Give `watch` the events of every tick and answer, and call `finish` at the end."""

    def __init__(self, run: Run, bot: str) -> None:
        self._run, self._bot = run, bot
        self._tracker = GoalTracker(run, RunEarnings(), (), GoalCounts(), False, self._keep)
        self._single: list[KeptMoment] = []
        self._sums: dict[
            tuple[float, ...], dict[tuple[GoalEvent, str, tuple[str, ...]], float]
        ] = {}
        self._latest: dict[tuple[float, ...], GoalContext] = {}

    def watch(self, events: list[Event]) -> None:
        self._tracker.observe(events)

    def finish(self) -> KeptRun:
        self._tracker.end()
        summed = [
            _moment(self._latest[span], [(on, of, n, tags) for (on, of, tags), n in sums.items()])
            for span, sums in self._sums.items()
        ]
        return KeptRun(
            bot=self._bot,
            config=self._run.config,
            result=self._run.result(),
            earned=self._tracker.totals(),
            gold_left=self._run.view.progression.gold,
            moments=summed + self._single,
        )

    def _keep(self, event: CountedEvent, situation: GoalContext) -> None:
        on, subject, amount, tags = event.on, event.subject, event.amount, tuple(event.tags)
        if on not in _SUMMED or (on == "kill" and "normal" not in tags):
            self._single.append(_moment(situation, [(on, subject, amount, tags)]))
            return
        span = tuple(situation.measures[name] for name in _SUMMED_BY)
        sums, self._latest[span] = self._sums.setdefault(span, {}), situation
        so_far = sums.get((on, subject, tags), 0)
        sums[on, subject, tags] = max(so_far, amount) if on == "combo" else so_far + amount


class KeptRunTrial(Job[KeptRun]):
    kind = "KeptRun"

    run: RunTrial

    def perform(self, content: Content) -> KeptRun:
        with Run(content, self.run.config) as run:
            keeper = RunKeeper(run, self.run.bot)
            play(run, self.run.make_bot(content), self.run.seconds, keeper.watch)
            return keeper.finish()

    def parse_result(self, text: str) -> KeptRun:
        return KeptRun.model_validate_json(text)

    @cached_property
    def key(self) -> str:
        return f"{self.kind}-{self.run.key}"


def _moment(
    situation: GoalContext, events: list[tuple[str, str, float, tuple[str, ...]]]
) -> KeptMoment:
    measures = {str(name): round(value, 3) for name, value in situation.measures.items() if value}
    measures["stage"] = situation.measures["stage"]  # Goals take a missing one for 1.
    return KeptMoment(having=sorted(situation.having), measures=measures, events=events)
