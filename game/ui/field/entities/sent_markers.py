"""Marks the monsters that a rival sent, in that rival's colour."""

import numpy as np

from components.versus import SENT_BY
from game.ui.field.entities.monsters import OUTLINE, MonsterPlacements
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.colours import solid
from game.ui.field.graphics.layers import GROUND_DEPTH, RenderLayers
from game.ui.kit import theme

_COLOURS = np.array(theme.RIVALS).T / 255


def draw_sent_markers(
    layers: RenderLayers, frame: FrameContext, placements: MonsterPlacements
) -> None:
    sent_by = frame.view.column(SENT_BY)
    if not len(rows := ((sent_by > 0) & placements.visible).nonzero()[0]):
        return
    colour, x = _COLOURS[:, sent_by[rows] - 1], placements.x[rows]
    scale = placements.width[rows] / 24
    pool = layers.builtin["disc"], x, placements.feet[rows] + 1, solid(colour, 0.6)
    outline = placements.poses[OUTLINE, rows], x, placements.y[rows], solid(colour)
    with layers.following(rows):
        layers.bodies.add(*pool, scale, scale * 0.4, depth=GROUND_DEPTH)
        layers.bodies.add(*outline, placements.facing[rows], depth=placements.depth[rows] - 1)
