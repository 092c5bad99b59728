"""Counts a run's events toward goals and the codex, in memory, until the run is paid for."""

from collections import defaultdict
from collections.abc import Callable, Collection

from components.events import (
    ActStarted,
    BuildPhaseStarted,
    Dashed,
    Event,
    HeroHurt,
    MonstersSpawned,
    RelicOffered,
    Revived,
    WaveStarted,
)
from components.units import TICKS_PER_SECOND
from data.schema.progress.goals import GoalEvent, GoalMeasure
from game.pace import PaceRecorder
from game.profile.core.goals import ActiveGoal, CountedEvent, GoalContext, one_per_counter
from game.profile.marks import counted_heat
from game.profile.play.counted_events import counted_events
from game.profile.siege import run_tracking as siege_tracking
from game.profile.store.state import GoalCounts, RunEarnings
from game.run import Run

_CODEX_EVENTS = ("card", "set", "buy", "visit", "kill", "boss", "build")
"""Events whose subject is marked as met in the codex."""
_PARTY_EVENTS = ("clear", "ending", "run_end")
"""Events whose subject is the hero, and which a party's heroes share."""


class GoalTracker:
    def __init__(
        self,
        run: Run,
        earned: RunEarnings,
        goals: Collection[ActiveGoal],
        profile_counts: GoalCounts,
        ranked: bool,
        listener: Callable[[CountedEvent, GoalContext], None] | None = None,
        friends: Collection[str] = (),
    ) -> None:
        """`listener` is told of every event that is counted. `friends` are the other heroes who
        earn for the same profile."""
        self._listener, self._friends = listener, tuple(f"hero.{name}" for name in friends)
        self.earned = earned
        self.at_checkpoint = earned.model_copy(deep=True)
        """The earnings at the last checkpoint, from which a continued run counts on."""
        self.newly_met: list[ActiveGoal] = []
        """The goals that the run has met since the caller last emptied this list."""
        self.happened: set[GoalEvent] = set()
        """The kinds of event seen since the caller last emptied this set."""
        self._run, self._profile_counts, self._ranked = run, profile_counts, ranked
        self._wave_hits, self._heat = 0, counted_heat(run.content, run.config)
        self._pace = PaceRecorder(run, earned.pace)
        self._undone_builds = siege_tracking.UndoneBuilds()
        self._always_having = _config_keys(run) | set(self._friends)
        self._bare_situation = GoalContext(measures={"stage": run.config.stage is not None})
        """All that a goal with no conditions needs."""
        self._known_situation: GoalContext | None = None
        self._goals = goals
        self._goals_by_event: dict[tuple[str, ...], list[ActiveGoal]] = {}
        self._unmet_by_counter: dict[str, list[ActiveGoal]] = defaultdict(list)
        for active in goals:
            if not self._is_met(active):
                self._unmet_by_counter[active.counter].append(active)
        earned.met |= {f"hero.{run.view.hero.id}", *self._friends, *run.view.build.levels}
        earned.met |= siege_tracking.map_keys(run.config) | _stage_keys(run)

    def observe(self, events: list[Event]) -> None:
        earned, run = self.earned, self._run
        if run.tick % TICKS_PER_SECOND == 0:
            self._pace.sample()
        self._known_situation = None
        for event in events:
            if self._undone_builds.is_rebuild(event):
                continue
            if isinstance(event, WaveStarted | BuildPhaseStarted):
                self.at_checkpoint, self._wave_hits = earned.model_copy(deep=True), 0
            elif isinstance(event, ActStarted):
                earned.met |= _stage_keys(run)
            elif isinstance(event, RelicOffered):
                earned.met.add(f"relic.{event.relic}")
            elif isinstance(event, MonstersSpawned):
                earned.met.add(f"monster.{event.group.monster}")
            elif isinstance(event, HeroHurt | Dashed | Revived):
                self._wave_hits += isinstance(event, HeroHurt)
                earned.dashes += isinstance(event, Dashed)
                earned.revives += isinstance(event, Revived)
                self._known_situation = None  # These change what a goal can measure.
            earned.met |= siege_tracking.discovered_keys(event, run.content)
            for counted in counted_events(event, run):
                self._count(counted)
            if earned.cleared_ticks is None and run.view.status.cleared_at is not None:
                earned.cleared_ticks = run.view.status.cleared_at
                self._known_situation = None
                self._count(CountedEvent("clear", f"hero.{run.view.hero.id}"))

    def met_goals(self) -> list[ActiveGoal]:
        """All that the run has met so far, before a Continue too."""
        return list(filter(self._is_met, self._goals))

    def end(self) -> None:
        """Counts the end of the run, and the hero's death if that ended it."""
        self._pace.sample()
        view, self._known_situation = self._run.view, None
        if view.health.current <= 0:
            last_hits = view.damage.last_hits
            source = last_hits[-1].source if last_hits else ""
            self._count(CountedEvent("death", source, tags=(source.partition(".")[0],)))
        self._count(CountedEvent("run_end", f"hero.{view.hero.id}"))

    def totals(self) -> RunEarnings:
        """A copy of the earnings, with the kills and waves as they are now."""
        view, earned = self._run.view, self.earned.model_copy(deep=True)
        earned.kills = view.run_stats.kills
        earned.waves = view.waves.number - (view.waves.wave is not None)
        return earned

    def _count(self, event: CountedEvent) -> None:
        self.happened.add(event.on)
        if event.on in _PARTY_EVENTS:
            event = event._replace(shared_with=self._friends)
        if self._listener:
            self._listener(event, self._situation())
        if event.on in _CODEX_EVENTS:
            self.earned.met.add(event.subject)
        if event.on == "act":
            self.earned.stages_won.add(event.subject.removeprefix("stage."))
        self.earned.blackouts += event.on == "blackout"
        if event.on == "card":
            self.earned.picked.add(event.subject)
            if "legendary" in event.tags:
                self.earned.legendary = event.subject
        if event.on == "kill" and "normal" not in event.tags:
            killed, name = self.earned.champions, event.subject.partition(".")[2]
            killed[name] = killed.get(name, 0) + int(event.amount)
        for active in self._goals_about(event):
            if not self._unmet_by_counter[active.counter]:
                continue
            situation = self._situation() if active.has_conditions else self._bare_situation
            if active.add_if_situation_fits(event, situation, self.earned.counts):
                for met in list(filter(self._is_met, self._unmet_by_counter[active.counter])):
                    self._unmet_by_counter[active.counter].remove(met)
                    self.newly_met.append(met)

    def _goals_about(self, event: CountedEvent) -> list[ActiveGoal]:
        key = event.on, event.subject, *event.tags
        if (found := self._goals_by_event.get(key)) is None:
            goals = one_per_counter(self._goals)
            found = self._goals_by_event[key] = [one for one in goals if one.is_about(event)]
        return found

    def _is_met(self, active: ActiveGoal) -> bool:
        return active.progress_with_run(self._profile_counts, self.earned.counts) >= active.target

    def _situation(self) -> GoalContext:
        self._known_situation = self._known_situation or self._read_situation()
        return self._known_situation

    def _read_situation(self) -> GoalContext:
        run, earned = self._run, self.earned
        view, config = run.view, run.config
        relics = [f"relic.{name}" for name in view.relics.held]
        having = self._always_having.union(view.build.levels, relics, _stage_keys(run))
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
            "stage": config.stage is not None,
            "dark": config.stage is not None and not view.in_light(),
            "ranked": self._ranked,
            "advancing": _is_advancing(run),
            "heat": self._heat,
            "oil": view.light.oil if view.light else 0,
            "beacons": sum(beacon.flame > 0 for beacon in view.beacons()),
            "carrying": view.has_flask(),
            "blackouts": earned.blackouts,
            "x": view.position.x,
        }
        return GoalContext(having, measures | siege_tracking.goal_measures(run))


def _is_advancing(run: Run) -> bool:
    view, hero = run.view, run.view.hero
    row = view.monsters.live_row(hero.target)
    if not hero.moving or row is None:
        return False
    dx = view.monsters.x.item(row) - view.position.x
    dy = view.monsters.y.item(row) - view.position.y
    return dx * hero.facing_x + dy * hero.facing_y > 0


def _config_keys(run: Run) -> set[str]:
    config = run.config
    return {
        f"hero.{run.view.hero.id}",
        f"mode.{config.mode}",
        f"difficulty.{config.difficulty}",
        *(f"mutator.{name}" for name in config.mutators),
        *(f"pact.{name}" for name, _ in config.pacts),
        *siege_tracking.map_keys(config),
    }


def _stage_keys(run: Run) -> set[str]:
    return {f"stage.{run.view.stage_id}"} if run.view.stage else set()
