"""Draws plots, towers, wrecks and the lantern's health."""

from math import sin

import numpy as np

from components.areas import Circle, Cone, Line
from components.events import Event, SkillCast, StructureDamaged, TowerChanged
from components.siege import Siege, Tower
from data.content import Content
from data.schema.points import Point
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.atlas import Animation
from game.ui.field.graphics.colours import WHITE, additive, solid
from game.ui.field.graphics.layers import GROUND_DEPTH, RenderLayers
from game.ui.kit import icons

BASE_OFFSET = 5
"""How far below its plot's middle a tower stands."""
RECOIL_TICKS, HIT_TICKS, ALARM_TICKS = 10, 6, 90
RISE_SECONDS = 0.35
_PUFFS = np.arange(5) / 5


class StructureRenderer:
    def __init__(self, content: Content, layers: RenderLayers) -> None:
        self._content, self._layers = content, layers
        self._facing: dict[int, int] = {}
        self._hit_at: dict[int, int] = {}
        self._built_at: dict[int, float] = {}

    def on_event(self, event: Event, tick: int, now: float) -> None:
        match event:
            case StructureDamaged():
                self._hit_at[event.entity] = tick
            case TowerChanged():
                self._built_at[event.plot] = now
            case SkillCast(area=Cone() | Line() as area) if event.spell.role == "tower":
                self._facing[event.caster] = -1 if area.dx < 0 else 1

    def draw(self, frame: FrameContext, siege: Siege) -> None:
        layers, allies = self._layers, frame.view.allies
        for shell in frame.telegraphs:
            if shell.cast.spell.role == "tower":
                self._facing[shell.cast.caster] = -1 if shell.cast.aim_x < shell.cast.x else 1
        standing = {tower.plot: (entity, tower) for entity, tower in frame.view.towers()}
        plot = layers.atlas.animation(icons.PLOT).pose(0).body
        tint = solid(WHITE, 1 if siege.phase == "plan" else 0.55)
        for index, place in enumerate(siege.map.plots):
            if index not in standing:
                layers.bodies.add(plot, place.x, place.y, tint, depth=GROUND_DEPTH - 2)
                continue
            entity, tower = standing[index]
            row = allies.row(entity)
            x, feet = allies.x.item(row), allies.y.item(row) - BASE_OFFSET
            fraction = allies.health.item(row) / allies.max_health.item(row)
            layers.shadow(x, feet + 1, 28)
            if fraction > 0:
                top = self._draw_tower(frame, entity, tower, x, feet)
            else:
                wreck = layers.atlas.animation(icons.WRECK)
                y, top = feet + wreck.height / 2, feet + wreck.height
                layers.bodies.add(wreck.pose(frame.now * 6).body, x, y, depth=-feet)
            if fraction < 0.35:
                self._draw_smoke(frame.now + index * 0.37, x, top - 6, 0.45 if fraction else 0.8)
            if 0 < fraction < 1:
                colour = layers.palette.healing if fraction > 0.5 else layers.palette.fire
                layers.bar(x, feet - 4, 20, fraction, colour)
        for entity, place in zip(siege.lanterns, siege.map.lanterns, strict=True):
            self._draw_lantern(frame, siege, entity, place)

    def _draw_tower(
        self, frame: FrameContext, entity: int, tower: Tower, x: float, feet: float
    ) -> float:
        """Returns the y of its top."""
        layers = self._layers
        animation = tower_animation(
            self._layers, self._content, tower.id, tower.level, tower.branch
        )
        just_built = max(0.0, 1 - (frame.now - self._built_at.get(tower.plot, -9)) / RISE_SECONDS)
        has_fired = tower.fired_at and frame.view.siege and frame.view.siege.phase == "fight"
        recoil = (
            1 - frame.progress(tower.fired_at, tower.fired_at + RECOIL_TICKS) if has_fired else 0
        )
        scale_y = 1 - 0.1 * recoil + 0.3 * just_built * sin(just_built * -8)
        scale_x = self._facing.get(entity, 1) * (1 + 0.08 * recoil)
        hit = frame.tick - self._hit_at.get(entity, -99) < HIT_TICKS
        x, y = x + hit * (frame.tick % 2 * 2 - 1), feet + animation.height * scale_y / 2
        pose, colour = animation.pose(frame.now * 4 + entity), layers.palette.for_spell(tower.spell)
        layers.glow(layers.bodies, x, feet + 4, 34, layers.palette.gold, 0.2)
        layers.bodies.add(pose.body, x, y, scale_x=scale_x, scale_y=scale_y, depth=-feet)
        if shine := max(just_built, 0.6 * hit) * layers.options.flashes:
            layers.bodies.add(
                pose.silhouette, x, y, solid(WHITE, shine), scale_x, scale_y, depth=-feet
            )
        if any(tower.boost):
            age = (frame.now * 0.7 + _PUFFS[::2] + entity * 0.3) % 1
            sparks = x + np.array([-13, 13, -11]), feet + 2 + age * 18
            layers.air.add(layers.builtin["glint"], *sparks, solid(layers.palette.gold, 1 - age))
        if recoil:
            flash = additive(colour, 0.7 * recoil * layers.options.effect_opacity)
            layers.air.add(
                layers.builtin["glow"], x, feet + animation.height * 0.75, flash, 0.3, 0.3
            )
        return feet + animation.height

    def _draw_smoke(self, now: float, x: float, y: float, density: float) -> None:
        layers, age = self._layers, (now * 0.45 + _PUFFS) % 1
        xs, size = x + age * 9 + np.sin(age * 7 + _PUFFS * 20) * 2.5, 0.7 + age * 1.2
        tint = solid(layers.palette["3"], density * (1 - age))
        layers.air.add(layers.builtin["puff"], xs, y + age * 28, tint, size, size)
        layers.glow(layers.bodies, x, y, 18, layers.palette.fire, 0.3 + 0.1 * sin(now * 11))

    def _draw_lantern(self, frame: FrameContext, siege: Siege, entity: int, place: Point) -> None:
        layers, lantern = self._layers, frame.view.lantern
        assert lantern
        if lantern.share < 1:
            layers.bar(place.x - 8, place.y - 16, 44, lantern.share, layers.palette.gold)
        since = frame.tick - self._hit_at.get(entity, -ALARM_TICKS)
        if since < ALARM_TICKS and siege.phase == "fight":
            beat = frame.now * 1.6 % 1
            ring = Circle(place.x, place.y, 22 + 44 * beat)
            layers.warnings.add(ring, AreaStyle.HALO, layers.danger, 0, 1 - beat, squash=0.7)
            y = place.y + 30 + 3 * sin(frame.now * 10)
            layers.front.add(layers.builtin["alert"], place.x + 22, y, solid(layers.danger), 2, 2)


def tower_animation(
    layers: RenderLayers, content: Content, tower: str, level: int, branch: str | None = None
) -> Animation:
    if branch:
        return layers.atlas.animation(icons.icon_of(content.branch[branch]))
    kind = content.tower[tower]
    sprites = kind.sprites or (kind.icon,)
    return layers.atlas.animation(sprites[min(level, len(sprites)) - 1])
