"""Draws a stage's lantern: its oil, its flame, its flares and the monsters that drink."""

from math import sin, tau

import numpy as np

from components.areas import Circle, Line
from components.stage import DRINKS, Light
from components.units import HALF_DEPTH
from data import sprite_clips
from data.schema.presentation.scene import Prop
from data.schema.stage import StageDef
from game.ui.art import Art
from game.ui.field.entities.monsters import OUTLINE, MonsterPlacements
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import FloatRgb, additive, blend, solid
from game.ui.field.graphics.layers import ABOVE_THE_CROWD, FEET_SHARE, RenderLayers
from game.ui.field.stage.lighting import StageLight, flare_x, gutter
from systems.stage import light_shape

MOST_DRINKERS_MARKED, DROPS = 12, 7
CARRIED_HEIGHT, LIFT_SECONDS, LIMIT_SHOWN_WITHIN = 20, 0.15, 170
_MOTES = np.random.default_rng(5).random((3, 70))


def draw_flame(
    layers: RenderLayers, x: float, y: float, height: float, heat: float, now: float
) -> None:
    """A flame that stands on this point. It is white at a `heat` of 1, and a dull orange at 0."""
    radius = 2.5 + height * 0.2
    area, colour = Circle(x, y + height / 2 - 1, radius), layers.palette.fire
    layers.blasts.add(
        area, AreaStyle.FLAME, colour, now % 1000, 1, heat, squash=height / 2 / radius
    )
    layers.glow(layers.air, x, y + height * 0.3, 10 + height * 1.3, colour, 0.25 + 0.25 * heat)


