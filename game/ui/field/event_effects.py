"""Turns a run's events into effects."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from components import events as ev
from components.areas import Circle
from components.ecs.table import Floats, Ints
from components.units import HALF_WIDTH
from data.content import Content
from data.schema.fields import RANKS
from game.ui.field.effects.action_effects import ActionEffects, ActionEvent
from game.ui.field.effects.blasts import Blasts
from game.ui.field.effects.damage_numbers import MOST_IN_A_HORDE, MOST_NUMBERS, DamageNumbers
from game.ui.field.effects.hero_effects import HeroEffects
from game.ui.field.effects.look_effects import LookEffects
from game.ui.field.effects.particles import EASE_IN, LINEAR, Particles
from game.ui.field.effects.screen_effects import ScreenEffects
from game.ui.field.effects.skill_effects import SkillEffects
from game.ui.field.entities.falls import play_falls
from game.ui.field.entities.monster_sprites import MonsterSprites
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import DAMAGE_COLOURS, WHITE, FloatRgb, lighten, solid
from game.ui.field.graphics.kept_drawing import KeptDrawing
from game.ui.field.graphics.layers import CHEST_HEIGHT, FEET_SHARE, RenderLayers
from game.ui.field.siege.effects import SiegeEffects
from game.ui.field.siege.tower_attacks import show_tower_attack
from game.ui.field.stage.effects import StageEffects, StageEvent
from game.ui.field.stage.ground_events import GroundEvent, GroundEventEffects
from game.ui.kit.redraw_timer import Turn, is_crowded
from game.view import View

BOSS = RANKS.index("boss")
BOSS_DEATH_SECONDS = 1.8
FLASHING_CORPSES = 40
CASTS_PER_TICK, DEATHS_PER_TICK, PUFFS_PER_TICK, SPARKS_PER_HIT = 6, 60, 30, 10


class EventEffects:
    """Owns every running effect, and chooses which ones an event starts."""

    def __init__(self, content: Content, layers: RenderLayers, sprites: MonsterSprites) -> None:
        self._content, self._layers, self._monster_sprites = content, layers, sprites
        self._palette, self._builtin = layers.palette, layers.builtin
        self.screen_effects, self.numbers = ScreenEffects(), DamageNumbers()
        self._unnumbered_hits: list[ev.MonstersDamaged] = []
        self._kept_effects = KeptDrawing(layers, Turn.EFFECTS)
        self._kept_looks = KeptDrawing(layers, Turn.LOOKS)
        self._kept_numbers = KeptDrawing(layers, Turn.SCENERY)
        self._blasts, self._particles, self._corpses = Blasts(), Particles(), Particles()
        self._skill_effects = SkillEffects(layers, self._particles, self._blasts)
        self.looks = LookEffects(content, layers)
        self._action_effects = ActionEffects(layers, self._particles, self._blasts)
        self._siege_effects = SiegeEffects(
            content, layers, self._particles, self._blasts, self.screen_effects
        )
        self.stage_effects = StageEffects(
            layers, self._particles, self._blasts, self.screen_effects
        )
        self._ground_effects = GroundEventEffects(
            layers, self._particles, self._blasts, self.screen_effects
        )
        self._hero_effects = HeroEffects(
            content, layers, self._particles, self._blasts, self.screen_effects, self.numbers
        )

    def on_events(self, events: Sequence[ev.Event], view: View) -> None:
        casts, spawned = 0, []
        for event in events:
            match event:
                case ev.SkillCast():
                    casts += 1
                    if casts <= CASTS_PER_TICK or event.spell.hostile:
                        self._on_cast(event)
                case ev.MonstersDamaged():
                    self._on_damage(event)
                case ev.MonstersKilled():
                    self._on_kills(event, view)
                case ev.BossArrived() | ev.PhaseChanged():
                    self._on_boss_phase(view, arrives=isinstance(event, ev.BossArrived))
                case ev.MonstersSpawned(group):
                    spawned.append((group.x, group.y))
                case ev.LandmarkAppeared(name, x, y) | ev.LandmarkOpened(name, x, y):
                    self._hero_effects.celebrate(
                        x, y, self._palette[self._content.landmark[name].colour], 30
                    )
                case ev.TowerChanged():
                    self._siege_effects.on_tower_changed(event, view)
                case ev.IncomePaid():
                    self.numbers.add(self._siege_effects.on_income(event, view))
                case ev.StructureDamaged():
                    self._siege_effects.on_structure_damaged(event)
                case ev.GearFound():
                    self._siege_effects.on_gear_found(event)
                case _ if isinstance(event, ActionEvent):
                    self._action_effects.on_event(event, view)
                case _ if view.stage and view.light and isinstance(event, StageEvent):
                    self.stage_effects.on_event(event, view.stage, view.light)
                case _ if view.site and isinstance(event, GroundEvent):
                    self._ground_effects.on_event(event, view.site)
                case _:
                    self._hero_effects.on_event(event, view.for_seat(getattr(event, "seat", 0)))
        if spawned:
            xs, ys = map(np.concatenate, zip(*spawned, strict=True))
            near = (xs < HALF_WIDTH).nonzero()[0][:PUFFS_PER_TICK]
            self._emit_spawn_dust(xs[near], ys[near], self._palette.night)
        self._number_hits(view)
        self.looks.leave_trails(view)
        for hero in view.heroes:
            if hero.dash_until > view.clock.tick and view.clock.tick % 3 == 0:
                self._hero_effects.emit_afterimage(view.for_seat(hero.seat))

    def update(self, seconds: float) -> None:
        self.screen_effects.update(seconds)
        self.numbers.update(seconds)
        for part in (self._blasts, self._particles, self._corpses, self.looks.sprites):
            part.update(seconds)

    def draw(self, frame: FrameContext) -> None:
        layers, view = self._layers, frame.view
        self._kept_effects.draw(frame, self._draw_blasts_and_particles)
        self._kept_looks.draw(frame, partial(self.looks.draw, view))
        if layers.options.damage_numbers:
            draw = partial(self.numbers.draw, layers, under_warnings=bool(view.stage))
            self._kept_numbers.draw(frame, draw)

    def _draw_blasts_and_particles(self) -> None:
        layers = self._layers
        self._corpses.draw(layers.bodies)
        self._blasts.draw(layers)
        self._particles.draw(layers.air, layers.options.effect_opacity)

    def _number_hits(self, view: View) -> None:
        """In a crowd they wait for the turn in which numbers are drawn."""
        waiting = view.clock.tick % Turn.SCENERY.period != Turn.SCENERY.offset
        if waiting and is_crowded(view, self._layers.options.quick_crowds):
            return
        if hits := self._unnumbered_hits:
            self.numbers.add_hits(hits, MOST_IN_A_HORDE if view.stage else MOST_NUMBERS)
            hits.clear()

    def _on_cast(self, cast: ev.SkillCast) -> None:
        self.looks.on_cast(cast)
        if cast.spell.role == "tower" and cast.moment == "cast":
            if rest := show_tower_attack(self._layers, self._particles, cast):
                self._skill_effects.show(rest)
            return
        self._skill_effects.show(cast)
        if cast.spell.role == "ultimate" and cast.moment == "cast":
            self.screen_effects.shake(3)
        elif cast.spell.hostile and isinstance(cast.area, Circle):
            self.screen_effects.shake(min(2.5, cast.area.radius / 25))

    def _on_damage(self, hits: ev.MonstersDamaged) -> None:
        if self._layers.options.damage_numbers:
            self._unnumbered_hits.append(hits)
        if hits.source.role == "status":
            return
        if not self.looks.on_hits(hits):
            first = slice(2 if self._particles.crowded else SPARKS_PER_HIT)
            x, y = hits.x[first], hits.y[first] + CHEST_HEIGHT
            tint = solid(lighten(self._palette[DAMAGE_COLOURS[hits.source.type]]))
            self._particles.emit(
                self._builtin["star"], x, y, tint, 0.12, size=(1.4, 1.4), end_size=(0.5, 0.5)
            )
        if np.count_nonzero(hits.crit > hits.chaff):
            self.screen_effects.shake(0.9)
            if np.count_nonzero(hits.rank[hits.crit]):
                self.screen_effects.hit_stop()

    def _on_kills(self, kills: ev.MonstersKilled, view: View) -> None:
        sprites, first = self._monster_sprites, slice(DEATHS_PER_TICK)
        kind, x, y = kills.kind[first], kills.x[first], kills.y[first]
        body, _, silhouette, *_ = sprites.poses(kind, 0)
        height, facing = sprites.height[kind], np.where(x < view.position.x, -1, 1)
        middle = y + height * (0.5 - FEET_SHARE)
        if view.flares() and sprites.chaff[kills.kind].all():
            self.stage_effects.burn(silhouette, x, middle, facing)
            return
        # A horde dies by the dozen, and a white flash for each would be a sheet.
        thinned = bool(view.stage) and (self._corpses.count > FLASHING_CORPSES or len(x) > 12)
        flashes = self._layers.options.flashes and not thinned
        passes = [(body, 0.6), (silhouette, 1.0)] if flashes else [(body, 0.6)]
        boss = kills.rank[first] >= BOSS
        life, easing = np.where(boss, BOSS_DEATH_SECONDS, 0.26), EASE_IN if boss.any() else LINEAR
        falling = play_falls(self._corpses, sprites, kind, x, middle, facing)
        for texture_id, fade in passes:
            opacity = np.where(falling, 0, 1 if fade < 1 else 0.7)
            self._corpses.emit(
                texture_id, x, middle, solid(WHITE, opacity), life, fade=fade,
                travel=(facing * 4, -height * 0.42), easing=easing,
                size=(facing, 1), end_size=(facing * 1.5, 0.15),
            )  # fmt: skip
        if not is_crowded(view, self._layers.options.quick_crowds):
            self._spray_specks(kind, x, middle, 1 if thinned else 5 if len(x) < 8 else 2)
        for row in kills.rank.nonzero()[0].tolist():
            self._on_notable_kill(kills.x[row], kills.y[row], boss=kills.rank[row] >= BOSS)

    def _spray_specks(self, kind: Ints, x: Floats, y: Floats, each: int) -> None:
        tint = solid(self._monster_sprites.colour.take(kind.repeat(each), axis=1))
        x, y = x.repeat(each), y.repeat(each)
        self._particles.spray(self._builtin["pixel"], x, y, tint, len(x), 17, 0.5, size=3, hop=10)

    def _on_notable_kill(self, x: float, y: float, boss: bool) -> None:
        """The extra effects for the death of an elite, a rare or a boss."""
        palette = self._palette
        self.screen_effects.hit_stop()
        self.screen_effects.shake(6 if boss else 2.5)
        self._blasts.add(
            Circle(x, y + CHEST_HEIGHT, 56 if boss else 24), AreaStyle.BURST, palette.night
        )
        self._hero_effects.celebrate(x, y, palette.elite, 150 if boss else 44)
        if boss:
            self.screen_effects.flash(palette.cream, 0.7)
            offsets = self._particles.rng.uniform(-34, 34, (12, 2)).tolist()
            for index, (dx, dy) in enumerate(offsets):
                area, delay = Circle(x + dx, y + dy + 15, 24), BOSS_DEATH_SECONDS * index / 14
                self._blasts.add(area, AreaStyle.BURST, palette.fire, delay=delay)

    def _on_boss_phase(self, view: View, arrives: bool) -> None:
        self.screen_effects.shake(5)
        if arrives:
            self.screen_effects.darken()
            self.screen_effects.flash(self._palette.night, 0.8, edges_only=True)
        for entity, _ in view.bosses():
            if (row := view.monsters.live_row(entity)) is not None:
                area = Circle(min(320, view.monsters.x[row]), view.monsters.y[row], 170)
                if arrives and view.stage:
                    self.stage_effects.announce_boss(area.x, area.y)
                for delay in (0, 0.25, 0.5):
                    self._blasts.add(
                        area, AreaStyle.RING, self._palette.night, seconds=0.8, delay=delay
                    )

    def _emit_spawn_dust(self, x: np.ndarray, y: np.ndarray, colour: FloatRgb) -> None:
        puff, tint = self._builtin["puff"], solid(colour, 0.7)
        self._particles.emit(
            puff, x, y + 2, tint, 0.35, travel=(0, 9), size=(2.4, 2), end_size=(1, 1), fade=1
        )
