"""The sunrise that ends a won night. It is drawing only: the run is over by then."""

import numpy as np

from components.units import HALF_WIDTH
from game.ui.field.entities.monster_sprites import MonsterSprites
from game.ui.field.entities.monsters import BODY, EMISSIVE, SILHOUETTE, UNLIT_BODY, UNLIT_EYES
from game.ui.field.graphics.colours import blend, solid
from game.ui.field.graphics.layers import FEET_SHARE, RenderLayers
from game.view import View

FIRST_X, LAST_X = HALF_WIDTH + 150, -HALF_WIDTH - 330
"""The day's edge starts and ends this far out, so that the sky pales first and the ash settles."""
SLANT = 0.3
"""The edge leans, as the sun is in the upper right. The ground's shader has the same."""
BURNS_OVER, EMBERS_OVER = 130.0, 300.0
"""How far the edge moves on while a monster burns, and while its embers rise."""
BURN_STEPS, BURN_COLOURS = (0, 0.3, 0.5, 0.75), "hgf1"
"""A monster glows, and then chars: the palette's colour at each share of its burning."""
MOST_EMBERS = 1500
_SEEDS = np.random.default_rng(9).random((3, MOST_EMBERS))


def day_edge(progress: float) -> float:
    """Returns the x to the right of which it is day."""
    return FIRST_X + (LAST_X - FIRST_X) * progress


def draw_burning(layers: RenderLayers, sprites: MonsterSprites, view: View, edge: float) -> None:
    """Draws the monsters that are left. Each catches fire in the daylight, and falls to ash."""
    monsters, palette = view.monsters, layers.palette
    x, y, poses = monsters.x, monsters.y, sprites.poses(monsters.kind, 0)
    passed = x + y * SLANT - edge - monsters.entity * 7 % 30
    burnt = (passed / BURNS_OVER).clip(0, 1)
    height, facing = sprites.height[monsters.kind], np.where(x < view.position.x, -1.0, 1.0)
    feet, whole = y - height * FEET_SHARE, burnt < 0.4
    wasted = ((burnt - 0.4) / 0.6).clip(0, 1)
    tall, wide = 1 - 0.85 * wasted**2, facing * (1 + 0.15 * wasted)
    middle, colours = feet + height * tall / 2, [palette[one] for one in BURN_COLOURS]
    body = np.where(monsters.unlit & (passed < 0), poses[UNLIT_BODY], poses[BODY])
    layers.bodies.add(body, x, middle, scale_x=facing * whole, depth=-feet)
    eyes = np.where(monsters.unlit, poses[UNLIT_EYES], poses[EMISSIVE])
    layers.bodies.add(eyes, x, middle, scale_x=facing * whole, depth=-feet)
    flame = np.array([np.interp(burnt, BURN_STEPS, part) for part in zip(*colours, strict=True)])
    glare = solid(flame, np.minimum(burnt / 0.25, 1 - wasted**4))
    layers.bodies.add(poses[SILHOUETTE], x, middle, glare, wide, tall, depth=-feet)
    rows = np.arange(monsters.count).repeat(min(6, MOST_EMBERS // monsters.count + 1))[:MOST_EMBERS]
    pace, across, up = _SEEDS[:, : len(rows)]
    age = ((passed[rows] - BURNS_OVER / 2) / (EMBERS_OVER * (0.4 + 0.5 * pace))).clip(0, 1)
    ember_x = x[rows] + (across - 0.5) * 12 - age * (10 + 50 * pace)
    ember_y = y[rows] + up * 10 + age * (20 + 50 * up)
    size = np.where(age < 0.5, 2.0, 1.0) * (age > 0)
    ember = blend(np.array(palette.gold)[:, None], np.array(palette["f"])[:, None], age)
    tint = solid(np.where(up > 0.3, ember, np.array(palette["1"])[:, None]), 1 - age**3)
    layers.air.add(layers.builtin["pixel"], ember_x, ember_y, tint, size, size)