class LanternRenderer:
    def __init__(self, art: Art, layers: RenderLayers, stage: StageDef, prop: Prop) -> None:
        self._layers, self._rules = layers, stage.light
        sprite = stage.look.lantern or prop.sprite
        self._animation = animation = layers.atlas.animation(sprite)
        self.x, self.y = prop.x, prop.y + prop.lift + animation.height / 2
        """The middle of its sprite."""
        self._depth = ABOVE_THE_CROWD
        self._raised, self._now = 0.0, 0.0
        definition, palette = art.sprite(sprite), art.content.palette
        glowing = sprite_clips.glowing(
            definition, palette, sprite_clips.pixels(definition, palette)
        )[0]
        rows, columns = glowing.nonzero() if glowing.any() else np.ones_like(glowing).nonzero()
        height, width = glowing.shape
        self._tank_x = (columns.min() + columns.max() + 1 - width) / 2
        self._tank_top = height / 2 - rows.min()
        self._tank_width, self._tank_height = int(np.ptp(columns)) + 1, int(np.ptp(rows)) + 1

    def draw(self, now: float, oil: float, light: StageLight, drunk_from: bool = False) -> None:
        layers, palette = self._layers, self._layers.palette
        if self._rules.circle:
            self._move(now, light.lantern)
        pose, shade = self._animation.pose(now * 6), 1 - 0.55 * light.blackout
        layers.bodies.add(pose.body, self.x, self.y, (shade, shade, shade, 1), depth=self._depth)
        self._draw_oil(oil, palette.cream if oil >= self._rules.full else palette.steel)
        top = self.y + self._animation.height / 2 - 2
        if oil:
            level = min(light.strength, 0.15) if drunk_from else light.strength
            height = (9 + 27 * light.strength + 8 * (light.strength == 1)) * gutter(level, now)
            draw_flame(layers, self.x, top, height, light.strength**2, now)
            self._draw_embers(now, top + height / 2, light)
            if not light.dawn:
                self._draw_edge_motes(now, light)
        else:
            age = (now * 0.35 + np.arange(6) / 6) % 1
            x, smoke = (
                self.x + np.sin(age * 7 + now) * age * 6,
                solid(palette["3"], 0.6 * (1 - age)),
            )
            layers.air.add(layers.builtin["puff"], x, top + age * 36, smoke, 0.4 + age, 0.4 + age)

    def draw_flares(self, frame: FrameContext) -> None:
        layers = self._layers
        for flare in frame.view.flares():
            at = flare_x(frame, self._rules, flare.start)
            wave = (
                Circle(*flare.centre, at + 20)
                if flare.centre
                else Line(at - 150, 0, 170, 1, 0, 380)
            )
            opacity = 1 if layers.options.flashes else 0.35
            layers.blasts.add(wave, AreaStyle.FLARE, layers.palette.gold, frame.now % 1000, opacity)

    def draw_drinkers(self, frame: FrameContext, placements: MonsterPlacements) -> None:
        """Marks those that go for the oil, and draws it streaming to those that have reached it."""
        layers, monsters, rules = self._layers, frame.view.monsters, self._rules
        rows = frame.view.column(DRINKS).nonzero()[0]
        rows = rows[monsters.x[rows].argsort()[:MOST_DRINKERS_MARKED]]
        if not len(rows):
            return
        x, y, oil = placements.x[rows], placements.y[rows], layers.palette.fire
        outline, facing = placements.poses[OUTLINE, rows], placements.facing[rows]
        top = y + placements.height[rows] / 2 + 6 + sin(frame.now * 6)
        with layers.following(rows):
            layers.bodies.add(outline, x, y, solid(oil), facing, depth=placements.depth[rows])
            layers.air.add(layers.builtin["drop"], x, top, solid(oil))
        if (light := frame.view.light) and light.drinkers and light.oil:
            reach = Circle(light.x, light.y, rules.pour_radius)
            near = reach.covers(monsters.x[rows], monsters.y[rows], monsters.size[rows])
            x, y = x[near].repeat(DROPS), y[near].repeat(DROPS)
            age = (frame.now * 1.3 + np.arange(len(x)) * (1 / DROPS + 0.01)) % 1
            x, y = blend(self.x, x, age**0.6), blend(self.y, y, age**1.6)
            layers.air.add(layers.builtin["glow"], x, y, additive(oil, 0.5), 0.14, 0.14)
            layers.air.add(layers.builtin["pixel"], x, y, solid(layers.palette.gold), 2, 3)

    def _move(self, now: float, light: Light) -> None:
        """It stands on the ground, or is held high behind its carrier. While it is, a dashed
        line shows how far it can go."""
        layers, step = self._layers, abs(now - self._now) / LIFT_SECONDS
        self._raised = min(1, max(0, self._raised + (step if light.carrier else -step)))
        self._now, height = now, self._animation.height
        lift = self._raised * (CARRIED_HEIGHT + sin(now * 5)) - height * FEET_SHARE
        self.x, self.y = light.x, light.y + height / 2 + lift
        layers.shadow(light.x, light.y - height * FEET_SHARE + 1, self._animation.width)
        if self._raised and self._rules.circle:
            y = np.arange(-HALF_DEPTH, HALF_DEPTH, 8.0) + now * 8 % 8
            x = np.full(len(y), self._rules.circle.right)
            near = (1.4 - 1.4 * np.hypot(x - light.x, y - light.y) / LIMIT_SHOWN_WITHIN).clip(0, 1)
            for colour, size in ((layers.palette.dark, 2), (layers.palette.cream, 0)):
                tint = solid(colour, near * self._raised)
                layers.air.add(layers.builtin["pixel"], x, y, tint, 2 + size, 4 + size)

    def _draw_oil(self, oil: float, mark: FloatRgb) -> None:
        """The sprite's glowing pixels are its oil, so the empty part is painted over. Two notches
        show the level from which a flask would flare."""
        layers, pixel, depth = self._layers, self._layers.builtin["pixel"], self._depth
        x, top = self.x + self._tank_x, self.y + self._tank_top
        width, height = self._tank_width, self._tank_height
        empty = height - max(round(oil * height), oil > 0)
        glass = solid(layers.palette["1"])
        layers.bodies.add(pixel, x, top - empty / 2, glass, width, empty, depth=depth)
        if oil:
            surface = solid(layers.palette.cream)
            layers.bodies.add(pixel, x, top - empty - 0.5, surface, width, 1, depth=depth)
            layers.glow(layers.air, x, top - height * 0.7, 26, layers.palette.fire, 0.1 + 0.2 * oil)
        notch = top - height + round(self._rules.full * height) - 0.5
        for side in (-1, 1):
            layers.bodies.add(pixel, x + side * width / 2, notch, solid(mark), 4, 1, depth=depth)

    def _draw_embers(self, now: float, y: float, light: StageLight) -> None:
        phase, across, up = _MOTES[:, : round(4 + 26 * light.strength)]
        age = (now * 0.16 * (0.7 + up * 0.6) + phase) % 1
        x = self.x + age * (across * 190 - 30) * light.strength + np.sin(age * 9 + phase * 40) * 3
        tint = additive(self._layers.palette.gold, 1 - age)
        self._layers.air.add(self._layers.builtin["pixel"], x, y + age * (up * 130 - 40), tint)

    def _draw_edge_motes(self, now: float, light: StageLight) -> None:
        """Sparks that leave the light's edge and die in the dark."""
        phase, along, pace = _MOTES
        cycle, age = np.divmod(now * (0.25 + pace * 0.3) + phase, 1)
        out, along = age * (16 + pace * 26) - 10, (along + cycle * 0.618) % 1
        lantern = light.lantern
        if lantern.radius is None:
            x, y = np.full(len(out), light.front, float), along * 320 - 165
            x += light_shape.depth(lantern, x, y) + out
        else:
            x = lantern.x + np.cos(along * tau) * (lantern.radius + out)
            y = lantern.y + np.sin(along * tau) * (lantern.radius + out)
        y += age * 12 + np.sin(age * 6 + phase * 30) * 2
        tint = additive(self._layers.palette.gold, np.sin(age * np.pi) * (0.5 + 0.5 * pace))
        self._layers.air.add(self._layers.builtin["pixel"], x, y, tint, 1 + (pace > 0.8))
