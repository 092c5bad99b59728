"""Draws the heroes, whose sprites face right, and calls on what draws their summons."""

from functools import partial
from math import cos, sin, tau

from components.areas import Circle
from components.ecs.table import Floats
from components.units import ticks
from data.content import Content
from data.sprite_clips import WALK
from game.ui.field.entities.ally_animator import SUMMON_TICKS, WALK_TICKS, AllyAnimator
from game.ui.field.entities.counter_orbits import draw_counter_orbits
from game.ui.field.entities.magazine_pips import draw_magazine_pips, walked_weapon
from game.ui.field.entities.party_markers import draw_party_markers, seat_colour
from game.ui.field.entities.summons import draw_summons
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import WHITE, additive, solid
from game.ui.field.graphics.kept_drawing import KeptDrawing
from game.ui.field.graphics.layers import FEET_SHARE, RenderLayers
from game.ui.kit.redraw_timer import Turn

SWING_TICKS, HURT_TICKS = 7, 6


class AllyRenderer:
    def __init__(self, content: Content, layers: RenderLayers) -> None:
        self._content, self._layers = content, layers
        self._animator = AllyAnimator(layers.atlas)
        self._kept = KeptDrawing(layers, Turn.HEROES)

    def draw(self, frame: FrameContext) -> tuple[float, float]:
        """Returns the position at which the view's own hero was drawn."""
        places, seat = frame.positions(frame.view.allies), frame.view.hero.seat
        if ahead := frame.hero_place:
            places[:, ahead.seat] = ahead.x, ahead.y
        self._kept.draw(frame, partial(self._draw_all, frame, places), (frame.view.allies, places))
        return places.item(0, seat), places.item(1, seat)

    def _draw_all(self, frame: FrameContext, places: Floats) -> None:
        layers, (xs, ys) = self._layers, places.tolist()
        draw_summons(self._content, layers, self._animator, frame, places)
        for seat in reversed(range(len(frame.view.heroes))):
            with layers.following(seat):
                self._draw_hero(frame._replace(view=frame.view.for_seat(seat)), xs[seat], ys[seat])
        if len(frame.view.heroes) > 1:
            draw_party_markers(self._content, layers, frame, xs, ys)

    def _draw_hero(self, frame: FrameContext, x: float, y: float) -> None:
        view, layers, palette, tick = frame.view, self._layers, self._layers.palette, frame.tick
        hero, front = view.hero, layers.front
        sprite = layers.atlas.hero_sprite(view)
        animation = layers.atlas.animation(sprite)
        feet = y - animation.height * FEET_SHARE
        middle = feet + animation.height / 2
        if view.health.current <= 0:
            if fallen := self._animator.fallen_hero(frame, sprite):
                front.add(fallen.body, x, middle, scale_x=hero_facing(frame))
            else:
                front.add(animation.pose(0).body, x, feet + 6, solid(palette.steel), angle=90)
            return
        layers.shadow(x, feet + 1, 16)
        # A dark patch behind the hero keeps them visible in a crowd.
        shade = solid(palette.dark, min(1, hero.nearby / 20))
        layers.air.add(layers.builtin["glow"], x, middle, shade, 0.85, 0.85, depth=9)
        if view.stage:
            self._draw_horde_marks(frame, x, feet, animation.height)
        own = seat_colour(hero.seat) if len(view.heroes) > 1 else None
        ring = Circle(x, feet + 2, 13)
        layers.warnings.add(ring, AreaStyle.HALO, own or palette.gold, 0, squash=0.5)
        layers.bar(x, feet - 7, 20, view.health.share, palette.red)

        if weapon := walked_weapon(view):
            draw_magazine_pips(layers, frame, weapon, x, y)

        facing = hero_facing(frame)
        pose = self._animator.hero(frame, sprite)
        last_cast_at = max((slot.cast_at for slot in view.skills.slots), default=0)
        x += facing * 2 * (0 < last_cast_at > tick - SWING_TICKS)
        if WALK not in layers.atlas.timelines(sprite):
            middle += hero.moving and tick // WALK_TICKS % 2 == 0
        immune = hero.hit_immune_until > tick
        if view.stage:
            for dx, dy in ((-1, 0), (1, 0), (0, 1)):
                front.add(pose.outline, x + dx, middle + dy, solid(palette.dark), facing, depth=1)
        front.add(
            pose.outline,
            x,
            middle,
            solid(own or (palette.gold if immune else palette.cream)),
            facing,
            depth=1,
        )
        front.add(pose.body, x, middle, scale_x=facing, depth=1)
        if 0 < hero.hurt_at > tick - HURT_TICKS:
            front.add(pose.silhouette, x, middle, solid(WHITE, 0.7), facing, depth=1)
        elif immune:
            shine = additive(WHITE, 0.22 + 0.15 * sin(frame.now * 14))
            front.add(pose.silhouette, x, middle, shine, facing, depth=1)
        for key in view.effects.active:
            if colour := getattr(self._content.entry(key), "colour", None):
                layers.glow(layers.bodies, x, middle, 24, palette[colour], 0.35)
        self._draw_hero_status(frame, x, middle)
        self._draw_emblems(frame, x, middle)
        draw_counter_orbits(self._content, layers, frame, x, middle)

    def _draw_horde_marks(self, frame: FrameContext, x: float, feet: float, height: int) -> None:
        """A horde is as bright as the hero, so their ring gets a dark edge, and a pointer hangs
        over them while it presses close."""
        layers, hero, palette = self._layers, frame.view.hero, self._layers.palette
        layers.warnings.add(Circle(x, feet + 2, 15), AreaStyle.HALO, palette.dark, 0, squash=0.53)
        pressed = min(1, max(0, hero.nearby - 10) / 4)
        shade = solid(palette.dark, 0.35 * pressed)
        layers.air.add(layers.builtin["glow"], x, feet + height / 2, shade, 0.7, 0.7, depth=9)
        has_badge = len(frame.view.heroes) > 1
        if pressed and not has_badge and not any(f.carrier is hero for f in frame.view.flasks()):
            top, tint = feet + height + 9 + sin(frame.now * 6) * 1.5, solid(palette.gold, pressed)
            layers.front.add(layers.builtin["pointer"], x, top, tint, 2, 2, depth=1)

    def _draw_hero_status(self, frame: FrameContext, x: float, y: float) -> None:
        """The shield's bubble, an icon for each block, and stars while stunned."""
        hero, layers, palette, now = frame.view.hero, self._layers, self._layers.palette, frame.now
        long_immunity = hero.hit_immune_until > frame.tick + ticks(0.7)
        if long_immunity or hero.shield >= 1:
            bubble_tint = solid(
                palette.gold if long_immunity else palette.shield, 0.65 + 0.15 * sin(now * 4)
            )
            layers.front.add(layers.builtin["bubble"], x, y, bubble_tint, 1.23, 1.23, depth=2)
        for index in range(hero.blocks):
            bearing = now * 2.2 + index * tau / hero.blocks
            at = x + cos(bearing) * 16, y - 3 + sin(bearing) * 7
            layers.front.add(
                layers.builtin["guard"], *at, solid(palette.gold), depth=2 * (sin(bearing) < 0)
            )
        if frame.view.sheet.stunned:
            for index in range(3):
                bearing = now * 7 + index * tau / 3
                at = x + cos(bearing) * 8, y + 14 + sin(bearing) * 3
                layers.front.add(layers.builtin["star"], *at, solid(palette.gold), depth=2)

    def _draw_emblems(self, frame: FrameContext, x: float, y: float) -> None:
        """The emblems of the hero's statuses circle them, evenly spaced."""
        entries = map(self._content.entry, sorted(frame.view.effects.active))
        emblems = [emblem for entry in entries if (emblem := getattr(entry, "emblem", None))]
        for index, emblem in enumerate(emblems):
            bearing = index * tau / len(emblems) - frame.now * 2.6
            pose = self._layers.atlas.animation(emblem).pose(frame.tick / SUMMON_TICKS)
            at = x + cos(bearing) * 19, y + 3 + sin(bearing) * 9
            self._layers.front.add(pose.body, *at, depth=2 * (sin(bearing) < 0))


def hero_facing(frame: FrameContext) -> int:
    """1 for right or -1 for left: the way of a dash or a walked aim, or else to the target."""
    view = frame.view
    row = view.monsters.live_row(view.hero.target)
    if row is None or view.hero.dash_until > frame.tick or walked_weapon(view):
        return -1 if view.hero.facing_x < 0 else 1
    return -1 if view.monsters.x[row] < view.position.x - 2 else 1
