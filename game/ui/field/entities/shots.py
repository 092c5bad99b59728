"""Draws shots in flight. A hostile one has an outline and a trail in the danger colour."""

from typing import NamedTuple

import numpy as np

from components.combat import Spell
from components.ecs.table import Floats
from components.units import TICKS_PER_SECOND
from data.schema.shapes import Orbit, Projectile
from game.ui.field.effects.look_effects import has_layer
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.colours import WHITE, additive, solid
from game.ui.field.graphics.layers import CHEST_HEIGHT, RenderLayers
from game.ui.field.siege.tower_attacks import MUZZLE_HEIGHT

UPRIGHT, POINTS, SPINS = range(3)
"""How a shot's sprite rotates."""
TRAIL_PARTICLES = {
    "plain": ("pixel", 0, 0), "burst": ("glint", 2, 1), "ring": ("bubble", 0, 0),
    "spikes": ("star", 1, 0), "rain": ("pixel", 1, -3), "pillar": ("pixel", 0, 3),
    "smoke": ("puff", 1, 1), "swirl": ("glint", 7, 0), "bolt": ("star", 4, 0),
}  # fmt: skip
"""For each style: the built-in sprite, how far it sways and how fast it rises."""
MOST_WITH_PARTICLES = 120
FRAME_TICKS = 6
DESCENT_TICKS = 10
"""A tower's shot comes down from its top in this time."""

_DEPTH = 3
_PARTICLE_STEPS = np.array([1.0, 2, 3])


class _ShotColumns(NamedTuple):
    """The rows of one array that has a column for each shot, so that it is filtered in one call."""

    x: Floats
    y: Floats
    dx: Floats
    dy: Floats
    trail_ticks: Floats
    size: Floats
    entity: Floats
    # The rest depend only on the spell, and come from `_look`.
    texture: Floats
    outline_texture: Floats
    rotation: Floats
    is_disc: Floats
    trail_width: Floats
    red: Floats
    green: Floats
    blue: Floats
    particle_texture: Floats
    particle_scale: Floats
    particle_sway: Floats
    particle_rise: Floats
    launch_height: Floats


_LOOK_ROWS = len(_ShotColumns._fields) - _ShotColumns._fields.index("texture")


