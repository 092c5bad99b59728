"""A flare crosses the field. It kills chaff, stuns the rest, and burns up monsters' shots."""

import numpy as np

from components.combat import CombatQueues, MonsterHits
from components.ecs.spawn import despawn
from components.ecs.table import Floats, Mask
from components.ecs.tables import Monsters, Shots
from components.ecs.world import query, resource
from components.stage import REVEALED_UNTIL, Flare, Horde
from components.units import HALF_DEPTH, HALF_WIDTH, TICKS_PER_SECOND, ticks
from data.schema.stage import StageDef
from systems.combat import spells, statuses
from systems.maths import length
from systems.system import System
from systems.waves import act_progress

OVERLAP = 12.0
"""Each step also covers this much behind it, so that no runner slips between two steps."""
PAST_EDGE = 60.0


class FlareSystem(System):
    period, offset = 2, 1

    def run(self, tick: int) -> None:
        for entity, flare in query(Flare):
            stage, behind = resource(StageDef), flare.x - OVERLAP
            flare.x += stage.light.flare_speed * self.period / TICKS_PER_SECOND
            _sweep(flare, behind, tick)
            resource(Horde).paused_until = tick + ticks(stage.horde.pause)
            if flare.x > _farthest(flare) + PAST_EDGE:
                despawn(entity)


def _farthest(flare: Flare) -> float:
    if not flare.centre:
        return HALF_WIDTH
    return length(HALF_WIDTH + abs(flare.centre[0]), HALF_DEPTH + abs(flare.centre[1]))


def _crosses(flare: Flare, behind: float, x: Floats, y: Floats) -> Mask:
    if flare.centre:
        dx, dy = x - flare.centre[0], y - flare.centre[1]
        x = np.sqrt(dx * dx + dy * dy)
    return (x > behind) & (x <= flare.x)


def _sweep(flare: Flare, behind: float, tick: int) -> None:
    monsters, shots, rules = resource(Monsters), resource(Shots), resource(StageDef).light
    shots.mark_dead(((shots.hostile > 0) & _crosses(flare, behind, shots.x, shots.y)).nonzero()[0])
    until = tick + ticks(rules.flare_seconds)
    # Only this flare reveals a monster for so long, so that tells whom it has reached already.
    if_reached = flare.start + ticks(rules.flare_seconds + rules.revealed_seconds)
    fresh = REVEALED_UNTIL.values < if_reached
    caught = _crosses(flare, behind, monsters.x, monsters.y) & fresh
    REVEALED_UNTIL.values[caught] = until + ticks(rules.revealed_seconds)
    source = spells.source(flare.hero, f"stage.{act_progress.stage_id()}", "effect", "holy")
    chaff = (caught & (monsters.chaff > 0)).nonzero()[0]
    hits = MonsterHits(source, chaff, monsters.max_health[chaff] * 10, true_damage=True)
    resource(CombatQueues).hits.append(hits)
    stun = statuses.source_of(rules.flare_status, flare.hero)
    others = (caught & (monsters.chaff == 0)).nonzero()[0]
    statuses.apply_to_monsters(stun, others, rules.flare_seconds)
