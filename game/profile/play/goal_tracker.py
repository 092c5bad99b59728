"""Counts one run toward every goal, in memory."""

from collections import defaultdict
from collections.abc import Collection

from components.events import (
    BuildPhaseStarted,
    Dashed,
    Event,
    GearFound,
    HeroHurt,
    MonstersSpawned,
    Revived,
    WaveStarted,
)
from components.units import TICKS_PER_SECOND
from data.schema.progress.goals import GoalEvent, GoalMeasure
from game.pace import PaceRecorder
from game.profile.core.goals import ActiveGoal, CountedEvent, GoalContext, one_per_counter
from game.profile.play.counted_events import counted_events
from game.profile.siege.inventory import codex_keys
from game.profile.store.state import GoalCounts, RunEarnings
from game.run import Run
from systems.siege import gear_rolls

_CODEX_EVENTS = ("card", "set", "buy", "visit", "kill", "boss", "build")


class GoalTracker:
    def __init__(
        self,
        run: Run,
        earned: RunEarnings,
        aims: Collection[ActiveGoal],
        before: GoalCounts,
        ranked: bool,
    ) -> None:
        self.earned, self.at_checkpoint = earned, earned.model_copy(deep=True)
        self.met: list[ActiveGoal] = []
        """The goals that the run has met, and that nobody has been told of."""
        self.happened: set[GoalEvent] = set()
        self._run, self._before, self._ranked = run, before, ranked
        self._wave_hits = 0
        self._timekeeper = PaceRecorder(run, earned.pace)
        self._counted: dict[GoalEvent, list[ActiveGoal]] = defaultdict(list)
        self._waiting: dict[str, list[ActiveGoal]] = defaultdict(list)
        for aim in one_per_counter(aims):
            self._counted[aim.goal.on].append(aim)
        for aim in aims:
            if not self._is_met(aim):
                self._waiting[aim.counter].append(aim)
        earned.met |= {f"hero.{run.config.hero}", *run.view.build.levels}
        if run.config.map:
            earned.met.add(f"map.{run.config.map}")

    def observe(self, events: list[Event]) -> None:
        earned, run = self.earned, self._run
        if run.tick % TICKS_PER_SECOND == 0:
            self._timekeeper.look()
        scene = None
        for event in events:
            if isinstance(event, WaveStarted | BuildPhaseStarted):
                self.at_checkpoint, self._wave_hits = earned.model_copy(deep=True), 0
            elif isinstance(event, MonstersSpawned):
                earned.met.add(f"monster.{event.group.monster}")
            elif isinstance(event, GearFound):
                earned.met |= codex_keys(run.content, event.piece)
            elif isinstance(event, HeroHurt | Dashed | Revived):
                self._wave_hits += isinstance(event, HeroHurt)
                earned.dashes += isinstance(event, Dashed)
                earned.revives += isinstance(event, Revived)
                scene = None
            for fact in counted_events(event, run):
                scene = scene or self._scene()
                self._count(fact, scene)
            if earned.cleared_ticks is None and run.view.waves.cleared_at is not None:
                earned.cleared_ticks = run.view.waves.cleared_at
                self._count(CountedEvent("clear", f"hero.{run.config.hero}"), self._scene())

    def end(self) -> None:
        self._timekeeper.look()
        view, scene = self._run.view, self._scene()
        if view.health.current <= 0:
            blows = view.run_stats.last_blows
            self._count(CountedEvent("death", blows[-1].source if blows else ""), scene)
        self._count(CountedEvent("run_end", f"hero.{self._run.config.hero}"), scene)

    def _count(self, fact: CountedEvent, scene: GoalContext) -> None:
        self.happened.add(fact.on)
        if fact.on in _CODEX_EVENTS:
            self.earned.met.add(fact.subject)
        if fact.on == "card":
            self.earned.picked.add(fact.subject)
            if "legendary" in fact.tags:
                self.earned.legendary = fact.subject
        if fact.on == "kill" and self._run.config.map and "normal" not in fact.tags:
            slain, name = self.earned.champions, fact.subject.partition(".")[2]
            slain[name] = slain.get(name, 0) + int(fact.amount)
        for aim in self._counted[fact.on]:
            if self._waiting[aim.counter] and aim.tally(fact, scene, self.earned.counts):
                for met in list(filter(self._is_met, self._waiting[aim.counter])):
                    self._waiting[aim.counter].remove(met)
                    self.met.append(met)

    def _is_met(self, aim: ActiveGoal) -> bool:
        return aim.with_run(self._before, self.earned.counts) >= aim.target

    def _scene(self) -> GoalContext:
        run, earned = self._run, self.earned
        view, config = run.view, run.config
        having = {f"hero.{config.hero}", f"mode.{config.mode}", f"difficulty.{config.difficulty}"}
        having.update(view.build.levels, (f"mutator.{name}" for name in config.mutators))
        if config.map:
            having.add(f"map.{config.map}")
        measures: dict[GoalMeasure, float] = {
            "wave": view.waves.number,
            "level": view.progression.level,
            "seconds": run.tick / TICKS_PER_SECOND,
            "health": view.health.current / view.health.maximum,
            "gold": view.progression.gold,
            "spent": view.run_stats.gold_spent,
            "kills": view.run_stats.kills,
            "difficulty": run.content.difficulty[config.difficulty].order,
            "mutators": len(config.mutators),
            "wave_hits": self._wave_hits,
            "dashes": earned.dashes,
            "revives": earned.revives,
            "anchored": config.anchored,
            "ranked": self._ranked,
            "siege": config.map is not None,
            "gear": gear_rolls.score(config.gear),
            "loot": len(view.siege.loot) if view.siege else 0,
            "lantern": view.lantern.share if view.lantern else 0,
        }
        return GoalContext(having, measures)
