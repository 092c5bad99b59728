"""Summons seek the nearest monster, strike it, and leave when their time is up."""

from components.combat import Cast
from components.ecs.tables import Allies, Monsters
from components.ecs.world import query, resource
from components.skills import Minion
from components.units import ticks
from data.content import Content
from systems import feature, party
from systems.combat import casting, spell_events, spells, targets
from systems.maths import direction, length, unit
from systems.system import System

FOLLOW_DISTANCE = 26.0
"""Each keeps to its own side of what it follows, so that they never stack."""
SIDE_STEP = 137
"""Degrees between the sides of one summon and the next: the golden angle, which spreads them."""
STRIKES_FROM = 0.7
"""It stands at this share of its reach from its foe."""
BRAKING = 4
"""Its speed is at most this many times the distance left, so that it does not overshoot."""


class MinionSystem(System):
    period, offset = 8, 3

    def run(self, tick: int) -> None:
        allies = resource(Allies)
        for entity, minion in query(Minion):
            row = allies.row_of[entity]
            if tick >= minion.until or allies.health[row] <= 0:
                allies.mark_dead(row)
                x, y = allies.position(row)
                if minion.origin:
                    spell_events.queue("expire", minion.origin, entity, x, y)
                if minion.on_death and allies.health[row] <= 0:
                    casting.begin(Cast(minion.on_death, entity, x, y, x, y))
            else:
                _act(entity, minion, row, tick)


def _act(entity: int, minion: Minion, row: int, tick: int) -> None:
    allies, monsters, content = resource(Allies), resource(Monsters), resource(Content)
    x, y = allies.position(row)
    side_x, side_y = direction(entity * SIDE_STEP)
    goal_x, goal_y = party.position(minion.owner)
    farthest = goal_x + content.rules.combat.summon_leash
    spread = FOLLOW_DISTANCE
    reach = spells.reach(minion.spell) if minion.spell else 0
    foe = targets.nearest(x, y, max(reach, content.rules.combat.usual_range))
    if minion.spell and foe is not None:
        goal_x, goal_y = monsters.position(foe)
        spread = reach * STRIKES_FROM
        gap = length(goal_x - x, goal_y - y) - monsters.size.item(foe)
        if (
            gap <= reach
            and tick >= minion.ready_at
            and spells.is_allowed(minion.spell, minion.owner)
        ):
            minion.ready_at = tick + ticks(spells.cooldown(minion.spell))
            casting.begin(Cast(minion.spell, entity, x, y, goal_x, goal_y, minion.power))
        side_x = -abs(side_x)
    dx, dy = min(goal_x + side_x * spread, farthest) - x, goal_y + side_y * spread - y
    speed = min(content.monster[minion.monster].speed, length(dx, dy) * BRAKING)
    flies = content.monster[minion.monster].flies
    heading = unit(dx, dy) if flies else unit(*feature.way_round(x, y, dx, dy))
    allies.vx[row], allies.vy[row] = heading[0] * speed, heading[1] * speed
