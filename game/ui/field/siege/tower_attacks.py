"""The effects of a tower's attack. They follow from its skill's shape, so a pack's tower has
one."""

from math import atan2, degrees, dist, radians

import numpy as np

from components.areas import Circle, Cone, Line
from components.combat import Telegraph
from components.events import SkillCast
from game.ui.field.effects.particles import LINEAR, Particles
from game.ui.field.graphics.colours import WHITE, FloatRgb, additive, lighten, solid
from game.ui.field.graphics.layers import CHEST_HEIGHT, RenderLayers

MUZZLE_HEIGHT = 16
"""How far above its plot a tower fires from."""
SHORTEST_JET = 30
"""A shorter sweep is a soldier's blow."""
_TRAIL = np.arange(1, 8) / 7


def show_tower_attack(
    layers: RenderLayers, particles: Particles, cast: SkillCast
) -> SkillCast | None:
    """Starts the tower's own effects. Returns the cast if `SkillEffects` should show it too."""
    area, colour = cast.area, layers.palette.for_spell(cast.spell)
    if cast.spell.skill.look.style == "none":
        return cast
    if cast.path:
        (x, y), *rest = cast.path
        return cast._replace(path=((x, y + MUZZLE_HEIGHT), *rest))
    if isinstance(area, Cone) and area.radius >= SHORTEST_JET:
        _show_flame_jet(layers, particles, area, colour)
        return None
    if isinstance(area, Circle) and (area.x, area.y) == (cast.x, cast.y):
        bearing = np.arange(14) / 14 * np.pi * 2 + particles.rng.random()
        travel = np.cos(bearing) * area.radius, np.sin(bearing) * area.radius - MUZZLE_HEIGHT
        xs, tint = np.full(len(bearing), area.x), solid(lighten(colour))
        particles.emit(
            layers.builtin["star"], xs, area.y + MUZZLE_HEIGHT, tint, 0.5, travel=travel, hop=6
        )
    elif isinstance(area, Line) and (sprite := cast.spell.skill.look.sprite):
        _show_piercing_bolt(layers, particles, area, sprite, colour)
        return None
    return cast


def draw_shell(layers: RenderLayers, shell: Telegraph, area: Circle, progress: float) -> None:
    """A shell on its arc from the tower to where it will land, with its shadow and its smoke."""
    cast, opacity = shell.cast, layers.options.effect_opacity
    height = 34 + dist((cast.x, cast.y), (area.x, area.y)) * 0.25
    fraction = np.maximum(progress - np.concatenate(([0], _TRAIL)) * 0.28, 0)
    x, ground = cast.x + (area.x - cast.x) * fraction, cast.y + (area.y - cast.y) * fraction
    y = ground + MUZZLE_HEIGHT * (1 - fraction) + 4 * height * fraction * (1 - fraction)
    layers.shadow(x.item(0), ground.item(0), 8)
    size, smoke = 0.5 + _TRAIL * 0.5, solid(layers.palette["5"], (0.7 - _TRAIL * 0.6) * opacity)
    layers.air.add(layers.builtin["puff"], x[1:], y[1:], smoke, size, size)
    body = layers.atlas.animation(cast.spell.skill.look.sprite).pose(progress * 8).body
    layers.glow(
        layers.air, x.item(0), y.item(0), 12, layers.palette.for_spell(cast.spell), 0.6 * opacity
    )
    layers.air.add(body, x.item(0), y.item(0), solid(WHITE, opacity), angle=progress * -540)


def _show_flame_jet(
    layers: RenderLayers, particles: Particles, cone: Cone, colour: FloatRgb
) -> None:
    """Flames in three colours: the darkest fly farthest and widest."""
    red, green, blue = colour
    muzzle_y = cone.y + MUZZLE_HEIGHT * 0.7
    heats = (red**2, green**2, blue**2), colour, lighten(lighten(colour))
    for heat, count, reach in zip(heats, (22, 22, 12), (1, 0.85, 0.55), strict=True):
        aside, far, delay = particles.rng.random((3, count // (1 + particles.crowded)))
        bearing = atan2(cone.dy, cone.dx) + (aside - 0.5) * radians(cone.angle) * 0.9 * reach
        far = (0.55 + far * 0.45) * cone.radius * reach
        dx, dy = np.cos(bearing) * far, np.sin(bearing) * far - CHEST_HEIGHT
        particles.emit(
            layers.builtin["tongue"], np.full(len(far), cone.x), muzzle_y, solid(heat),
            0.34, delay=delay * 0.24, travel=(dx, dy), angle=np.degrees(np.arctan2(dy, dx)),
            size=(0.6, 0.4), end_size=(1.5 * reach, 1.3 * reach), fade=0.25,
        )  # fmt: skip
    x = cone.x + cone.dx * cone.radius / 2
    y = cone.y + cone.dy * cone.radius / 2
    size = cone.radius / 55
    particles.emit(
        layers.builtin["glow"], x, y, additive(colour, 0.6), 0.5, size=(size, size), fade=0.7
    )


def _show_piercing_bolt(
    layers: RenderLayers, particles: Particles, line: Line, sprite: str, colour: FloatRgb
) -> None:
    dx, dy = line.dx * line.length, line.dy * line.length + CHEST_HEIGHT - MUZZLE_HEIGHT * 0.7
    x, y, angle = line.x, line.y + MUZZLE_HEIGHT * 0.7, degrees(atan2(dy, dx))
    scale_x = line.length / 16
    for tint, width in ((solid(colour, 0.5), line.width + 1), (solid(WHITE), 1)):
        particles.emit(
            layers.builtin["streak"], x, y, tint, 0.3, travel=(dx / 2, dy / 2),
            size=(0, width), end_size=(scale_x, 1), angle=angle, fade=0.6,
        )  # fmt: skip
    body = layers.atlas.animation(sprite).pose(0).body
    particles.emit(
        body, x, y, solid(WHITE), 0.2, travel=(dx, dy), easing=LINEAR, angle=angle, fade=0.1
    )
