"""The hero and their summons, whose sprites all face right."""

from math import cos, sin, tau

from components.areas import Circle
from components.units import ticks
from data.content import Content
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import WHITE, additive, solid
from game.ui.field.graphics.layers import FEET_SHARE, FLYING_DEPTH, RenderLayers

SWING_TICKS, HURT_TICKS = 7, 6


class AllyRenderer:
    def __init__(self, content: Content, easel: RenderLayers) -> None:
        self._content, self._easel = content, easel

    def draw(self, moment: FrameContext) -> tuple[float, float]:
        """Gives where the hero is drawn."""
        xs, ys = (column.tolist() for column in moment.places(moment.view.allies))
        self._summons(moment, xs, ys)
        self._hero(moment, xs[0], ys[0])
        return xs[0], ys[0]

    def _hero(self, moment: FrameContext, x: float, y: float) -> None:
        view, easel, inks, tick = moment.view, self._easel, self._easel.inks, moment.tick
        hero, front = view.hero, easel.front
        figure = easel.stamps.hero(hero.id)
        feet = y - figure.height * FEET_SHARE
        middle = feet + figure.height / 2
        if view.health.current <= 0:
            front.add(figure.pose(0).body, x, feet + 6, solid(inks.steel), angle=90)
            return
        easel.shadow(x, feet + 1, 16)
        # In a crush, a pool of shade sets them apart from the crowd.
        shade = solid(inks.dark, min(1, hero.nearby / 20))
        easel.air.add(easel.mark["glow"], x, middle, shade, 0.85, 0.85, depth=9)
        easel.warnings.add(Circle(x, feet + 2, 13), AreaStyle.HALO, inks.gold, 0, squash=0.5)
        easel.bar(x, feet - 7, 20, view.health.share, inks.red)

        facing = hero_facing(moment)
        pose = figure.pose(0 if view.sheet.stunned else tick / (7 if hero.moving else 24))
        swung = max((slot.cast_at for slot in view.skills.slots), default=0)
        x += facing * 2 * (0 < swung > tick - SWING_TICKS)
        middle += hero.moving and tick // 7 % 2 == 0
        safe = hero.hit_immune_until > tick
        front.add(pose.rim, x, middle, solid(inks.gold if safe else inks.cream), facing, depth=1)
        front.add(pose.body, x, middle, wide=facing, depth=1)
        if 0 < hero.hurt_at > tick - HURT_TICKS:
            front.add(pose.blank, x, middle, solid(WHITE, 0.7), facing, depth=1)
        elif safe:
            shine = additive(WHITE, 0.22 + 0.15 * sin(moment.now * 14))
            front.add(pose.blank, x, middle, shine, facing, depth=1)
        for key in view.effects.active:
            if colour := getattr(self._content.entry(key), "colour", None):
                easel.glow(easel.bodies, x, middle, 24, inks[colour], 0.35)
        self._guards(moment, x, middle)

    def _guards(self, moment: FrameContext, x: float, y: float) -> None:
        hero, easel, inks, now = moment.view.hero, self._easel, self._easel.inks, moment.now
        lasting = hero.hit_immune_until > moment.tick + ticks(0.7)
        if lasting or hero.shield >= 1:
            film = solid(inks.gold if lasting else inks.shield, 0.65 + 0.15 * sin(now * 4))
            easel.front.add(easel.mark["bubble"], x, y, film, 1.23, 1.23, depth=2)
        for index in range(hero.blocks):
            turn = now * 2.2 + index * tau / hero.blocks
            at = x + cos(turn) * 16, y - 3 + sin(turn) * 7
            easel.front.add(easel.mark["guard"], *at, solid(inks.gold), depth=2 * (sin(turn) < 0))
        if moment.view.sheet.stunned:
            for index in range(3):
                turn = now * 7 + index * tau / 3
                at = x + cos(turn) * 8, y + 14 + sin(turn) * 3
                easel.front.add(easel.mark["star"], *at, solid(inks.gold), depth=2)

    def _summons(self, moment: FrameContext, xs: list[float], ys: list[float]) -> None:
        allies, easel = moment.view.allies, self._easel
        for entity, minion in moment.view.minions():
            row, kind = allies.live_row(entity), self._content.monster[minion.monster]
            if row is None or (0 < minion.until - moment.tick < 60 and moment.tick // 5 % 2):
                continue
            figure = easel.stamps.figure(kind.sprite)
            pose = figure.pose(moment.tick / 10 + entity)
            x, feet = xs[row], ys[row] - figure.height * FEET_SHARE
            y, depth = feet + figure.height / 2 + 9 * kind.flies, FLYING_DEPTH - feet
            facing = -1 if allies.vx[row] < -5 else 1
            if not kind.speed and (monsters := moment.view.monsters).count:
                # A turret never walks, so it turns to the nearest monster.
                nearest = ((monsters.x - x) ** 2 + (monsters.y - ys[row]) ** 2).argmin()
                facing = -1 if monsters.x[nearest] < x else 1
            ring = Circle(x, feet + 2, figure.width / 2 + 1)
            easel.floor.add(ring, AreaStyle.HALO, easel.inks.gold, 0, 0.5, squash=0.45)
            easel.bodies.add(pose.rim, x, y, solid(easel.inks.gold, 0.6), facing, depth=depth)
            easel.bodies.add(pose.body, x, y, wide=facing, depth=depth)
            if (share := allies.health[row] / allies.max_health[row]) < 0.7:
                easel.bar(x, feet - 4, 12, share, easel.inks.healing)


def hero_facing(moment: FrameContext) -> int:
    """The hero looks where they dash, or else at what they fight."""
    view = moment.view
    row = view.monsters.live_row(view.hero.target)
    if row is None or view.hero.dash_until > moment.tick:
        return -1 if view.hero.facing_x < 0 else 1
    return -1 if view.monsters.x[row] < view.position.x - 2 else 1
