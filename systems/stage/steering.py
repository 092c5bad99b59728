"""Steers the monsters that drink oil or march in formation, and sets the pace of all."""

import numpy as np

from components.ecs.table import Floats, Mask
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.hero import HeroBounds
from components.stage import DRINKS, MARCH_TO, MARCHING, PACE, Light
from data.schema.stage import StageDef
from systems.monsters.headings import widen_front
from systems.stage import horde
from systems.stats.stat_values import world_stat

BREAKS_RANK = 26.0
"""A monster leaves its formation for a hero this near."""
KEEPS_AWAY_WITHIN = 60.0
"""A monster keeps its distance only this far inside the heroes' ground, where it can be reached."""
DRINKS_FROM = 0.7
"""A drinker stops at this share of the pouring radius."""


def steer(dx: Floats, dy: Floats) -> Mask:
    monsters, rules, light = resource(Monsters), resource(StageDef).light, resource(Light)
    widen_front(dx, dy)
    marching = MARCHING.values
    if np.count_nonzero(marching):
        done = (monsters.x <= MARCH_TO.values) | (monsters.target_distance < BREAKS_RANK)
        done &= marching > 0
        marching[done], PACE.values[done] = 0, 1.0
        dx[marching > 0], dy[marching > 0] = -1.0, 0.0
    closes_in = (monsters.x > resource(HeroBounds).right - KEEPS_AWAY_WITHIN) | (marching > 0)
    if light.oil and len(rows := DRINKS.values.nonzero()[0]):
        to_x, to_y = light.x - monsters.x[rows], light.y - monsters.y[rows]
        on_the_way = np.sqrt(to_x * to_x + to_y * to_y) > rules.pour_radius * DRINKS_FROM
        dx[rows], dy[rows], closes_in[rows] = to_x * on_the_way, to_y * on_the_way, True
    return closes_in


def pace() -> Floats:
    monsters, stage = resource(Monsters), resource(StageDef)
    rules = stage.light
    slowed = (monsters.rank == 0) & (MARCHING.values == 0)
    lit_pace = rules.lit_pace if world_stat("light_slows") else 1.0
    by_light = np.where(monsters.unlit > 0, rules.dark_pace, np.where(slowed, lit_pace, 1.0))
    of_all = 1 + stage.horde.late_pace * horde.waves_past_authored()
    paces: Floats = (
        PACE.values * by_light * (of_all * (1 if resource(Light).oil else rules.blackout_pace))
    )
    return paces
