"""Shots in flight. Only a hostile one has a rim and a trail in the danger colour."""

import numpy as np

from components.combat import Spell
from components.ecs.table import Floats, Ints
from data.schema.shapes import Orbit, Projectile
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.colours import additive, solid
from game.ui.field.graphics.layers import CHEST_HEIGHT, RenderLayers
from game.ui.field.siege.tower_attacks import MUZZLE_HEIGHT

UPRIGHT, POINTS, SPINS = range(3)
TRAIL_PARTICLES = {
    "plain": ("pixel", 0, 0), "burst": ("glint", 2, 1), "ring": ("bubble", 0, 0),
    "spikes": ("star", 1, 0), "rain": ("pixel", 1, -3), "pillar": ("pixel", 0, 3),
    "smoke": ("puff", 1, 1), "swirl": ("glint", 7, 0), "bolt": ("star", 4, 0),
}  # fmt: skip
"""What a shot of each style leaves behind: a mark, how far it sways and how fast it rises."""
DESCENT_TICKS = 10
"""A tower's shot comes down from its top in this time."""
_STEPS = np.array([1.0, 2, 3])


class ShotRenderer:
    def __init__(self, easel: RenderLayers) -> None:
        self._easel = easel
        self._looks: dict[Spell, list[float]] = {}

    def draw(self, moment: FrameContext) -> None:
        shots, spells = moment.view.shots, moment.view.spells
        if not shots.count:
            return
        table = np.zeros((14, len(spells)))
        for index in np.bincount(shots.spell).nonzero()[0].tolist():
            table[:, index] = self._look(spells[index])
        looks = table.take(shots.spell, axis=1)
        looks, loft = looks[:-1], looks[-1]
        x, y = moment.places(shots)
        dx, dy = shots.x - shots.last_x, shots.y - shots.last_y
        still = (dx == 0) & (dy == 0)
        dx, dy = np.where(still, shots.vx / 60, dx), np.where(still, shots.vy / 60, dy)
        if moment.view.siege:
            y = y + loft * np.maximum(0, 1 - (moment.tick - shots.born_at) / DESCENT_TICKS)
        flown = np.minimum(moment.tick - shots.born_at, 6)
        flight = np.array((x, y + CHEST_HEIGHT, dx, dy, flown, shots.size, shots.entity), float)
        for hostile in (False, True):
            rows = (shots.hostile == hostile).nonzero()[0]
            if len(rows):
                self._fly(moment, rows, flight, looks, hostile)

    def _fly(
        self, moment: FrameContext, rows: Ints, flight: Floats, looks: Floats, hostile: bool
    ) -> None:
        easel, mark = self._easel, self._easel.mark
        flight, looks = flight.take(rows, axis=1), looks.take(rows, axis=1)
        x, y, dx, dy, flown, size, entity = flight
        first, second, rim, manner, bare, girth = looks[:6]
        hue = easel.danger if hostile else looks[6:9]
        layer = easel.front if hostile else easel.air
        opacity = 1.0 if hostile else easel.options.effect_opacity
        # A swarm of the hero's shots would add up to a white sheet.
        shine = 1.0 if hostile else opacity * min(1.0, 0.25 + 30 / len(rows))
        heading = np.degrees(np.arctan2(dy, dx))
        spin = entity * 40 - (moment.tick + moment.between) * 14
        angle = np.where(manner == SPINS, spin, heading * manner)
        body = second if moment.tick // 6 % 2 else first
        trail = np.hypot(dx, dy) * flown / 16
        behind = x - dx * flown / 2, y - dy * flown / 2
        layer.add(mark["streak"], *behind, solid(hue, 0.7 * shine), trail, girth, heading, depth=3)
        scale = (size * 1.6 + 8) / 48
        layer.add(mark["glow"], x, y, additive(hue, 0.6 * shine), scale, scale, depth=3)
        if not hostile and len(rows) < 120:
            self._wakes(moment, np.concatenate((flight, looks[6:])), shine)
        wide = np.where(bare, size / 16, 1)
        tall = np.where((manner == POINTS) & (dx < 0), -wide, wide)
        if hostile:
            halo = (size + 2.5) / 16
            layer.add(mark["disc"], x, y, solid(easel.inks.dark, 0.55), halo, halo, depth=3)
            outer = np.where(bare, (size + 1.5) / 16, 1)
            layer.add(rim, x, y, solid(hue), outer, np.copysign(outer, tall), angle, depth=3)
        layer.add(body, x, y, solid((1, 1, 1), max(0.35, opacity)), wide, tall, angle, depth=3)

    def _wakes(self, moment: FrameContext, shots: Floats, shine: float) -> None:
        step, marks = _STEPS.repeat(shots.shape[1]), np.concatenate([shots] * len(_STEPS), axis=1)
        x, y, dx, dy, flown, _size, entity, *_, wake, girth, sway, rise = marks
        back, fading = flown * (step * 0.3 + 0.2), solid(marks[7:10], shine * (1.1 - step / 4))
        aside = np.sin(moment.tick * 0.35 + entity - step * 1.7) * sway + rise * step
        self._easel.air.add(wake, x - dx * back, y - dy * back + aside, fading, girth, girth)

    def _look(self, spell: Spell) -> list[float]:
        if spell not in self._looks:
            mark, sway, rise = TRAIL_PARTICLES.get(spell.skill.look.style, TRAIL_PARTICLES["plain"])
            wake = self._easel.mark[mark], 0.4 if mark == "bubble" else 1, sway, rise
            loft = (MUZZLE_HEIGHT - CHEST_HEIGHT) * (spell.role == "tower")
            self._looks[spell] = [*self._figure(spell), *self._easel.inks.of(spell), *wake, loft]
        return self._looks[spell]

    def _figure(self, spell: Spell) -> list[float]:
        """Two frames, the rim, how it turns, whether it has no sprite, and its trail's width."""
        sprite, shape, stamps = spell.skill.look.sprite, spell.skill.shape, self._easel.stamps
        size = shape.size if isinstance(shape, Projectile | Orbit) else 4
        if sprite is None:
            return [stamps.mark["disc"]] * 3 + [UPRIGHT, True, size]
        figure = stamps.figure(sprite)
        # A shot is drawn about as large as it hits.
        figure = stamps.figure(sprite, max(1, int(size * 4 / figure.width) / 2))
        round_one = figure.width <= figure.height * 1.18
        manner = UPRIGHT if len(figure.poses) > 1 and round_one else SPINS if round_one else POINTS
        first, second = figure.pose(0), figure.pose(1)
        return [first.body, second.body, first.rim, manner, False, max(1, figure.height // 3)]
