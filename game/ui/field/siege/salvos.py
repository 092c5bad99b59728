"""How a tower's attack leaves it. Each follows from its skill's shape, so a pack's has one too."""

from math import atan2, degrees, dist, radians

import numpy as np

from components.areas import Circle, Cone, Line
from components.combat import Telegraph
from components.events import SkillCast
from game.ui.field.effects.particles import STEADY, Particles
from game.ui.field.paint.colours import WHITE, Hue, light, paint, paler
from game.ui.field.paint.easel import CHEST, Easel

MUZZLE = 16
"""How far above its plot a tower fires from."""
_TRAIL = np.arange(1, 8) / 7


def fired(easel: Easel, particles: Particles, release: SkillCast) -> SkillCast | None:
    """Gives what is left to be shown as any other skill is."""
    area, hue = release.area, easel.inks.of(release.spell)
    if release.path:
        (x, y), *rest = release.path
        return release._replace(path=((x, y + MUZZLE), *rest))
    if isinstance(area, Cone):
        _jet(easel, particles, area, hue)
        return None
    if isinstance(area, Circle) and (area.x, area.y) == (release.x, release.y):
        turn = np.arange(14) / 14 * np.pi * 2 + particles.dice.random()
        travel = np.cos(turn) * area.radius, np.sin(turn) * area.radius - MUZZLE
        xs, tint = np.full(len(turn), area.x), paint(paler(hue))
        particles.emit(easel.mark["star"], xs, area.y + MUZZLE, tint, 0.5, travel=travel, hop=6)
    elif isinstance(area, Line) and (sprite := release.spell.skill.look.sprite):
        _bolt(easel, particles, area, sprite, hue)
        return None
    return release


def lob(easel: Easel, shell: Telegraph, area: Circle, progress: float) -> None:
    """A shell on its arc from the tower to where it will land, with its shadow and its smoke."""
    cast, opacity = shell.cast, easel.options.effect_opacity
    height = 34 + dist((cast.x, cast.y), (area.x, area.y)) * 0.25
    share = np.maximum(progress - np.concatenate(([0], _TRAIL)) * 0.28, 0)
    x, ground = cast.x + (area.x - cast.x) * share, cast.y + (area.y - cast.y) * share
    y = ground + MUZZLE * (1 - share) + 4 * height * share * (1 - share)
    easel.shadow(x.item(0), ground.item(0), 8)
    size, smoke = 0.5 + _TRAIL * 0.5, paint(easel.inks["5"], (0.7 - _TRAIL * 0.6) * opacity)
    easel.air.add(easel.mark["puff"], x[1:], y[1:], smoke, size, size)
    body = easel.stamps.figure(cast.spell.skill.look.sprite).pose(progress * 8).body
    easel.glow(easel.air, x.item(0), y.item(0), 12, easel.inks.of(cast.spell), 0.6 * opacity)
    easel.air.add(body, x.item(0), y.item(0), paint(WHITE, opacity), angle=progress * -540)


def _jet(easel: Easel, particles: Particles, cone: Cone, hue: Hue) -> None:
    """Tongues in three heats: the coolest fly farthest and widest."""
    red, green, blue = hue
    heats = (red**2, green**2, blue**2), hue, paler(paler(hue))
    for heat, count, reach in zip(heats, (22, 22, 12), (1, 0.85, 0.55), strict=True):
        aside, far, delay = particles.dice.random((3, count // (1 + particles.crowded)))
        turn = atan2(cone.dy, cone.dx) + (aside - 0.5) * radians(cone.angle) * 0.9 * reach
        far = (0.55 + far * 0.45) * cone.radius * reach
        dx, dy = np.cos(turn) * far, np.sin(turn) * far - CHEST
        particles.emit(
            easel.mark["tongue"], np.full(len(far), cone.x), cone.y + MUZZLE * 0.7, paint(heat),
            0.34, delay=delay * 0.24, travel=(dx, dy), angle=np.degrees(np.arctan2(dy, dx)),
            size=(0.6, 0.4), end_size=(1.5 * reach, 1.3 * reach), fade=0.25,
        )  # fmt: skip
    x, y, size = (
        cone.x + cone.dx * cone.radius / 2,
        cone.y + cone.dy * cone.radius / 2,
        cone.radius / 55,
    )
    particles.emit(easel.mark["glow"], x, y, light(hue, 0.6), 0.5, size=(size, size), fade=0.7)


def _bolt(easel: Easel, particles: Particles, line: Line, sprite: str, hue: Hue) -> None:
    dx, dy = line.dx * line.length, line.dy * line.length + CHEST - MUZZLE * 0.7
    x, y, angle = line.x, line.y + MUZZLE * 0.7, degrees(atan2(dy, dx))
    wide = line.length / 16
    for tint, width in ((paint(hue, 0.5), line.width + 1), (paint(WHITE), 1)):
        particles.emit(
            easel.mark["streak"], x, y, tint, 0.3, travel=(dx / 2, dy / 2),
            size=(0, width), end_size=(wide, 1), angle=angle, fade=0.6,
        )  # fmt: skip
    body = easel.stamps.figure(sprite).pose(0).body
    particles.emit(
        body, x, y, paint(WHITE), 0.2, travel=(dx, dy), pace=STEADY, angle=angle, fade=0.1
    )
