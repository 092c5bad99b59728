"""Draws the soldiers of towers."""

from math import hypot

from data.content import Content
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.layers import FEET_SHARE, RenderLayers

STRIKE_TICKS, STEP_TICKS, STILL_SPEED = 14, 8, 5


def draw_soldiers(layers: RenderLayers, content: Content, frame: FrameContext) -> None:
    view = frame.view
    if not (soldiers := view.soldiers()):
        return
    allies, monsters, towers = view.allies, view.monsters, dict(view.towers())
    xs, ys = frame.positions(allies)
    for entity, soldier in soldiers:
        row, tower = allies.row(entity), towers[soldier.tower]
        squad = (content.branch[tower.branch] if tower.branch else content.tower[tower.id]).soldiers
        if not squad or (share := allies.health[row] / allies.max_health[row]) <= 0:
            continue
        x, y, animation = xs[row], ys[row], layers.atlas.animation(squad.sprite)
        walking, ahead = hypot(allies.vx[row], allies.vy[row]) > STILL_SPEED, allies.vx[row]
        pose = animation.pose(frame.tick / STEP_TICKS + entity if walking else 0)
        if monsters.count and not walking:
            ahead = monsters.x[((monsters.x - x) ** 2 + (monsters.y - y) ** 2).argmin()] - x
        striking = soldier.struck_at and frame.tick - soldier.struck_at < STRIKE_TICKS
        if striking and "attack" in layers.atlas.timelines(squad.sprite):
            pose = layers.atlas.animation(squad.sprite, clip="attack").pose(0)
        feet = y - animation.height * FEET_SHARE
        layers.shadow(x, feet + 1, 11)
        facing = -1 if ahead < 0 else 1
        layers.bodies.add(pose.body, x, feet + animation.height / 2, scale_x=facing, depth=-feet)
        if share < 1:
            layers.bar(x, feet - 3, 10, share, layers.palette.healing)
