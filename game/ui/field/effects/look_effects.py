"""Plays each layer of a skill's look at its moment."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import atan2, dist

import numpy as np

from components.areas import Area, Circle
from components.combat import GroundEffect, LastingBeam, Spell
from components.events import MonstersDamaged, SkillCast
from components.units import TICKS_PER_SECOND, ticks
from data.content import Content
from data.schema.presentation.look import LookLayer, Moment
from data.schema.shapes import GroundShape
from game.ui.field.effects.look_layout import Outline
from game.ui.field.effects.look_sprites import MOST_COPIES, Copies, LookSprites
from game.ui.field.graphics.layers import CHEST_HEIGHT, RenderLayers
from game.view import View

AROUND_A_POINT = Outline(16)
CHAIN_WIDTH = 10
VARIANTS = 3
"""Each pattern is laid out this many ways, so that one cast does not repeat the last."""
MOST_PATTERNS = 2000
MOST_HITS, MOST_TRAILS, MOST_LEAPS, MOST_LASTING = 5, 24, 10, 24
"""For each skill in a tick, or in a frame for all that last."""
ENDING_TICKS = ticks(0.25)


class LookEffects:
    def __init__(self, content: Content, layers: RenderLayers) -> None:
        self._content = content
        self.sprites = LookSprites(layers)
        self._patterns: dict[tuple[str, int, Outline, int], Copies] = {}
        self._played = 0
        self._trailed_at = -1

    def on_cast(self, cast: SkillCast) -> None:
        spell, area, play = cast.spell, cast.area, self.sprites.play
        if not spell.skill.look.layers:
            return
        if cast.moment == "cast":
            for pattern in self._next_patterns(spell, "cast", AROUND_A_POINT):
                play(pattern, cast.x, cast.y + CHEST_HEIGHT, _heading(area))
        if cast.path:
            for (x, y), (to_x, to_y) in pairwise(cast.path[: MOST_LEAPS + 1]):
                leap = Outline(max(1, round(dist((x, y), (to_x, to_y)) / 6)) * 6, CHAIN_WIDTH)
                for pattern in self._next_patterns(spell, "area", leap):
                    play(pattern, x, y + CHEST_HEIGHT, atan2(to_y - y, to_x - x))
        elif area is None:
            if spell.skill.shape.kind not in ("projectile", "chain"):
                for pattern in self._next_patterns(spell, "area", AROUND_A_POINT):
                    play(pattern, cast.x, cast.y)
        elif cast.moment != "cast" or not isinstance(spell.skill.shape, GroundShape):
            for pattern in self._next_patterns(spell, "area", Outline.of(area)):
                play(pattern, area.x, area.y, _heading(area))

    def on_hits(self, hits: MonstersDamaged) -> bool:
        """Returns whether the skill has sparks of its own for a hit."""
        spell = hits.source
        if not isinstance(spell, Spell) or not has_layer(spell, "hit"):
            return False
        if not self._crowded:
            for pattern in self._next_patterns(spell, "hit", AROUND_A_POINT):
                self.sprites.play(pattern, hits.x[:MOST_HITS], hits.y[:MOST_HITS] + CHEST_HEIGHT)
        return True

    def leave_trails(self, view: View) -> None:
        """Once a tick, shots drop their trails, `spacing` apart."""
        shots, tick = view.shots, view.clock.tick
        if not shots.count or tick == self._trailed_at or self._crowded:
            return
        self._trailed_at = tick
        for index in np.bincount(shots.spell).nonzero()[0].tolist():
            spell = view.spells[index]
            if not has_layer(spell, "trail"):
                continue
            rows = (shots.spell == index).nonzero()[0]
            rows = rows[:: 1 + len(rows) // MOST_TRAILS]
            x, y = shots.x[rows], shots.y[rows]
            dx, dy = x - shots.last_x[rows], y - shots.last_y[rows]
            step = max(0.2, float(np.hypot(dx, dy).max()))
            for number, layer in _layers_on(spell, "trail"):
                if tick % max(1, round(layer.spacing / step)) == 0:
                    self._played += 1
                    pattern = self._pattern(spell, number, AROUND_A_POINT, self._played)
                    lift = CHEST_HEIGHT * (not layer.ground)
                    self.sprites.play(pattern, x, y + lift, np.arctan2(dy, dx))

    def draw(self, view: View) -> None:
        tick = view.clock.tick
        fields = [field for field in view.ground_effects() if field.uses_left is None]
        lasting: list[GroundEffect | LastingBeam] = [*fields, *view.beams()]
        for one in lasting[-MOST_LASTING:]:
            opacity = min(1, (one.until - tick) / ENDING_TICKS)
            self._hold(one.cast.spell, "lasting", one.area, one.start, tick, opacity)
        for warning in view.telegraphs()[-MOST_LASTING:]:
            if warning.area is not None:
                self._hold(warning.cast.spell, "windup", warning.area, warning.start, tick, 1)
        for hero in view.heroes:
            self._hold_statuses(view.for_seat(hero.seat))
        self.sprites.draw()

    @property
    def _crowded(self) -> bool:
        """Sparks and trails give way first, so that the areas still show."""
        return self.sprites.count > MOST_COPIES // 2

    def _hold(
        self, spell: Spell, moment: Moment, area: Area, start: int, tick: int, opacity: float
    ) -> None:
        if not (layers := _layers_on(spell, moment)):
            return
        age, outline, heading = (tick - start) / TICKS_PER_SECOND, Outline.of(area), _heading(area)
        for number, _ in layers:
            pattern = self._pattern(spell, number, outline, start)
            self.sprites.hold(pattern, area.x, area.y, heading, age, opacity)

    def _hold_statuses(self, view: View) -> None:
        # They go by the run's clock, since a status that is kept up starts afresh each time.
        age = view.clock.tick / TICKS_PER_SECOND
        for key in view.effects.active if view.health.current > 0 else ():
            for number, layer in enumerate(getattr(self._content.entry(key), "layers", ())):
                known = key, number, AROUND_A_POINT, 0
                if layer.sprite and known not in self._patterns:
                    self._patterns[known] = self.sprites.pattern(layer, AROUND_A_POINT, 0)
                if layer.sprite:
                    x, y = view.position.x, view.position.y
                    self.sprites.hold(self._patterns[known], x, y, 0, age, 1)

    def _next_patterns(self, spell: Spell, moment: Moment, outline: Outline) -> Iterator[Copies]:
        # The layers of one cast share a variant, so that what falls lands where it bursts.
        self._played += 1
        for number, _ in _layers_on(spell, moment):
            yield self._pattern(spell, number, outline, self._played)

    def _pattern(self, spell: Spell, number: int, outline: Outline, variant: int) -> Copies:
        key = spell.id, number, outline, variant % VARIANTS
        if key not in self._patterns:
            if len(self._patterns) >= MOST_PATTERNS:
                self._patterns.clear()
            layer = spell.skill.look.layers[number]
            self._patterns[key] = self.sprites.pattern(layer, outline, variant % VARIANTS)
        return self._patterns[key]


def has_layer(spell: Spell, moment: Moment) -> bool:
    return bool(_layers_on(spell, moment))


@lru_cache(maxsize=512)
def _layers_on(spell: Spell, moment: Moment) -> list[tuple[int, LookLayer]]:
    layers = enumerate(spell.skill.look.layers)
    return [(number, layer) for number, layer in layers if layer.on == moment and layer.sprite]


def _heading(area: Area | None) -> float:
    return 0.0 if area is None or isinstance(area, Circle) else atan2(area.dy, area.dx)
