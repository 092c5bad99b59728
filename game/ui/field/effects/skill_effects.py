"""A skill's look, from its shape, style, colour and sprite alone."""

from math import atan2, degrees

import numpy as np

from components.areas import Area, Circle, Line
from components.combat import Spell
from components.ecs.table import Floats
from components.events import SkillCast
from game.ui.field.effects.blasts import Blasts
from game.ui.field.effects.geometry import Polyline, area_size, jittered_path, points_in
from game.ui.field.effects.particles import EASE_IN, LINEAR, Particles
from game.ui.field.graphics.areas import AreaStyle, style_of
from game.ui.field.graphics.colours import WHITE, FloatRgb, additive, lighten, solid
from game.ui.field.graphics.layers import CHEST_HEIGHT, RenderLayers

JAGGED, WAVY = ("plain", "bolt"), ("swirl", "smoke")


class SkillEffects:
    def __init__(self, easel: RenderLayers, particles: Particles, blasts: Blasts) -> None:
        self._easel, self._particles, self._blasts = easel, particles, blasts
        self._mark, self._dice = easel.mark, particles.dice

    def show(self, release: SkillCast) -> None:
        spell, area = release.spell, release.area
        look, kind, hue = spell.skill.look, spell.skill.shape.kind, self._easel.inks.of(spell)
        if look.style == "none" or (kind == "charge" and spell.hostile):
            return
        if release.path:
            self._chain(release, hue)
        elif kind == "heal":
            self._mend(area or Circle(release.x, release.y, 16), spell)
        elif area is None:
            self._flourish(release, hue)
        elif release.moment == "pulse":
            self._scatter(area, spell, getattr(spell.skill.shape, "interval", 0.5))
        elif kind != "field":
            splashes = release.moment == "splash" and look.style == "plain"
            self._blasts.add(area, AreaStyle.BURST if splashes else style_of(look), hue)
            self._scatter(area, spell, 0.12)
            if not self._particles.crowded:
                self._sparks(area, hue)
            self._deliver(release, area, hue)

    def _flourish(self, release: SkillCast, hue: FloatRgb) -> None:
        """For a cast that covers no ground: a flash at the hand, or a charm on the caster."""
        x, y, particles = release.x, release.y + CHEST_HEIGHT, self._particles
        if release.spell.skill.shape.kind in ("projectile", "orbit"):
            particles.emit(self._mark["glow"], x, y, additive(hue, 0.6), 0.14, size=(0.35, 0.35))
            return
        area, look = Circle(x, y, 24), release.spell.skill.look
        self._blasts.add(area, style_of(look), hue)
        self._scatter(area, release.spell, 0.12)
        self._rise(area, self._mark["glint"], hue, 8)

    def _mend(self, area: Area, spell: Spell) -> None:
        hue = self._easel.inks[spell.skill.look.colour] if spell.skill.look.colour else None
        hue = hue or self._easel.inks.healing
        self._blasts.add(area, AreaStyle.RING, hue, seconds=0.6, opacity=0.6)
        self._rise(area, self._mark["cross"], hue, 7)
        self._scatter(area, spell, 0.12)

    def _rise(self, area: Area, stamp: int, hue: FloatRgb, count: int) -> None:
        delay = self._dice.random(count) * 0.25
        x, y = points_in(self._dice, area, count)
        self._particles.emit(stamp, x, y, solid(hue), 0.55, delay=delay, travel=(0, 16))

    def _sparks(self, area: Area, hue: FloatRgb) -> None:
        x, y = points_in(self._dice, area, 3 + min(14, area_size(area) // 350))
        travel = ((x - area.x) * 0.6, (y - area.y) * 0.6) if not isinstance(area, Line) else (0, 9)
        life = 0.25 + self._dice.random(len(x)) * 0.35
        self._particles.emit(
            self._mark["pixel"], x, y, solid(lighten(hue)), life,
            travel=travel, size=(2, 2), end_size=(1, 1),
        )  # fmt: skip

    def _scatter(self, area: Area, spell: Spell, seconds: float) -> None:
        """The styles that are made of sprites, spread over the area and over `seconds`."""
        look, hue, emit = spell.skill.look, self._easel.inks.of(spell), self._particles.emit
        if look.style not in ("spikes", "rain", "pillar", "smoke"):
            return
        x, y = points_in(self._dice, area, 3 + min(48, area_size(area) // 300))
        delay = self._dice.random(len(x)) * seconds
        if look.style == "spikes":
            order, far = np.argsort(-y), np.hypot(x - area.x, y - area.y)
            delay = delay if seconds > 0.2 else far / (far.max() + 1) * 0.14
            x, y, delay = x[order], y[order], delay[order]
            tall = 0.6 + self._dice.random(len(x)) * 0.9
            lean = np.clip((area.x - x) * 0.5, -22, 22) + self._dice.uniform(-12, 12, len(x))
            emit(
                self._mark["spike"], x, y + 7 * tall, solid(lighten(hue)), 0.45, delay=delay,
                travel=(0, -5 * tall), size=(1, tall), end_size=(0.8, tall * 0.3), pace=EASE_IN,
                angle=lean, fade=0.2,
            )  # fmt: skip
        elif look.style == "rain":
            self._rain(x, y, delay, spell)
        elif look.style == "pillar":
            self._pillars(area, hue, x[::3], y[::3], delay[::3], central=seconds < 0.2)
        else:
            x, y, delay = x[::3], y[::3], delay[::3]
            puff, grown = self._mark["puff"], (1.6, 1.6)
            emit(puff, x, y, solid(hue, 0.55), 0.7, delay=delay, travel=(3, 14), end_size=grown)

    def _rain(self, x: Floats, y: Floats, delay: Floats, spell: Spell) -> None:
        sprite, hue, emit = (
            spell.skill.look.sprite,
            self._easel.inks.of(spell),
            self._particles.emit,
        )
        drop, tint, size = self._mark["streak"], solid(lighten(hue)), (1.0, 1.5)
        if sprite is not None:
            drop, tint, size = self._easel.stamps.figure(sprite).pose(0).body, solid(WHITE), (1, 1)
            x, y, delay = (column[:: 1 + len(x) // 20] for column in (x, y, delay))
        emit(
            drop, x - 22, y + 66, tint, 0.17,
            delay=delay, travel=(22, -62), pace=LINEAR, size=size, angle=-70, fade=0.01,
        )  # fmt: skip
        emit(
            self._mark["star"],
            x,
            y,
            solid(lighten(hue)),
            0.16,
            delay=delay + 0.17,
            end_size=(1.5, 0.3),
        )

    def _pillars(
        self, area: Area, hue: FloatRgb, x: Floats, y: Floats, delay: Floats, central: bool
    ) -> None:
        emit, shaft = self._particles.emit, self._mark["shaft"]
        emit(
            shaft,
            x,
            y + 26,
            additive(hue, 0.9),
            0.35,
            delay=delay,
            size=(0.8, 0.8),
            end_size=(0.2, 0.8),
        )
        if central and isinstance(area, Circle):
            wide, x0, y0 = min(area.radius, 44) / 5, area.x, area.y
            for tint, share in ((solid(hue, 0.75), 1), (additive(WHITE), 0.45)):
                sizes = (wide * share, 2.5), (0.2, 2.5)
                emit(shaft, x0, y0 + 80, tint, 0.4, size=sizes[0], end_size=sizes[1], pace=EASE_IN)
            self._blasts.add(
                Circle(x0, y0, wide * 5), AreaStyle.BURST, hue, seconds=0.35, squash=0.45
            )

    def _deliver(self, release: SkillCast, area: Area, hue: FloatRgb) -> None:
        """Lightning falls on a blast from the sky, and a beam's sprite flies down it."""
        look = release.spell.skill.look
        if isinstance(area, Circle) and look.style == "bolt" and release.moment == "cast":
            self._strand(
                ((area.x + 18, area.y + 190), (area.x, area.y - CHEST_HEIGHT)), hue, "bolt"
            )
        elif isinstance(area, Line) and look.sprite:
            self._particles.emit(
                self._easel.stamps.figure(look.sprite, 2).pose(0).body, area.x, area.y,
                solid(WHITE), 0.22, travel=(area.dx * area.length, area.dy * area.length),
                pace=LINEAR, angle=degrees(atan2(area.dy, area.dx)), fade=0.1,
            )  # fmt: skip

    def _chain(self, release: SkillCast, hue: FloatRgb) -> None:
        look, path = release.spell.skill.look, release.path
        if len(path) < 2:
            return
        self._strand(path, hue, look.style)
        if self._particles.crowded:
            return
        x, y = np.array(path[1:]).T
        glow = self._mark["glow"]
        self._particles.emit(glow, x, y + CHEST_HEIGHT, solid(hue, 0.45), 0.2, size=(0.28, 0.28))
        if look.style not in JAGGED:
            for point in path[1:7]:
                self._blasts.add(Circle(*point, 12), style_of(look), hue)

    def _strand(self, path: Polyline, hue: FloatRgb, style: str) -> None:
        """It is drawn twice, one after the other, so that it seems to writhe."""
        layers = (solid(hue, 0.16), 6), (solid(hue), 3), (solid(lighten(lighten(hue))), 1.2)
        thin = self._particles.crowded
        for delay in (0,) if thin else (0, 0.09):
            x, y = jittered_path(self._dice, path, style in JAGGED, style in WAVY)
            dx, dy = np.diff(x), np.diff(y)
            length, angle = np.hypot(dx, dy) + 1, np.degrees(np.arctan2(dy, dx))
            x, y = x[:-1] + dx / 2, y[:-1] + dy / 2 + CHEST_HEIGHT
            for tint, width in ((solid(lighten(hue)), 1.2),) if thin else layers:
                self._particles.emit(
                    self._mark["pixel"], x, y, tint, 0.1 + delay,
                    delay=delay, size=(length, width), angle=angle, fade=0.1 + delay * 7,
                )  # fmt: skip
