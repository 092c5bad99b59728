"""Draws what is marked on the ground: telegraphs, ground effects, beams and pending spawns."""

from math import sin

import numpy as np

from components.areas import Area, Circle
from components.combat import GroundEffect, Spell, Telegraph
from components.units import HALF_WIDTH, TICKS_PER_SECOND, ticks
from data.schema.shapes import GroundShape, Placed
from game.ui.field.effects.geometry import one_per_cell
from game.ui.field.effects.look_effects import has_layer
from game.ui.field.entities.beams import draw_beam
from game.ui.field.entities.lobs import draw_lob
from game.ui.field.entities.mines import draw_mine
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle, style_of
from game.ui.field.graphics.colours import WHITE, additive, solid
from game.ui.field.graphics.layers import GROUND_DEPTH, RenderLayers
from game.ui.field.siege.tower_attacks import draw_shell

FALL_TICKS = 24
RIFT_SPACING = 30
MOST_OPAQUE_EFFECTS = 5
"""With more ground effects than this, each is fainter."""
MOST_OPAQUE_TELEGRAPHS = 6
"""With more telegraphs than this, their fills thin out, or they would add up to a red sheet."""


def draw_harmless_markers(layers: RenderLayers, frame: FrameContext) -> None:
    _draw_casts(layers, frame, hostile=False)
    _draw_pending_spawns(layers, frame)


def draw_danger_markers(layers: RenderLayers, frame: FrameContext) -> None:
    _draw_casts(layers, frame, hostile=True)
    for _, charge in frame.view.charges():
        _draw_danger(layers, frame, charge.line, 0)


def _draw_casts(layers: RenderLayers, frame: FrameContext, hostile: bool) -> None:
    effects = frame.view.ground_effects()
    for effect in effects:
        if effect.cast.spell.hostile == hostile:
            fade = min(1, 0.3 + 0.7 * MOST_OPAQUE_EFFECTS / len(effects))
            _draw_ground_effect(layers, frame, effect, fade)
    telegraphs = [one for one in frame.telegraphs if one.cast.spell.hostile == hostile]
    fill = MOST_OPAQUE_TELEGRAPHS / max(MOST_OPAQUE_TELEGRAPHS, len(telegraphs))
    for telegraph in telegraphs:
        if telegraph.area is not None:
            _draw_telegraph(layers, frame, telegraph, telegraph.area, fill)
    for beam in frame.view.beams():
        if beam.cast.spell.hostile == hostile:
            if hostile:
                _draw_danger(layers, frame, beam.area, 0)
            draw_beam(layers, frame, beam)


def _only_wets(spell: Spell) -> bool:
    """Red is for what hurts, so a monster's harmless water is marked in its own colour."""
    return spell.hostile and spell.skill.look.style == "water" and not spell.damage


def _draw_danger(
    layers: RenderLayers, frame: FrameContext, area: Area, progress: float, fill: float = 1
) -> None:
    """On a stage, warnings merge into one outline. Elsewhere each is filled on the ground, and
    drawn again over the crowd with only a light fill."""
    if frame.view.stage:
        layers.warnings.add_merged(area, layers.danger, progress, layers.options.safe_danger)
        return
    style = AreaStyle.DOTTED if layers.options.safe_danger else AreaStyle.DANGER
    if fill > 0.5:
        layers.floor.add(area, style, layers.danger, progress, 2 * fill - 1)
    layers.warnings.add(area, style, layers.danger, progress, 0.15 + 0.3 * fill)


def _draw_telegraph(
    layers: RenderLayers, frame: FrameContext, telegraph: Telegraph, area: Area, fill: float
) -> None:
    spell, progress = telegraph.cast.spell, frame.progress(telegraph.start, telegraph.lands)
    opacity = 1.0 if spell.hostile else layers.options.effect_opacity
    colour = layers.palette.for_spell(spell)
    if spell.hostile and not _only_wets(spell):
        _draw_danger(layers, frame, area, progress, fill)
        if isinstance(area, Circle) and area.radius >= 14:
            layers.front.add(
                layers.builtin["alert"], area.x, area.y, solid(layers.danger), depth=-5
            )
    elif not has_layer(spell, "windup"):
        layers.floor.add(area, AreaStyle.AIM, colour, progress, opacity)
    if isinstance(shape := spell.skill.shape, Placed) and shape.lob:
        draw_lob(layers, frame, telegraph, area, shape.lob)
        return
    if spell.skill.look.sprite is None:
        return
    if spell.role == "tower" and isinstance(area, Circle):
        draw_shell(layers, telegraph, area, progress)
        return
    start = max(telegraph.start, telegraph.lands - FALL_TICKS)
    left = 1 - frame.progress(start, telegraph.lands)
    if isinstance(area, Circle) and left < 1:
        animation = layers.atlas.animation(spell.skill.look.sprite, 2 if area.radius >= 40 else 1)
        side = 1 if spell.hostile else -1
        x, y, angle = area.x + side * left * 70, area.y + left * 190, -90 - side * 20
        trail = solid(colour, 0.7 * opacity)
        layers.air.add(
            layers.builtin["streak"], x + side * 8, y + 22, trail, 3, animation.height / 2, angle
        )
        layers.glow(layers.air, x, y, animation.width * 1.3, colour, 0.6 * opacity)
        layers.air.add(animation.pose(frame.now * 8).body, x, y, solid(WHITE, opacity), angle=angle)


