"""Draws beacons: unlit, kindling, burning or guttering."""

from math import sin

from components.areas import Circle
from data.schema.stage import StageDef
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import solid
from game.ui.field.graphics.layers import ABOVE_THE_CROWD, FEET_SHARE, RenderLayers
from game.ui.field.stage.lantern import draw_flame
from game.ui.field.stage.lighting import StageLight, gutter


def draw_beacons(
    layers: RenderLayers, frame: FrameContext, stage: StageDef, light: StageLight
) -> None:
    palette, look, now = layers.palette, stage.look, frame.now
    for beacon in frame.view.beacons():
        animation = layers.atlas.animation(look.lit_beacon if beacon.flame else look.beacon)
        x, feet = beacon.x, beacon.y - animation.height * FEET_SHARE
        y, pose = feet + animation.height / 2, animation.pose(now * 8)
        reach = Circle(x, beacon.y, stage.beacons.reach)
        shade = 1 if beacon.flame else 0.9 - 0.5 * light.blackout
        layers.shadow(x, feet + 1, animation.width)
        layers.bodies.add(pose.body, x, y, (shade, shade, shade, 1), depth=ABOVE_THE_CROWD - feet)
        bowl = y + 1
        if beacon.flame:
            height = (8 + 20 * beacon.flame) * gutter(beacon.flame, now + x)
            draw_flame(layers, x, bowl, height, beacon.flame * 0.7, now + x)
            if beacon.flame < 1:
                layers.bar(x, feet - 4, 18, beacon.flame, palette.fire)
        elif light.strength and not light.dawn:
            hint = solid(palette.fire, 0.4 + 0.2 * sin(now * 2.5))
            layers.bodies.add(pose.outline, x, y, hint, depth=ABOVE_THE_CROWD - feet)
            layers.floor.add(reach, AreaStyle.AIM, palette.fire, 0, 0.6)
            if beacon.kindling:
                layers.blasts.add(reach, AreaStyle.DIAL, palette.gold, beacon.kindling)
                draw_flame(layers, x, bowl, 4 + 8 * beacon.kindling, 0, now)