class ShotRenderer:
    def __init__(self, layers: RenderLayers) -> None:
        self._layers = layers
        self._looks: dict[Spell, list[list[float]]] = {}

    def draw(self, frame: FrameContext) -> None:
        shots, spells = frame.view.shots, frame.view.spells
        if not shots.count:
            return
        spell_looks = np.zeros((_LOOK_ROWS, len(spells)))
        for index in np.bincount(shots.spell).nonzero()[0].tolist():
            spell_looks[:, index] = self._look(spells[index], frame.tick // FRAME_TICKS)
        looks = spell_looks.take(shots.spell, axis=1)
        x, y = frame.positions(shots)
        dx, dy = shots.x - shots.last_x, shots.y - shots.last_y
        if len(new := ((dx == 0) & (dy == 0)).nonzero()[0]):
            dx[new], dy[new] = shots.vx[new] / TICKS_PER_SECOND, shots.vy[new] / TICKS_PER_SECOND
        age, launch_height = frame.tick - shots.born_at, looks[-1]
        y = y + launch_height * np.maximum(0, 1 - age / DESCENT_TICKS) + CHEST_HEIGHT
        motion = np.array((x, y, dx, dy, np.minimum(age, 6), shots.size, shots.entity), float)
        columns = np.concatenate((motion, looks))
        if not np.count_nonzero(shots.hostile):
            self._draw_side(frame, columns, hostile=False)
            return
        for hostile in (False, True):
            rows = (shots.hostile == hostile).nonzero()[0]
            if len(rows):
                self._draw_side(frame, columns.take(rows, axis=1), hostile)

    def _draw_side(self, frame: FrameContext, columns: Floats, hostile: bool) -> None:
        layers, builtin, shots = self._layers, self._layers.builtin, _ShotColumns(*columns)
        x, y, dx, dy, size = shots.x, shots.y, shots.dx, shots.dy, shots.size
        colour = layers.danger if hostile else np.array((shots.red, shots.green, shots.blue))
        add = (layers.front if hostile else layers.air).add
        opacity = 1.0 if hostile else layers.options.effect_opacity
        # A swarm of the hero's shots would add up to a white sheet.
        brightness = 1.0 if hostile else opacity * min(1.0, 0.25 + 30 / len(x))
        heading = np.degrees(np.arctan2(dy, dx))

        behind = x - dx * shots.trail_ticks / 2, y - dy * shots.trail_ticks / 2
        length, tint = np.hypot(dx, dy) * shots.trail_ticks / 16, solid(colour, 0.7 * brightness)
        add(builtin["streak"], *behind, tint, length, shots.trail_width, heading, _DEPTH)
        glow = (size * 1.6 + 8) / 48
        add(builtin["glow"], x, y, additive(colour, 0.6 * brightness), glow, glow, depth=_DEPTH)
        if not hostile and len(x) < MOST_WITH_PARTICLES and not frame.crowded:
            self._draw_trail_particles(frame, columns, brightness)

        spin = shots.entity * 40 - (frame.tick + frame.interpolation) * 14
        angle = np.where(shots.rotation == SPINS, spin, heading * (shots.rotation == POINTS))
        scale_x = np.where(shots.is_disc, size / 16, 1)
        scale_y = np.where((shots.rotation == POINTS) & (dx < 0), -scale_x, scale_x)
        if hostile:
            halo, outer = (size + 2.5) / 16, np.where(shots.is_disc, (size + 1.5) / 16, 1)
            add(builtin["disc"], x, y, solid(layers.palette.dark, 0.55), halo, halo, depth=_DEPTH)
            outer_y = np.copysign(outer, scale_y)
            add(shots.outline_texture, x, y, solid(colour), outer, outer_y, angle, _DEPTH)
        add(shots.texture, x, y, solid(WHITE, max(0.35, opacity)), scale_x, scale_y, angle, _DEPTH)

    def _draw_trail_particles(
        self, frame: FrameContext, columns: Floats, brightness: float
    ) -> None:
        step = _PARTICLE_STEPS.repeat(columns.shape[1])
        shots = _ShotColumns(*np.concatenate([columns] * len(_PARTICLE_STEPS), axis=1))
        back = shots.trail_ticks * (step * 0.3 + 0.2)
        sway = np.sin(frame.tick * 0.35 + shots.entity - step * 1.7) * shots.particle_sway
        x = shots.x - shots.dx * back
        y = shots.y - shots.dy * back + sway + shots.particle_rise * step
        tint = solid(np.array((shots.red, shots.green, shots.blue)), brightness * (1.1 - step / 4))
        scale = shots.particle_scale
        self._layers.air.add(shots.particle_texture, x, y, tint, scale, scale)

    def _look(self, spell: Spell, frame: int) -> list[float]:
        """The values of `_ShotColumns` from `texture` on."""
        if spell not in self._looks:
            name, sway, rise = TRAIL_PARTICLES.get(spell.skill.look.style, TRAIL_PARTICLES["plain"])
            scale = 0 if has_layer(spell, "trail") else 0.4 if name == "bubble" else 1
            particle = self._layers.builtin[name], scale, sway, rise
            colour = self._layers.palette.for_spell(spell)
            launch_height = (MUZZLE_HEIGHT - CHEST_HEIGHT) * (spell.role == "tower")
            self._looks[spell] = [
                [*look, *colour, *particle, launch_height] for look in self._sprite_looks(spell)
            ]
        return self._looks[spell][frame % len(self._looks[spell])]

    def _sprite_looks(self, spell: Spell) -> list[list[float]]:
        """For each frame, the values of `_ShotColumns` from `texture` to `trail_width`."""
        sprite, shape, atlas = spell.skill.look.sprite, spell.skill.shape, self._layers.atlas
        size = shape.size if isinstance(shape, Projectile | Orbit) else 4
        if sprite is None:
            return [[atlas.builtin["disc"], atlas.builtin["disc"], UPRIGHT, True, size]]
        # A shot is drawn about as large as it hits.
        scale = max(1, int(size * 4 / atlas.animation(sprite).width) / 2)
        animation = atlas.animation(sprite, scale)
        if animation.width > animation.height * 1.18:
            rotation = POINTS
        else:
            rotation = UPRIGHT if len(animation.poses) > 1 else SPINS
        trail_width = max(1, animation.height // 3)
        return [[pose.body, pose.outline, rotation, False, trail_width] for pose in animation.poses]
