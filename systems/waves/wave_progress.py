"""Says where the waves stand, and announces groups."""

from itertools import chain

from components.ecs.tables import Monsters
from components.ecs.world import query, resource
from components.monsters import Boss
from components.run import Clock
from components.units import TICKS_PER_SECOND, ticks
from components.waves import PendingSpawn, SpawnGroup, WaveState
from data.content import Content
from systems.waves import act_progress, wave_plan

MOST_PENDING = 20_000
"""Groups wait while the field is full. Past this many, further ones never come."""


def announce_spawn(groups: list[SpawnGroup], tick: int) -> None:
    """Every group waits alike, in view or not, so that they always come in their order."""
    lands = tick + ticks(resource(Content).rules.waves.warning)
    if len(pending := resource(WaveState).pending_spawns) < MOST_PENDING:
        pending.extend(PendingSpawn(group, tick, lands) for group in groups)


def reached() -> int:
    """Returns the last wave that has begun, or the one that the run starts with."""
    waves = resource(WaveState)
    return max(waves.number, waves.first, 1)


def last_of_act() -> int | None:
    """Returns the wave whose end wins this act, or None in a mode that cannot be won."""
    act, clear_wave = act_progress.current(), wave_plan.mode().clear_wave
    return act.last if act and clear_wave else clear_wave


def seconds_left() -> float:
    """Returns how long the wave has until its time is up."""
    elapsed = (resource(Clock).tick - resource(WaveState).started) / TICKS_PER_SECOND
    return max(0.0, resource(Content).rules.waves.seconds - elapsed)


def boss_awaited() -> bool:
    """Whether a boss is on the field, or still to come in this wave."""
    kinds, waves = resource(Content).monster, resource(WaveState)
    alive = any(resource(Monsters).live_row(entity) is not None for entity, _ in query(Boss))
    coming = chain(*waves.arrivals, (pending.group for pending in waves.pending_spawns))
    return alive or any(kinds[group.monster].is_boss for group in coming)


def boss_is_near() -> bool:
    """Whether a boss is awaited, or is about two drafts away."""
    waves, lead = resource(WaveState), resource(Content).rules.draft.defence_lead
    left = len(waves.arrivals) / waves.wave.arrivals if waves.wave else 0
    return boss_awaited() or (bool(wave_plan.wave_at(waves.number + 1).boss) and left <= lead)
