"""Draws a stage's obstacles and breakables."""

from functools import cache, partial
from math import ceil, dist

import numpy as np

from components.ecs.table import Floats
from components.units import ticks
from data.ground_grid import segments
from data.schema.ground import BreakableDef, ObstacleDef
from data.schema.stage import Site, StageDef
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.atlas import Pose
from game.ui.field.graphics.colours import WHITE, FloatRgb, solid
from game.ui.field.graphics.layers import ABOVE_THE_CROWD, FEET_SHARE, GROUND_DEPTH, RenderLayers
from game.ui.field.stage.lighting import StageLight

LIT: FloatRgb = (1.0, 0.95, 0.85)
UNLIT: FloatRgb = (0.62, 0.66, 0.92)
OVER_THE_CROWD = 12
"""Added to an obstacle's depth, so that a crowd that presses against it does not bury it."""
FEW_POSTS = 8
FLASH_TICKS = 6
STIR_TICKS = ticks(1.5)
"""A breakable shakes and glows for this long before it sends monsters."""


def draw_obstacles(layers: RenderLayers, now: float, stage: StageDef, light: StageLight) -> None:
    """Each stands on a dark patch, which is the ground that it blocks."""
    for kind in stage.obstacles.values():
        animation = layers.atlas.animation(kind.sprite)
        x, y = posts = _posts(kind, animation.width, animation.height)
        if len(x) <= FEW_POSTS:
            lit = tuple(map(light.covers_point, *posts.tolist()))
        else:
            lit = tuple(light.covers(x, y).tolist())
        pose = animation.pose(now * 6)
        draw = partial(_draw_posts, layers, kind, pose, light)
        layers.reuse((kind, pose, lit, light.blackout), draw)


def _draw_posts(layers: RenderLayers, kind: ObstacleDef, pose: Pose, light: StageLight) -> None:
    animation = layers.atlas.animation(kind.sprite)
    x, y = _posts(kind, animation.width, animation.height)
    feet, scale = y - min(kind.radius * 0.7, animation.height / 2), (kind.radius + 2) / 16
    shade, disc = solid(layers.palette.dark, 0.4), layers.builtin["disc"]
    layers.bodies.add(disc, x, y, shade, scale, scale, depth=GROUND_DEPTH)
    middle, tint = feet + animation.height / 2, solid(tint_in(light, x, y))
    layers.bodies.add(pose.body, x, middle, tint, depth=OVER_THE_CROWD - feet)
    layers.bodies.add(pose.emissive, x, middle, depth=OVER_THE_CROWD - feet)


def draw_breakables(
    layers: RenderLayers, frame: FrameContext, site: Site, light: StageLight | None
) -> None:
    """A pale outline tells them from scenery. One that explodes has its blast's colour."""
    for one in frame.view.breakables():
        kind, (x, y, _) = site.breakables[one.id], one.body
        stirring = max(0.0, 1 - (one.sends_at - frame.tick) / STIR_TICKS)
        animation = layers.atlas.animation(sprite_of(kind, one.hits_left))
        pose, feet = animation.pose(frame.now * 6), y - animation.height * FEET_SHARE
        middle, depth = feet + animation.height / 2, ABOVE_THE_CROWD - feet
        struck = one.hit_at is not None and frame.tick < one.hit_at + FLASH_TICKS
        x += struck * (frame.tick % 2 * 2 - 1)
        edge = layers.palette[kind.blast.colour] if kind.blast else layers.palette.cream
        if kind.sends and stirring:
            edge = layers.palette[kind.sends.colour]
            x += frame.tick // 3 % 2 * 2 - 1
            layers.glow(layers.air, x, middle, animation.width * (0.6 + stirring), edge, stirring)
            sent = layers.atlas.animation(
                frame.view.bestiary.content.monster[kind.sends.monster].sprite
            )
            rising, ghost = middle + sent.height * 0.8 * stirring, solid(edge, 0.8 * stirring)
            layers.bodies.add(sent.pose(0).silhouette, x, rising, ghost, depth=depth - 1)
        red, green, blue = _unlit(light) if light and not light.covers_point(x, y) else LIT
        layers.shadow(x, feet + 1, animation.width)
        layers.bodies.add(pose.outline, x, middle, solid(edge, 0.75), depth=depth)
        layers.bodies.add(pose.body, x, middle, (red, green, blue, 1), depth=depth)
        layers.bodies.add(pose.emissive, x, middle, depth=depth)
        if struck:
            layers.bodies.add(pose.silhouette, x, middle, solid(WHITE, 0.7), depth=depth + 1)
        if one.hits_left < kind.hits:
            layers.bar(x, feet - 3, max(14, animation.width - 6), one.hits_left / kind.hits, edge)
    for blast in frame.view.pending_blasts():
        animation = layers.atlas.animation(site.breakables[blast.id].sprite)
        pose, (x, y, _) = animation.pose(0), blast.area
        progress = frame.progress(blast.start, blast.lands)
        middle, swell = y + animation.height * (0.5 - FEET_SHARE), 1 + 0.3 * progress**3
        if (harm := site.breakables[blast.id].blast) and harm.affects == "monsters":
            layers.blasts.add(blast.area, AreaStyle.AIM, layers.palette[harm.colour], progress)
        else:
            safe = layers.options.safe_danger
            layers.warnings.add_merged(blast.area, layers.danger, progress, safe)
        layers.front.add(pose.body, x, middle, scale_x=swell, scale_y=swell, depth=-6)
        glare = solid(WHITE, progress)
        layers.front.add(pose.silhouette, x, middle, glare, swell, swell, depth=-5)


def sprite_of(kind: BreakableDef, hits_left: int) -> str:
    """Its whole and damaged looks share its hits equally."""
    looks = (kind.sprite, *kind.damaged)
    return looks[(kind.hits - max(1, min(hits_left, kind.hits))) * len(looks) // kind.hits]


def tint_in(light: StageLight | None, x: Floats, y: Floats) -> Floats:
    """Returns the light at some points, as rows of red, green and blue. Off a stage it is even."""
    if not light:
        return np.array(LIT)[:, None].repeat(len(x), axis=1)
    return np.where(light.covers(x, y), np.array(LIT)[:, None], np.array(_unlit(light))[:, None])


def _unlit(light: StageLight) -> FloatRgb:
    dimming = 1 - 0.4 * light.blackout
    return UNLIT[0] * dimming, UNLIT[1] * dimming, UNLIT[2] * dimming


@cache
def _posts(kind: ObstacleDef, width: int, height: int) -> Floats:
    """Returns rows of x and y for the sprites: side by side along a level line, and overlapping
    along an upright one, as things do that stand behind each other."""
    points = []
    for start, end in segments(kind):
        first, last = (start.x, start.y), (end.x, end.y)
        across = (end.x - start.x) / max(1, width - 2), (end.y - start.y) / (height * 0.4)
        points += np.linspace(first, last, ceil(dist((0, 0), across)) + 1).tolist()
    return np.unique(np.array(points).reshape(-1, 2), axis=0).T
