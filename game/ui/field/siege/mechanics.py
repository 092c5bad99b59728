"""Draws a map's gates and watchfires, and marks the towers that it has stopped."""

from math import sin

from components.areas import Circle
from data.schema.siege.maps import MapDef, WatchfiresDef
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import WHITE, solid
from game.ui.field.graphics.layers import RenderLayers
from game.ui.kit import icons
from game.view import View

MOST_FIRES = 8
"""ground.frag has it too."""
LOW_FLAME = 0.3
GATE_OFFSET = 5, 4
"""From a gate's place to the middle of its sprite, whose doors open to the right."""


def draw_mechanics(layers: RenderLayers, frame: FrameContext, siege_map: MapDef) -> None:
    view = frame.view
    for index, gate in siege_map.standing_gates:
        shut = view.gates and index in view.gates.shut
        pose = layers.atlas.animation(gate.shut_sprite if shut else gate.sprite).pose(0)
        x, y = gate.place.x + GATE_OFFSET[0], gate.place.y + GATE_OFFSET[1]
        layers.bodies.add(pose.body, x, y, depth=-gate.place.y)
    if siege_map.watchfires:
        _draw_watchfires(layers, frame, siege_map.watchfires)
    if view.waves.wave and (siege_map.watchfires or siege_map.hazards):
        _mark_stopped_towers(layers, frame)


def fire_lights(view: View) -> list[float]:
    """The x, y, radius and brightness of each watchfire's light, padded to `MOST_FIRES`."""
    rules = view.siege.map.watchfires if view.siege else None
    numbers = [
        number
        for fire in view.watchfires()
        if rules and fire.flame
        for number in (fire.x, fire.y, rules.radius * (1.3 + 0.6 * fire.flame), 0.5 + fire.flame)
    ]
    return numbers + [0.0, 0.0, 1.0, 0.0] * (MOST_FIRES - len(numbers) // 4)


def _draw_watchfires(layers: RenderLayers, frame: FrameContext, rules: WatchfiresDef) -> None:
    palette = layers.palette
    for fire in frame.view.watchfires():
        animation = layers.atlas.animation(rules.lit_sprite if fire.flame else rules.sprite)
        feet, pose = fire.y - 5, animation.pose(frame.now * 7 + fire.x)
        layers.bodies.add(pose.body, fire.x, feet + animation.height / 2, depth=-feet)
        if fire.flame:
            flicker = 0.45 + 0.08 * sin(frame.now * 11 + fire.x)
            layers.glow(layers.air, fire.x, fire.y + 6, 16 + 26 * fire.flame, palette.fire, flicker)
        if not frame.view.waves.wave:
            layers.floor.add(Circle(fire.x, fire.y, rules.radius), AreaStyle.AIM, palette.fire, 0)
            continue
        low = fire.flame < LOW_FLAME
        layers.bar(fire.x, feet - 4, 22, fire.flame, layers.danger if low else palette.fire)
        if low:
            reach = Circle(fire.x, fire.y, rules.reach + sin(frame.now * 6))
            layers.floor.add(reach, AreaStyle.HALO, palette.gold, 0)


def _mark_stopped_towers(layers: RenderLayers, frame: FrameContext) -> None:
    view, mark = frame.view, layers.atlas.animation(icons.STOPPED).pose(0).body
    for entity, tower in view.towers():
        row = view.allies.row(entity)
        x, y = view.allies.x.item(row), view.allies.y.item(row)
        shoots = not view.bestiary.content.tower[tower.id].soldiers
        if shoots and not view.tower_pace(x, y):
            veil = solid(layers.palette.dark, 0.75)
            layers.air.add(layers.builtin["glow"], x, y + 10, veil, 1.0, 1.2)
            layers.front.add(mark, x + 10, y + 26 + sin(frame.now * 3 + x) * 1.5, solid(WHITE))
