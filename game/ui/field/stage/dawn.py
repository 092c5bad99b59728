"""The sunrise that ends a won night. It is drawing only: the run is over by then."""

import numpy as np

from components.units import HALF_WIDTH
from game.ui.field.entities.monster_sprites import MonsterSprites
from game.ui.field.entities.monsters import BODY, SILHOUETTE, UNLIT_BODY
from game.ui.field.graphics.colours import additive, blend, solid
from game.ui.field.graphics.layers import FEET_SHARE, RenderLayers
from game.view import View

FIRST_X, LAST_X = HALF_WIDTH + 150, -HALF_WIDTH - 330
"""The day's edge starts and ends this far out, so that the sky pales first and the ash settles."""
SLANT = 0.3
"""The edge leans, as the sun is in the upper right. The ground's shader has the same."""
BURNS_OVER, EMBERS_OVER = 90.0, 280.0
"""How far the edge moves on while a monster burns, and while its embers rise."""
MOST_EMBERS = 1500
_SEEDS = np.random.default_rng(9).random((3, MOST_EMBERS))


def day_edge(progress: float) -> float:
    """Returns the x to the right of which it is day."""
    return FIRST_X + (LAST_X - FIRST_X) * progress


def draw_burning(layers: RenderLayers, sprites: MonsterSprites, view: View, edge: float) -> None:
    """Draws the monsters that are left. Each glows as the day reaches it, and goes up in embers."""
    monsters, palette = view.monsters, layers.palette
    x, y, poses = monsters.x, monsters.y, sprites.poses(monsters.kind, 0)
    passed = x + y * SLANT - edge - monsters.entity * 7 % 30
    burnt = (passed / BURNS_OVER).clip(0, 1)
    height, facing = sprites.height[monsters.kind], np.where(x < view.position.x, -1.0, 1.0)
    feet, whole = y - height * FEET_SHARE, burnt < 0.4
    wasted = ((burnt - 0.4) / 0.6).clip(0, 1)
    tall, wide = 1 + 0.5 * wasted, facing * (1 - 0.8 * wasted)
    middle = feet + height * tall / 2 + 6 * wasted
    body = np.where(monsters.unlit & (passed < 0), poses[UNLIT_BODY], poses[BODY])
    layers.bodies.add(body, x, middle, scale_x=facing * whole, depth=-feet)
    fire = blend(np.array(palette.cream)[:, None], np.array(palette["f"])[:, None], wasted)
    glare = solid(fire, np.minimum(burnt / 0.4, 1 - wasted * wasted))
    layers.bodies.add(poses[SILHOUETTE], x, middle, glare, wide, tall, depth=-feet)
    rows = np.arange(monsters.count).repeat(min(6, MOST_EMBERS // monsters.count + 1))[:MOST_EMBERS]
    pace, across, up = _SEEDS[:, : len(rows)]
    age = ((passed[rows] - BURNS_OVER / 2) / (EMBERS_OVER * (0.4 + 0.5 * pace))).clip(0, 1)
    ember_x = x[rows] + (across - 0.5) * 12 - age * (10 + 50 * pace)
    ember_y = y[rows] + up * 10 + age * (20 + 50 * up)
    size = np.where(age < 0.5, 2.0, 1.0) * (age > 0)
    tint = additive(palette.gold, 1 - age * age)
    layers.air.add(layers.builtin["pixel"], ember_x, ember_y, tint, size, size)
