"""What is marked on the ground: telegraphs, lasting fields and coming spawns."""

from math import sin

import numpy as np

from components.areas import Area, Circle
from components.combat import GroundEffect, Telegraph
from components.units import HALF_WIDTH, TICKS_PER_SECOND, ticks
from data.schema.shapes import GroundShape
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle, style_of
from game.ui.field.graphics.colours import WHITE, additive, solid
from game.ui.field.graphics.layers import GROUND_DEPTH, RenderLayers
from game.ui.field.siege.tower_attacks import draw_shell

FALL_TICKS = 24
MOST_OPAQUE_EFFECTS = 5
"""With more fields than this, each is fainter."""
MOST_OPAQUE_TELEGRAPHS = 6
"""With more telegraphs than this, their fills thin out, or they would add up to a red sheet."""


def draw_ground_markers(easel: RenderLayers, moment: FrameContext) -> None:
    patches = moment.view.ground_effects()
    for patch in patches:
        _draw_ground_effect(
            easel, moment, patch, min(1, 0.3 + 0.7 * MOST_OPAQUE_EFFECTS / len(patches))
        )
    telegraphs = moment.telegraphs
    fill = MOST_OPAQUE_TELEGRAPHS / max(
        MOST_OPAQUE_TELEGRAPHS, sum(one.cast.spell.hostile for one in telegraphs)
    )
    for telegraph in telegraphs:
        if telegraph.area is not None:
            _draw_telegraph(easel, moment, telegraph, telegraph.area, fill)
    for _, charge in moment.view.charges():
        _draw_danger(easel, charge.line, 0)
    _draw_pending_spawns(easel, moment)


def _draw_danger(easel: RenderLayers, area: Area, progress: float, fill: float = 1) -> None:
    """It is filled on the ground, and drawn again over the crowd with only a light fill."""
    style = AreaStyle.DOTTED if easel.options.safe_danger else AreaStyle.DANGER
    if fill > 0.5:
        easel.floor.add(area, style, easel.danger, progress, 2 * fill - 1)
    easel.warnings.add(area, style, easel.danger, progress, 0.15 + 0.3 * fill)


def _draw_telegraph(
    easel: RenderLayers, moment: FrameContext, telegraph: Telegraph, area: Area, fill: float
) -> None:
    spell, progress = telegraph.cast.spell, moment.progress(telegraph.start, telegraph.lands)
    opacity = 1.0 if spell.hostile else easel.options.effect_opacity
    hue = easel.inks.of(spell)
    if spell.hostile:
        _draw_danger(easel, area, progress, fill)
        if isinstance(area, Circle) and area.radius >= 14:
            easel.front.add(easel.mark["alert"], area.x, area.y, solid(easel.danger), depth=-5)
    else:
        easel.floor.add(area, AreaStyle.AIM, hue, progress, opacity)
    if spell.skill.look.sprite is None:
        return
    if spell.role == "tower" and isinstance(area, Circle):
        draw_shell(easel, telegraph, area, progress)
        return
    start = max(telegraph.start, telegraph.lands - FALL_TICKS)
    left = 1 - moment.progress(start, telegraph.lands)
    if isinstance(area, Circle) and left < 1:
        figure = easel.stamps.figure(spell.skill.look.sprite, 2 if area.radius >= 40 else 1)
        side = 1 if spell.hostile else -1
        x, y, angle = area.x + side * left * 70, area.y + left * 190, -90 - side * 20
        trail = solid(hue, 0.7 * opacity)
        easel.air.add(
            easel.mark["streak"], x + side * 8, y + 22, trail, 3, figure.height / 2, angle
        )
        easel.glow(easel.air, x, y, figure.width * 1.3, hue, 0.6 * opacity)
        easel.air.add(figure.pose(moment.now * 8).body, x, y, solid(WHITE, opacity), angle=angle)


def _draw_ground_effect(
    easel: RenderLayers, moment: FrameContext, patch: GroundEffect, thinning: float
) -> None:
    spell, area = patch.cast.spell, patch.area
    look, shape = spell.skill.look, spell.skill.shape
    if (
        isinstance(shape, GroundShape)
        and shape.follows
        and patch.cast.caster == moment.view.hero.entity
    ):
        xs, ys = moment.places(moment.view.allies)
        area = Circle(xs[0], ys[0], area.radius)
    age = (moment.tick + moment.between - patch.start) / TICKS_PER_SECOND
    opacity = min(1, age * 8 + 0.3, (patch.until - moment.tick) / ticks(0.25))
    if spell.hostile:
        _draw_danger(easel, area, 0)
    else:
        opacity *= easel.options.effect_opacity * thinning
    if look.style != "none":
        hue, seed = easel.inks.of(spell), patch.start % 97
        easel.floor.add(area, style_of(look), hue, age, opacity * 0.85, seed, lasting=True)
    if look.sprite and look.style == "plain":
        body, count = easel.stamps.figure(look.sprite).pose(age * 8).body, int(area.radius / 5) + 1
        far, turn = np.sqrt(np.arange(count) / count) * area.radius * 0.8, np.arange(count) * 2.4
        xs, ys = area.x + np.cos(turn) * far, area.y + np.sin(turn) * far
        # An enemy's are dimmed, or they would pass for shots.
        tint = solid(WHITE, opacity * (0.5 if spell.hostile else 1))
        easel.bodies.add(body, xs, ys, tint, depth=GROUND_DEPTH)
    elif look.sprite and look.style != "rain":
        figure = easel.stamps.figure(look.sprite, 2 if area.radius >= 36 else 1)
        y = area.y + figure.height * 0.3 + sin(age * 5)
        easel.air.add(figure.pose(age * 8).body, area.x, y, solid(WHITE, opacity))


def _draw_pending_spawns(easel: RenderLayers, moment: FrameContext) -> None:
    """A rift opens where each monster will rise."""
    for warned in moment.view.waves.pending_spawns:
        in_view = warned.group.x < HALF_WIDTH
        x, y = warned.group.x[in_view], warned.group.y[in_view] - 3
        progress = moment.progress(warned.start, warned.lands)
        size = (0.2 + 0.35 * progress) * np.ones_like(x)
        disc, hue = easel.mark["disc"], easel.inks.night
        easel.bodies.add(disc, x, y, solid(hue, 0.9), size + 0.08, size * 0.4 + 0.07, depth=-1500)
        easel.bodies.add(disc, x, y, solid(easel.inks.dark), size, size * 0.4, depth=-1499)
        rays = additive(hue, 0.7 * progress)
        easel.bodies.add(easel.mark["shaft"], x, y + 10, rays, size * 3.5, 0.3, depth=-1498)
