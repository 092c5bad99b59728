"""Draws a scene's props, with the flames and embers of those that give light."""

from collections.abc import Callable
from functools import partial
from math import lcm

import numpy as np

from components.ecs.table import Floats, Mask
from data.schema.presentation.scene import SceneDef
from game.ui.field.graphics.colours import additive, blend, solid
from game.ui.field.graphics.layers import RenderLayers

FRAMES_PER_SECOND = 6

TintAt = Callable[[Floats, Floats], Floats]
"""Gives the light at some points, as rows of red, green and blue."""
LitAt = Callable[[Floats, Floats], Mask]


class PropRenderer:
    def __init__(
        self, scene: SceneDef, layers: RenderLayers, tint_at: TintAt, depth: float = 0
    ) -> None:
        """`depth` is added to that of every prop."""
        self._layers, self._depth = layers, depth
        self._animations = [layers.atlas.animation(prop.sprite) for prop in scene.props]
        self._shines = np.array([prop.shines for prop in scene.props], bool)
        self._frame_count = lcm(*(len(animation.poses) for animation in self._animations))
        props, flames = [], []
        for prop, animation in zip(scene.props, self._animations, strict=True):
            bottom = prop.y + prop.lift
            props.append((prop.x, prop.y, bottom + animation.height / 2, animation.width))
            if prop.light:
                top = bottom + animation.height * 0.6
                flames.append((prop.x, top, prop.light, *layers.palette[prop.colour]))
        self._props = np.array(props).reshape(-1, 4).T
        """Rows of x, the y of the base, the y of the middle, and width."""
        self._flames = np.array(flames).reshape(-1, 6).T
        """Rows of x, y, the light's radius, red, green and blue."""
        self._embers = self._flames.repeat((self._flames[2] // 12).astype(int), axis=1)
        self._ember_seeds = np.random.default_rng(3).random((3, self._embers.shape[1]))
        self._places = np.hstack([part[:2] for part in (self._props, self._flames, self._embers)])
        light = tint_at(self._props[0], self._props[1])
        self._tints = blend(light * 2 - 1, [[1.15], [0.86], [0.62]], 0.6)

    def draw(self, now: float, lit_at: LitAt, dimming: float = 1) -> None:
        """Props that are not lit are cold, multiplied by `dimming`, and have no flame."""
        frame = int(now * FRAMES_PER_SECOND) % self._frame_count
        lit, props, flames = lit_at(*self._places), self._props.shape[1], self._flames.shape[1]
        draw = partial(self._draw_bodies, frame, lit[:props], dimming)
        self._layers.reuse((self, frame, lit[:props].tobytes(), dimming), draw)
        if np.count_nonzero(burning := lit[props : props + flames]):
            self._draw_flames(now, self._flames[:, burning])
            self._draw_embers(now, lit[props + flames :])

    def _draw_bodies(self, frame: int, lit: Mask, dimming: float) -> None:
        layers, (x, y, middle, width) = self._layers, self._props
        poses = [animation.pose(frame) for animation in self._animations]
        bodies, emissive = np.array([(one.body, one.emissive) for one in poses]).reshape(-1, 2).T
        layers.shadow(x, y + 1, np.minimum(width, 20))
        tints = np.where(lit, self._tints, np.array(layers.palette["3"])[:, None] * dimming)
        layers.bodies.add(bodies, x, middle, solid(tints), depth=self._depth - y)
        layers.bodies.add(emissive, x, middle, scale_x=lit | self._shines, depth=self._depth - y)

    def _draw_flames(self, now: float, flames: Floats) -> None:
        (x, y, radius), colour = flames[:3], flames[3:]
        scale = (12 + radius * 0.17) / 48
        tint = additive(colour, 0.5 + 0.07 * np.sin(now * 9 + y) + 0.05 * np.sin(now * 14.1 + x))
        self._layers.air.add(self._layers.builtin["glow"], x, y, tint, scale, scale)

    def _draw_embers(self, now: float, lit: Mask) -> None:
        (x, y, radius), colour = self._embers[:3], self._embers[3:]
        phase, across, up = self._ember_seeds
        age = (now * (0.12 + 9 / radius) * (0.7 + up * 0.6) + phase) % 1
        x = x + age * radius * (across * 0.6 - 0.15) + np.sin(age * 9 + phase * 40) * 3
        y = y + age * (22 + radius * (up - 0.5) * 0.5)
        tint = additive(colour + 0.2, (1 - age) * (0.8 + 0.2 * np.sin(now * 12 + up * 50)))
        self._layers.air.add(self._layers.builtin["pixel"], x, y, tint, lit)
