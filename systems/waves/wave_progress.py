"""Where the night stands."""

from itertools import chain

from components.config import RunConfig
from components.ecs.tables import Monsters
from components.ecs.world import query, resource
from components.events import RunEnded, emit
from components.monsters import Boss
from components.units import ticks
from components.waves import PendingSpawn, SpawnGroup, WaveState
from data.content import Content
from systems.waves import wave_plan


def announce_spawn(groups: list[SpawnGroup], tick: int) -> None:
    """Every group waits alike, in view or not, so that they always come in their order."""
    lands = tick + ticks(resource(Content).rules.waves.warning)
    resource(WaveState).pending_spawns.extend(PendingSpawn(group, tick, lands) for group in groups)


def reached() -> int:
    """The last wave that has begun, or the one that a run has yet to start with."""
    start = resource(RunConfig).start
    in_a_pause = bool(start.carried and start.carried.siege and start.carried.siege.planning)
    return max(resource(WaveState).number, start.wave - in_a_pause, 1)


def boss_awaited() -> bool:
    """A boss is on the field, or still to come in this wave."""
    monsters, night = resource(Content).monster, resource(WaveState)
    alive = any(resource(Monsters).live_row(entity) is not None for entity, _ in query(Boss))
    coming = chain(*night.arrivals, (warned.group for warned in night.pending_spawns))
    return alive or any(monsters[group.monster].rank in ("boss", "elite_boss") for group in coming)


def boss_looms() -> bool:
    """A boss is awaited, or is about two drafts away."""
    night, lead = resource(WaveState), resource(Content).rules.draft.defence_lead
    left = len(night.arrivals) / night.wave.arrivals if night.wave else 0
    return boss_awaited() or (bool(wave_plan.wave_at(night.number + 1).boss) and left <= lead)


def end_run(retreat: bool = False) -> None:
    """A clear stays a win, however the pushing on ends."""
    night = resource(WaveState)
    night.outcome = "retreated" if retreat else "lost" if night.cleared_at is None else "won"
    emit(RunEnded(night.outcome))
