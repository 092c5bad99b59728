"""The `spawn` action, which sends monsters that no wave planned."""

from components.combat import ActionContext
from components.ecs.rng import Rng, RngStreams
from components.ecs.world import resource
from components.run import Clock
from components.waves import SpawnGroup, WaveState
from data.schema.actions import SpawnAction
from data.schema.fields import at
from systems.combat.action_context import places
from systems.feature import Words
from systems.waves import formations, wave_progress

SPREAD = 24.0
"""The width of the ground on which a group rises."""
MOST_WAITING = 64
"""While this many groups wait, it sends none, so that they cannot hold up the wave's own."""


def _spawn(action: SpawnAction, context: ActionContext) -> None:
    tick, waiting = resource(Clock).tick, len(resource(WaveState).pending_spawns)
    if not (count := int(at(action.count, context.level))) or waiting >= MOST_WAITING:
        return
    rng = resource(RngStreams).stream("spawn action", tick * MOST_WAITING + waiting)
    groups = [
        _rising(action.spawn, count, x, y, rng)
        if action.at == "target"
        else formations.group(action.spawn, count, "pack", rng)._replace(pattern=None)
        for x, y in zip(*places(context), strict=True)
    ]
    wave_progress.announce_spawn(groups[: MOST_WAITING - waiting], tick)


def _rising(monster: str, count: int, x: float, y: float, rng: Rng) -> SpawnGroup:
    dx, dy = (rng.rolls(count) - 0.5) * SPREAD, (rng.rolls(count) - 0.5) * SPREAD
    return SpawnGroup(monster, x + dx, y + dy)


WORDS = Words(actions={SpawnAction: _spawn})
