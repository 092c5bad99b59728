"""The living scene behind the fight: ground, light, props and embers."""

from functools import cache
from math import lcm, sin

import numpy as np
from PIL import Image

from components.ecs.table import Floats
from data.content import Content
from data.schema.siege.maps import MapDef
from game.ui.art import Art
from game.ui.field.graphics import canvas
from game.ui.field.graphics.colours import additive, blend, from_hex, solid
from game.ui.field.graphics.layers import RenderLayers
from game.ui.field.scenery.ground import LIGHT_CELL, bake_ground, bake_light

NO_HERO = (-9999.0, 0.0)


class BackdropRenderer:
    def __init__(
        self,
        art: Art,
        content: Content,
        easel: RenderLayers,
        surface: canvas.Canvas,
        siege: MapDef | None = None,
    ) -> None:
        self._easel, self._quad = easel, surface.quad
        scene = content.scene[siege.scene if siege else content.rules.scene]
        edge = (content.rules.siege if siege else content.rules.hero).right
        lighting = bake_light(art, scene, edge)
        self._tints = blend(lighting.clip(0, 1), 1, 0.55).reshape(-1, 3).T.astype("f", "C")
        halved = Image.fromarray((lighting * 127).clip(0, 255).astype(np.uint8))
        ctx = surface.ctx
        self._textures = [
            ctx.texture(
                picture.size,
                data=picture.convert("RGBA").transpose(Image.Transpose.FLIP_TOP_BOTTOM).tobytes(),
                wrap_x=ctx.CLAMP_TO_EDGE,
                wrap_y=ctx.CLAMP_TO_EDGE,
            )
            for picture in (bake_ground(art, scene, siege), halved)
        ]
        self._shader = canvas.load_program("whole", "ground")
        self._shader["lighting"], self._shader["noise"] = 1, canvas.NOISE_UNIT
        self._shader["edge"], self._shader["mist"] = edge, from_hex(scene.mist)
        self._shader["lantern"] = (siege.lantern.x, siege.lantern.y, 1) if siege else (0, 0, 0)

        self._figures = [easel.stamps.figure(prop.sprite) for prop in scene.props]
        self._props = (
            np.array(
                [
                    (prop.x, prop.y, prop.y + prop.lift + figure.height / 2, figure.width)
                    for prop, figure in zip(scene.props, self._figures, strict=True)
                ]
            )
            .reshape(-1, 4)
            .T
        )
        self._cycle = lcm(*(len(figure.poses) for figure in self._figures))
        self._poses = cache(self._posed)
        x, y = self._props[:2]
        self._prop_tints = solid(blend(self.tint_at(x, y) * 2 - 1, [[1.15], [0.86], [0.62]], 0.6))
        self._flames = (
            np.array(
                [
                    (
                        prop.x,
                        prop.y + prop.lift + figure.height * 0.6,
                        prop.light,
                        *easel.inks[prop.colour],
                    )
                    for prop, figure in zip(scene.props, self._figures, strict=True)
                    if prop.light
                ]
            )
            .reshape(-1, 6)
            .T
        )
        embers = self._flames.repeat((self._flames[2] // 12).astype(int), axis=1)
        self._embers = np.vstack((embers, np.random.default_rng(3).random((3, embers.shape[1]))))

    def tint_at(self, x: Floats, y: Floats) -> Floats:
        """The colour that the night gives a creature at each point, as three rows."""
        columns, rows = canvas.WIDTH // LIGHT_CELL, canvas.HEIGHT // LIGHT_CELL
        column = np.minimum(np.maximum(x * (1 / LIGHT_CELL) + columns / 2, 0), columns - 1)
        row = np.minimum(np.maximum(rows / 2 - y * (1 / LIGHT_CELL), 0), rows - 1)
        cells = row.astype(np.intp) * columns + column.astype(np.intp)
        tints: Floats = self._tints.take(cells, axis=1)
        return tints

    def prepare(
        self, now: float, hero: tuple[float, float] = NO_HERO, gloom: float = 0, lit: bool = True
    ) -> None:
        """With the lantern not `lit`, no flame burns."""
        shader, easel = self._shader, self._easel
        shader["time"], shader["hero"], shader["gloom"] = now % 1000, hero, gloom
        shader["flicker"] = 1 + 0.015 * sin(now * 7) + 0.012 * sin(now * 11.3)
        x, y, middle, width = self._props
        bodies, eyes = self._poses(int(now * 6) % self._cycle)
        easel.shadow(x, y + 1, np.minimum(width, 20))
        tints = self._prop_tints if lit else (*easel.inks["3"], 1)
        easel.bodies.add(bodies, x, middle, tints, depth=-y)
        if not lit:
            return
        easel.bodies.add(eyes, x, middle, depth=-y)

        x, y, reach = self._flames[:3]
        scale = (12 + reach * 0.17) / 48
        strength = 0.5 + 0.07 * np.sin(now * 9 + y) + 0.05 * np.sin(now * 14.1 + x)
        easel.air.add(easel.mark["glow"], x, y, additive(self._flames[3:], strength), scale, scale)

        x, y, reach = self._embers[:3]
        phase, across, up = self._embers[6:]
        age = (now * (0.12 + 9 / reach) * (0.7 + up * 0.6) + phase) % 1
        x = x + age * reach * (across * 0.6 - 0.15) + np.sin(age * 9 + phase * 40) * 3
        y = y + age * (22 + reach * (up - 0.5) * 0.5)
        tint = additive(
            self._embers[3:6] + 0.2, (1 - age) * (0.8 + 0.2 * np.sin(now * 12 + up * 50))
        )
        easel.air.add(easel.mark["pixel"], x, y, tint)

    def _posed(self, frame: int) -> Floats:
        return np.array([f.pose(frame)[:2] for f in self._figures], float).reshape(-1, 2).T

    def render(self) -> None:
        for unit, texture in enumerate(self._textures):
            texture.use(unit)
        self._quad.render(self._shader)
