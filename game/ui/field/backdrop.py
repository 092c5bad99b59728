"""Draws the scene behind the fight: the baked ground, its lighting and its props."""

from math import sin

import numpy as np
from PIL import Image

from components.ecs.table import Floats
from data.content import Content
from data.schema.siege.maps import MapDef
from game.ui.art import Art
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics import canvas
from game.ui.field.graphics.colours import blend, from_hex
from game.ui.field.graphics.layers import RenderLayers
from game.ui.field.map_ground import MapGround
from game.ui.field.scenery.ground import LIGHT_CELL, bake_ground, bake_light
from game.ui.field.scenery.props import PropRenderer
from game.ui.field.siege.mechanics import fire_lights
from game.ui.field.stage.weather import draw_weather

NO_HERO = (-9999.0, 0.0)


class BackdropRenderer:
    def __init__(
        self,
        art: Art,
        content: Content,
        layers: RenderLayers,
        target: canvas.Canvas,
        siege_map: MapDef | None = None,
    ) -> None:
        self._quad = target.quad
        scene = content.scene[siege_map.scene if siege_map else content.rules.scene]
        edge = (content.rules.siege if siege_map else content.rules.hero).right
        lighting = bake_light(art, scene, edge)
        self._tints = blend(lighting.clip(0, 1), 1, 0.55).reshape(-1, 3).T.astype("f", "C")
        halved = Image.fromarray((lighting * 127).clip(0, 255).astype(np.uint8))
        baked = bake_ground(art, scene, siege_map)
        self._ground = (
            MapGround(siege_map, baked, layers, target) if siege_map else target.texture(baked)
        )
        self._lighting, self._layers, self._weather = target.texture(halved), layers, scene.weather
        self._shader = canvas.load_program("fullscreen", "ground")
        self._shader["lighting"], self._shader["noise"] = 1, canvas.NOISE_UNIT
        self._shader["edge"], self._shader["mist"] = edge, from_hex(scene.mist)
        self._shader["lantern"] = (
            (siege_map.lantern.x, siege_map.lantern.y, 1) if siege_map else (0, 0, 0)
        )
        self._props = PropRenderer(scene, layers, self.tint_at)

    def tint_at(self, x: Floats, y: Floats) -> Floats:
        """The light on a creature at each point, as rows of red, green and blue."""
        columns, rows = canvas.WIDTH // LIGHT_CELL, canvas.HEIGHT // LIGHT_CELL
        column = np.minimum(np.maximum(x * (1 / LIGHT_CELL) + columns / 2, 0), columns - 1)
        row = np.minimum(np.maximum(rows / 2 - y * (1 / LIGHT_CELL), 0), rows - 1)
        cells = row.astype(np.intp) * columns + column.astype(np.intp)
        tints: Floats = self._tints.take(cells, axis=1)
        return tints

    def prepare_ground(self, frame: FrameContext) -> None:
        """It comes first in a frame, so that all else on the floor is drawn over a hazard."""
        if isinstance(self._ground, MapGround):
            self._ground.prepare(frame)
            self._shader["fires"] = fire_lights(frame.view)

    def prepare(
        self, now: float, hero: tuple[float, float] = NO_HERO, darkness: float = 0, lit: bool = True
    ) -> None:
        """Sets up a frame. `hero` is where the hero's own light is. Unless `lit`, no flame
        burns."""
        shader = self._shader
        shader["time"], shader["hero"], shader["darkness"] = now % 1000, hero, darkness
        shader["flicker"] = 1 + 0.015 * sin(now * 7) + 0.012 * sin(now * 11.3)
        self._props.draw(now, lambda x, _: np.full(len(x), lit))
        if self._weather:
            draw_weather(self._layers, now, self._weather)

    def render(self) -> None:
        ground = self._ground
        (ground.paint() if isinstance(ground, MapGround) else ground).use(0)
        self._lighting.use(1)
        self._quad.render(self._shader)
        if isinstance(ground, MapGround):
            ground.render_metal()