def _draw_ground_effect(
    layers: RenderLayers, frame: FrameContext, effect: GroundEffect, fade: float
) -> None:
    spell, area = effect.cast.spell, effect.area
    look, shape = spell.skill.look, spell.skill.shape
    seat = next((one.seat for one in frame.view.heroes if one.entity == effect.cast.caster), None)
    if isinstance(shape, GroundShape) and shape.follows and seat is not None:
        xs, ys = frame.positions(frame.view.allies)
        area = Circle(xs[seat], ys[seat], area.radius)
    if isinstance(shape, GroundShape) and shape.uses:
        sensed = area._replace(radius=shape.sense or area.radius)
        if spell.hostile:
            _draw_danger(layers, frame, sensed, 0)
        draw_mine(layers, frame, effect, sensed)
        return
    age = (frame.tick + frame.interpolation - effect.start) / TICKS_PER_SECOND
    opacity = min(1, age * 8 + 0.3, (effect.until - frame.tick) / ticks(0.25))
    if _only_wets(spell):
        # A stage that has water paints it with the rest.
        hazards = frame.view.stage.hazards.values() if frame.view.stage else ()
        if not any(hazard.style == "water" for hazard in hazards):
            colour = layers.palette.for_spell(spell)
            layers.floor.add(area, AreaStyle.RING, colour, age, opacity, lasting=True)
        return
    if spell.hostile:
        _draw_danger(layers, frame, area, 0)
    else:
        opacity *= layers.options.effect_opacity * fade
    if look.style != "none":
        colour, seed = layers.palette.for_spell(spell), effect.start % 97
        layers.floor.add(area, style_of(look), colour, age, opacity * 0.85, seed, lasting=True)
    if look.sprite and look.style == "plain":
        body = layers.atlas.animation(look.sprite).pose(age * 8).body
        count = int(area.radius / 5) + 1
        far, bearing = np.sqrt(np.arange(count) / count) * area.radius * 0.8, np.arange(count) * 2.4
        xs, ys = area.x + np.cos(bearing) * far, area.y + np.sin(bearing) * far
        # An enemy's are dimmed, or they would pass for shots.
        tint = solid(WHITE, opacity * (0.5 if spell.hostile else 1))
        layers.bodies.add(body, xs, ys, tint, depth=GROUND_DEPTH)
    elif look.sprite and look.style != "rain":
        animation = layers.atlas.animation(look.sprite, 2 if area.radius >= 36 else 1)
        y = area.y + animation.height * 0.3 + sin(age * 5)
        layers.air.add(animation.pose(age * 8).body, area.x, y, solid(WHITE, opacity))


def _draw_pending_spawns(layers: RenderLayers, frame: FrameContext) -> None:
    """A rift opens where each monster will rise. On a stage, those close together share one."""
    for spawn in frame.view.waves.pending_spawns:
        in_view = spawn.group.x < HALF_WIDTH
        x, y = spawn.group.x[in_view], spawn.group.y[in_view] - 3
        if not len(x):
            continue
        if frame.view.stage:
            rows = one_per_cell(x, y, RIFT_SPACING)
            x, y = x[rows], y[rows]
        progress = frame.progress(spawn.start, spawn.lands)
        size = (0.2 + 0.35 * progress) * np.ones_like(x)
        disc, colour = layers.builtin["disc"], layers.palette.night
        layers.bodies.add(
            disc, x, y, solid(colour, 0.9), size + 0.08, size * 0.4 + 0.07, depth=-1500
        )
        layers.bodies.add(disc, x, y, solid(layers.palette.dark), size, size * 0.4, depth=-1499)
        rays = additive(colour, 0.7 * progress)
        layers.bodies.add(layers.builtin["shaft"], x, y + 10, rays, size * 3.5, 0.3, depth=-1498)
