"""The effects of casting a skill, made from its shape, style, colour and sprite alone."""

from math import atan2, degrees

import numpy as np

from components.areas import Area, Circle, Line
from components.combat import Spell
from components.ecs.table import Floats
from components.events import SkillCast
from data.schema.fields import at
from data.schema.shapes import Beam, GroundShape
from game.ui.field.effects.blasts import Blasts
from game.ui.field.effects.geometry import Polyline, area_size, jittered_path, points_in
from game.ui.field.effects.particles import EASE_IN, LINEAR, Particles
from game.ui.field.graphics.areas import AreaStyle, style_of
from game.ui.field.graphics.colours import WHITE, FloatRgb, additive, lighten, solid
from game.ui.field.graphics.layers import CHEST_HEIGHT, RenderLayers

JAGGED, WAVY = ("plain", "bolt"), ("swirl", "smoke")


class SkillEffects:
    def __init__(self, layers: RenderLayers, particles: Particles, blasts: Blasts) -> None:
        self._layers, self._particles, self._blasts = layers, particles, blasts
        self._builtin, self._rng = layers.builtin, particles.rng

    def show(self, cast: SkillCast) -> None:
        spell, area = cast.spell, cast.area
        look = spell.skill.look
        shape, kind = spell.skill.shape, spell.skill.shape.kind
        colour = self._layers.palette.for_spell(spell)
        if look.style == "none" or (kind == "charge" and spell.hostile):
            return
        if cast.path:
            self._show_chain(cast, colour)
        elif kind == "heal":
            self._show_heal(area or Circle(cast.x, cast.y, 16), spell)
        elif area is None:
            self._show_at_caster(cast, colour)
        elif cast.moment == "pulse" and isinstance(shape, GroundShape) and shape.uses:
            self._show_blast(area, spell, AreaStyle.BURST if look.style == "plain" else None)
        elif isinstance(shape, Beam) and at(shape.seconds, spell.level):
            self._emit_style_sprites(area, spell, shape.interval)
        elif cast.moment == "pulse":
            self._emit_style_sprites(area, spell, getattr(spell.skill.shape, "interval", 0.5))
        elif kind != "field":
            splashes = cast.moment == "splash" and look.style == "plain"
            self._show_blast(area, spell, AreaStyle.BURST if splashes else None)
            self._show_source(cast, area, colour)

    def _show_blast(self, area: Area, spell: Spell, style: AreaStyle | None) -> None:
        """In this style, or else in the skill's own."""
        colour = self._layers.palette.for_spell(spell)
        self._blasts.add(area, style or style_of(spell.skill.look), colour)
        self._emit_style_sprites(area, spell, 0.12)
        if not self._particles.crowded:
            self._emit_sparks(area, colour)

    def _show_at_caster(self, cast: SkillCast, colour: FloatRgb) -> None:
        """For a cast with no area: a muzzle flash, or a burst around the caster."""
        x, y, particles = cast.x, cast.y + CHEST_HEIGHT, self._particles
        if cast.spell.skill.shape.kind in ("projectile", "orbit"):
            particles.emit(
                self._builtin["glow"], x, y, additive(colour, 0.6), 0.14, size=(0.35, 0.35)
            )
            return
        area, look = Circle(x, y, 24), cast.spell.skill.look
        self._blasts.add(area, style_of(look), colour)
        self._emit_style_sprites(area, cast.spell, 0.12)
        self._emit_rising(area, self._builtin["glint"], colour, 8)

    def _show_heal(self, area: Area, spell: Spell) -> None:
        colour = self._layers.palette[spell.skill.look.colour] if spell.skill.look.colour else None
        colour = colour or self._layers.palette.healing
        self._blasts.add(area, AreaStyle.RING, colour, seconds=0.6, opacity=0.6)
        self._emit_rising(area, self._builtin["cross"], colour, 7)
        self._emit_style_sprites(area, spell, 0.12)

    def _emit_rising(self, area: Area, texture_id: int, colour: FloatRgb, count: int) -> None:
        delay = self._rng.random(count) * 0.25
        x, y = points_in(self._rng, area, count)
        self._particles.emit(texture_id, x, y, solid(colour), 0.55, delay=delay, travel=(0, 16))

    def _emit_sparks(self, area: Area, colour: FloatRgb) -> None:
        x, y = points_in(self._rng, area, 3 + min(14, area_size(area) // 350))
        travel = ((x - area.x) * 0.6, (y - area.y) * 0.6) if not isinstance(area, Line) else (0, 9)
        life = 0.25 + self._rng.random(len(x)) * 0.35
        self._particles.emit(
            self._builtin["pixel"], x, y, solid(lighten(colour)), life,
            travel=travel, size=(2, 2), end_size=(1, 1),
        )  # fmt: skip

    def _emit_style_sprites(self, area: Area, spell: Spell, seconds: float) -> None:
        """Spreads spikes, rain, pillars or smoke over the area and over `seconds`."""
        look = spell.skill.look
        colour = self._layers.palette.for_spell(spell)
        emit = self._particles.emit
        if look.style not in ("spikes", "rain", "pillar", "smoke"):
            return
        x, y = points_in(self._rng, area, 3 + min(48, area_size(area) // 300))
        delay = self._rng.random(len(x)) * seconds
        if look.style == "spikes":
            order, far = np.argsort(-y), np.hypot(x - area.x, y - area.y)
            delay = delay if seconds > 0.2 else far / (far.max() + 1) * 0.14
            x, y, delay = x[order], y[order], delay[order]
            height = 0.6 + self._rng.random(len(x)) * 0.9
            lean = np.clip((area.x - x) * 0.5, -22, 22) + self._rng.uniform(-12, 12, len(x))
            emit(
                self._builtin["spike"], x, y + 7 * height, solid(lighten(colour)), 0.45,
                delay=delay, travel=(0, -5 * height), size=(1, height),
                end_size=(0.8, height * 0.3), easing=EASE_IN, angle=lean, fade=0.2,
            )  # fmt: skip
        elif look.style == "rain":
            self._emit_rain(x, y, delay, spell)
        elif look.style == "pillar":
            self._emit_pillars(area, colour, x[::3], y[::3], delay[::3], central=seconds < 0.2)
        else:
            x, y, delay = x[::3], y[::3], delay[::3]
            puff, grown = self._builtin["puff"], (1.6, 1.6)
            emit(puff, x, y, solid(colour, 0.55), 0.7, delay=delay, travel=(3, 14), end_size=grown)

    def _emit_rain(self, x: Floats, y: Floats, delay: Floats, spell: Spell) -> None:
        sprite = spell.skill.look.sprite
        colour = self._layers.palette.for_spell(spell)
        emit = self._particles.emit
        raindrop, tint, size = self._builtin["streak"], solid(lighten(colour)), (1.0, 1.5)
        if sprite is not None:
            raindrop = self._layers.atlas.animation(sprite).pose(0).body
            tint = solid(WHITE)
            size = (1, 1)
            x, y, delay = (column[:: 1 + len(x) // 20] for column in (x, y, delay))
        emit(
            raindrop, x - 22, y + 66, tint, 0.17,
            delay=delay, travel=(22, -62), easing=LINEAR, size=size, angle=-70, fade=0.01,
        )  # fmt: skip
        emit(
            self._builtin["star"],
            x,
            y,
            solid(lighten(colour)),
            0.16,
            delay=delay + 0.17,
            end_size=(1.5, 0.3),
        )

    def _emit_pillars(
        self, area: Area, colour: FloatRgb, x: Floats, y: Floats, delay: Floats, central: bool
    ) -> None:
        emit, shaft = self._particles.emit, self._builtin["shaft"]
        emit(
            shaft,
            x,
            y + 26,
            additive(colour, 0.9),
            0.35,
            delay=delay,
            size=(0.8, 0.8),
            end_size=(0.2, 0.8),
        )
        if central and isinstance(area, Circle):
            width, x0, y0 = min(area.radius, 44) / 5, area.x, area.y
            for tint, fraction in ((solid(colour, 0.75), 1), (additive(WHITE), 0.45)):
                sizes = (width * fraction, 2.5), (0.2, 2.5)
                emit(
                    shaft, x0, y0 + 80, tint, 0.4, size=sizes[0], end_size=sizes[1], easing=EASE_IN
                )
            self._blasts.add(
                Circle(x0, y0, width * 5), AreaStyle.BURST, colour, seconds=0.35, squash=0.45
            )

    def _show_source(self, cast: SkillCast, area: Area, colour: FloatRgb) -> None:
        """Shows where a hit came from: lightning from the sky, or a sprite flying down a beam."""
        look = cast.spell.skill.look
        if isinstance(area, Circle) and look.style == "bolt" and cast.moment == "cast":
            self._emit_bolt(
                ((area.x + 18, area.y + 190), (area.x, area.y - CHEST_HEIGHT)), colour, "bolt"
            )
        elif isinstance(area, Line) and look.sprite:
            self._particles.emit(
                self._layers.atlas.animation(look.sprite, 2).pose(0).body, area.x, area.y,
                solid(WHITE), 0.22, travel=(area.dx * area.length, area.dy * area.length),
                easing=LINEAR, angle=degrees(atan2(area.dy, area.dx)), fade=0.1,
            )  # fmt: skip

    def _show_chain(self, cast: SkillCast, colour: FloatRgb) -> None:
        look, path = cast.spell.skill.look, cast.path
        if len(path) < 2:
            return
        self._emit_bolt(path, colour, look.style)
        if self._particles.crowded:
            return
        x, y = np.array(path[1:]).T
        glow = self._builtin["glow"]
        self._particles.emit(glow, x, y + CHEST_HEIGHT, solid(colour, 0.45), 0.2, size=(0.28, 0.28))
        if look.style not in JAGGED:
            for point in path[1:7]:
                self._blasts.add(Circle(*point, 12), style_of(look), colour)

    def _emit_bolt(self, path: Polyline, colour: FloatRgb, style: str) -> None:
        """A line along the path. It is drawn twice with new jitter, so that it seems to move."""
        strokes = (
            (solid(colour, 0.16), 6),
            (solid(colour), 3),
            (solid(lighten(lighten(colour))), 1.2),
        )
        simplified = self._particles.crowded
        for delay in (0,) if simplified else (0, 0.09):
            x, y = jittered_path(self._rng, path, style in JAGGED, style in WAVY)
            dx, dy = np.diff(x), np.diff(y)
            length, angle = np.hypot(dx, dy) + 1, np.degrees(np.arctan2(dy, dx))
            x, y = x[:-1] + dx / 2, y[:-1] + dy / 2 + CHEST_HEIGHT
            for tint, width in ((solid(lighten(colour)), 1.2),) if simplified else strokes:
                self._particles.emit(
                    self._builtin["pixel"], x, y, tint, 0.1 + delay,
                    delay=delay, size=(length, width), angle=angle, fade=0.1 + delay * 7,
                )  # fmt: skip
