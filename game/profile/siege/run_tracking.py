"""What a Siege adds to the goals, the codex and the hints that follow a run."""

from collections import Counter
from collections.abc import Iterator

from components import events
from components.config import RunConfig
from data.content import Content
from data.schema.progress.goals import GoalEvent, GoalMeasure, HintDef
from game.profile.core.goal_index import SIEGE_TUTORIAL, TUTORIAL
from game.profile.core.goals import CountedEvent
from game.profile.siege.inventory import codex_keys, piece_event
from game.run import Run
from systems.siege import gear_rolls

_TOWER_EVENTS: dict[str, GoalEvent] = {
    "built": "build",
    "repaired": "repair",
    "dismantled": "dismantle",
}


class UndoneBuilds:
    """Keeps building and undoing from filling a goal: an undone tower was counted when it was
    built, so the next of its kind is not."""

    def __init__(self) -> None:
        self._undone = Counter[str]()

    def is_rebuild(self, event: events.Event) -> bool:
        """Must be shown every event, once."""
        match event:
            case events.TowerChanged(what="undone", level=1):
                self._undone[event.tower] += 1
            case events.TowerChanged(what="built") if self._undone[event.tower]:
                self._undone[event.tower] -= 1
                return True
        return False


def counted_events(event: events.Event, run: Run) -> Iterator[CountedEvent]:
    match event:
        case events.BuildPhaseStarted():
            yield CountedEvent("pause", amount=event.before_wave)
        case events.TowerChanged(what="upgraded"):
            tags = ("top",) if event.level == len(run.content.tower[event.tower].prices) else ()
            yield CountedEvent("upgrade", f"tower.{event.tower}", event.level, tags)
        case events.TowerChanged() if event.what in _TOWER_EVENTS:
            yield CountedEvent(_TOWER_EVENTS[event.what], f"tower.{event.tower}")
        case events.StructureDamaged() if event.lantern or event.fell:
            yield CountedEvent("breach" if event.lantern else "wreck", event.source)
        case events.GearFound():
            yield piece_event("find", run.content, event.piece)
        case events.RunEnded(outcome="retreated"):
            yield CountedEvent("retreat", f"map.{run.config.map}")


def discovered_keys(event: events.Event, content: Content) -> set[str]:
    """The codex entries that this event reveals."""
    if isinstance(event, events.TowerChanged) and event.branch:
        return {f"branch.{event.branch}"}
    return codex_keys(content, event.piece) if isinstance(event, events.GearFound) else set()


def map_keys(config: RunConfig) -> set[str]:
    """The key of the run's map, if it has one."""
    return {f"map.{config.map}"} if config.map else set()


def goal_measures(run: Run) -> dict[GoalMeasure, float]:
    """The measures of a Siege that a goal can ask for. All are 0 in other modes."""
    view = run.view
    return {
        "siege": run.config.map is not None,
        "gear": gear_rolls.score(run.config.gear),
        "depth": run.config.depth,
        "loot": len(view.siege.loot) if view.siege else 0,
        "lantern": view.lantern.share if view.lantern else 0,
    }


def tutorials_for(config: RunConfig) -> set[str]:
    return {TUTORIAL, SIEGE_TUTORIAL} if config.map else {TUTORIAL}


def tutorial_of(hint: HintDef) -> str:
    return SIEGE_TUTORIAL if hint.siege else TUTORIAL


def in_build_phase(run: Run) -> bool:
    return bool(run.view.siege and run.view.siege.phase == "plan")


def phase_changed(run: Run, happened: set[GoalEvent]) -> bool:
    """Whether a build phase has just begun or ended."""
    return bool(run.config.map and happened & {"pause", "wave_start"})
