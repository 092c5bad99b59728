"""How a tower's attack leaves it. Each follows from its skill's shape, so a pack's has one too."""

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
_TRAIL = np.arange(1, 8) / 7


def show_tower_attack(
    easel: RenderLayers, particles: Particles, release: SkillCast
) -> SkillCast | None:
    """Gives what is left to be shown as any other skill is."""
    area, hue = release.area, easel.inks.of(release.spell)
    if release.path:
        (x, y), *rest = release.path
        return release._replace(path=((x, y + MUZZLE_HEIGHT), *rest))
    if isinstance(area, Cone):
        _show_flame_jet(easel, particles, area, hue)
        return None
    if isinstance(area, Circle) and (area.x, area.y) == (release.x, release.y):
        turn = np.arange(14) / 14 * np.pi * 2 + particles.dice.random()
        travel = np.cos(turn) * area.radius, np.sin(turn) * area.radius - MUZZLE_HEIGHT
        xs, tint = np.full(len(turn), area.x), solid(lighten(hue))
        particles.emit(
            easel.mark["star"], xs, area.y + MUZZLE_HEIGHT, tint, 0.5, travel=travel, hop=6
        )
    elif isinstance(area, Line) and (sprite := release.spell.skill.look.sprite):
        _show_piercing_bolt(easel, particles, area, sprite, hue)
        return None
    return release


def draw_shell(easel: RenderLayers, shell: Telegraph, area: Circle, progress: float) -> None:
    """A shell on its arc from the tower to where it will land, with its shadow and its smoke."""
    cast, opacity = shell.cast, easel.options.effect_opacity
    height = 34 + dist((cast.x, cast.y), (area.x, area.y)) * 0.25
    share = np.maximum(progress - np.concatenate(([0], _TRAIL)) * 0.28, 0)
    x, ground = cast.x + (area.x - cast.x) * share, cast.y + (area.y - cast.y) * share
    y = ground + MUZZLE_HEIGHT * (1 - share) + 4 * height * share * (1 - share)
    easel.shadow(x.item(0), ground.item(0), 8)
    size, smoke = 0.5 + _TRAIL * 0.5, solid(easel.inks["5"], (0.7 - _TRAIL * 0.6) * opacity)
    easel.air.add(easel.mark["puff"], x[1:], y[1:], smoke, size, size)
    body = easel.stamps.figure(cast.spell.skill.look.sprite).pose(progress * 8).body
    easel.glow(easel.air, x.item(0), y.item(0), 12, easel.inks.of(cast.spell), 0.6 * opacity)
    easel.air.add(body, x.item(0), y.item(0), solid(WHITE, opacity), angle=progress * -540)


def _show_flame_jet(easel: RenderLayers, particles: Particles, cone: Cone, hue: FloatRgb) -> None:
    """Tongues in three heats: the coolest fly farthest and widest."""
    red, green, blue = hue
    muzzle_y = cone.y + MUZZLE_HEIGHT * 0.7
    heats = (red**2, green**2, blue**2), hue, lighten(lighten(hue))
    for heat, count, reach in zip(heats, (22, 22, 12), (1, 0.85, 0.55), strict=True):
        aside, far, delay = particles.dice.random((3, count // (1 + particles.crowded)))
        turn = atan2(cone.dy, cone.dx) + (aside - 0.5) * radians(cone.angle) * 0.9 * reach
        far = (0.55 + far * 0.45) * cone.radius * reach
        dx, dy = np.cos(turn) * far, np.sin(turn) * far - CHEST_HEIGHT
        particles.emit(
            easel.mark["tongue"], np.full(len(far), cone.x), muzzle_y, solid(heat),
            0.34, delay=delay * 0.24, travel=(dx, dy), angle=np.degrees(np.arctan2(dy, dx)),
            size=(0.6, 0.4), end_size=(1.5 * reach, 1.3 * reach), fade=0.25,
        )  # fmt: skip
    x, y, size = (
        cone.x + cone.dx * cone.radius / 2,
        cone.y + cone.dy * cone.radius / 2,
        cone.radius / 55,
    )
    particles.emit(easel.mark["glow"], x, y, additive(hue, 0.6), 0.5, size=(size, size), fade=0.7)


def _show_piercing_bolt(
    easel: RenderLayers, particles: Particles, line: Line, sprite: str, hue: FloatRgb
) -> None:
    dx, dy = line.dx * line.length, line.dy * line.length + CHEST_HEIGHT - MUZZLE_HEIGHT * 0.7
    x, y, angle = line.x, line.y + MUZZLE_HEIGHT * 0.7, degrees(atan2(dy, dx))
    wide = line.length / 16
    for tint, width in ((solid(hue, 0.5), line.width + 1), (solid(WHITE), 1)):
        particles.emit(
            easel.mark["streak"], x, y, tint, 0.3, travel=(dx / 2, dy / 2),
            size=(0, width), end_size=(wide, 1), angle=angle, fade=0.6,
        )  # fmt: skip
    body = easel.stamps.figure(sprite).pose(0).body
    particles.emit(
        body, x, y, solid(WHITE), 0.2, travel=(dx, dy), pace=LINEAR, angle=angle, fade=0.1
    )
