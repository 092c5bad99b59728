"""Draws the heroes' summons. Their sprites face right, but a charmed monster's left."""

from math import sin

from components.areas import Circle
from components.ecs.table import Floats
from components.skills import Minion
from data.content import Content
from data.schema.creatures import MonsterDef
from game.ui.field.entities.ally_animator import AllyAnimator
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import solid
from game.ui.field.graphics.layers import FEET_SHARE, FLYING_DEPTH, RenderLayers


def draw_summons(
    content: Content,
    layers: RenderLayers,
    animator: AllyAnimator,
    frame: FrameContext,
    places: Floats,
) -> None:
    """`places` are the x and y of every ally."""
    allies = frame.view.allies
    for entity, minion in frame.view.minions():
        blinks = 0 < minion.until - frame.tick < 60 and frame.tick // 5 % 2
        if (row := allies.live_row(entity)) is not None and not blinks:
            with layers.following(row):
                kind = content.monster[minion.monster]
                _draw_summon(layers, animator, frame, minion, kind, row, places[:, row].tolist())
    for seen, pose in animator.fallen_summons(frame):
        layers.bodies.add(pose.body, seen.x, seen.y, scale_x=seen.facing, depth=-seen.y)


def _draw_summon(
    layers: RenderLayers,
    animator: AllyAnimator,
    frame: FrameContext,
    minion: Minion,
    kind: MonsterDef,
    row: int,
    place: list[float],
) -> None:
    allies, gold, (x, ground) = frame.view.allies, layers.palette.gold, place
    entity, animation = allies.entity.item(row), layers.atlas.animation(kind.sprite)
    pose = animator.summon(frame, entity, minion, kind.sprite)
    feet = ground - animation.height * FEET_SHARE
    y, depth = feet + animation.height / 2 + 9 * kind.flies, FLYING_DEPTH - feet
    facing = -1 if allies.vx[row] < -5 else 1
    if not kind.speed and (monsters := frame.view.monsters).count:
        # A turret never walks, so it turns to the nearest monster.
        nearest = ((monsters.x - x) ** 2 + (monsters.y - ground) ** 2).argmin()
        facing = -1 if monsters.x[nearest] < x else 1
    if minion.charmed:
        facing = -facing
        top = y + animation.height / 2 + 5 + sin(frame.now * 5 + entity)
        layers.air.add(layers.builtin["heart"], x, top, solid(layers.palette.elite))
    if seen := animator.summons.get(entity):
        seen.x, seen.y, seen.facing = x, y, facing
    ring = Circle(x, feet + 2, animation.width / 2 + 1)
    layers.floor.add(ring, AreaStyle.HALO, gold, 0, 0.5, squash=0.45)
    layers.bodies.add(pose.outline, x, y, solid(gold, 0.6), facing, depth=depth)
    layers.bodies.add(pose.body, x, y, scale_x=facing, depth=depth)
    if (fraction := allies.health[row] / allies.max_health[row]) < 0.7:
        layers.bar(x, feet - 4, 12, fraction, layers.palette.healing)
