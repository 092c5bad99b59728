"""Draws a stage's ground under its moving light, and says how that light tints the horde."""

from functools import partial, reduce
from math import dist

import numpy as np
from arcade.gl import Texture2D
from PIL import Image

from components.ecs.table import Floats, Ints, Mask
from components.ground import Terrain
from components.stage import Light
from components.units import HALF_WIDTH
from data import ground_grid
from data.schema.presentation.scene import Prop, SceneDef
from data.schema.stage import StageDef
from game.ui.art import Art
from game.ui.field.graphics import canvas
from game.ui.field.graphics.colours import from_hex
from game.ui.field.graphics.layers import RenderLayers
from game.ui.field.scenery.ground import bake_ground, bake_lamps
from game.ui.field.scenery.props import PropRenderer
from game.ui.field.stage.dawn import day_edge
from game.ui.field.stage.lighting import StageLight, gutter
from game.ui.field.stage.molten import carve_channels
from game.ui.field.stage.water import WaterPainter
from systems.stage import light_shape

FRAY = 13
"""The most that the light's edge strays from its front."""
MOST_POOLS = 12
PROP_DEPTH = -800
"""Behind every monster, since drinkers stand where the gate would hide them."""
CROWD_UNIT, BENDS_UNIT, RAYS_UNIT = 3, 4, 5
CELL = 8
COLUMNS, ROWS = canvas.WIDTH // CELL, canvas.HEIGHT // CELL
_CELL_X, _CELL_Y = np.meshgrid(
    *((np.arange(count) - (count - 1) / 2) * CELL for count in (COLUMNS, ROWS))
)
_LIT = np.array([[1.0], [0.95], [0.85]], np.float32)
_SHADED = np.array([[0.22], [0.33], [0.36]], np.float32)
"""What is taken from the tint of a monster deep in a crowd."""


def _spread(size: int, before: float, after: float) -> Floats:
    """A matrix that smears each cell over its neighbours, this many cells each way."""
    steps = np.arange(size)[None] - np.arange(size)[:, None]
    return np.asarray(np.exp(-np.abs(steps) / np.where(steps < 0, before, after)), np.float32)


_ACROSS, _RIGHTWARD = _spread(ROWS, 0.9, 0.9), _spread(COLUMNS, 0.6, 2.6)


def _strip(target: canvas.Canvas, size: int, wrap: int) -> Texture2D:
    """A row of numbers for the shader to read."""
    nearest = target.ctx.NEAREST, target.ctx.NEAREST
    return target.ctx.texture((size, 1), components=1, dtype="f4", wrap_x=wrap, filter=nearest)


def _lights_props(light: StageLight, x: Floats, y: Floats) -> Mask:
    """Neither shadows nor glows count, so that no torch goes out and on as a hero passes."""
    lit = (light_shape.depth(light.lantern, x, y) >= 0) & (light.strength > 0)
    return lit | light.is_day(x, y) if light.dawn else lit


class StageBackdrop:
    def __init__(
        self,
        art: Art,
        scene: SceneDef,
        stage: StageDef,
        layers: RenderLayers,
        target: canvas.Canvas,
    ) -> None:
        self._quad, place = target.quad, stage.light.lantern
        props = [prop for prop in scene.props if prop.light]
        if stage.light.circle:
            reach = stage.light.pour_radius
            props = [one for one in props if dist((one.x, one.y), (place.x, place.y)) <= reach]
        self.lantern: Prop = max(
            props,
            key=lambda prop: prop.light,
            default=Prop.model_construct(sprite="", x=place.x, y=place.y),
        )
        """The scene's brightest prop. The stage draws its own lantern instead."""
        others = tuple(prop for prop in scene.props if prop is not self.lantern)
        scene = scene.model_copy(update={"props": others})
        lamps = Image.fromarray((bake_lamps(art, scene) * 255).clip(0, 255).astype(np.uint8))
        self._bare = carve_channels(bake_ground(art, scene), stage)
        self._sheets: list[Image.Image] = []
        self._textures = [target.texture(self._bare), target.texture(lamps)]
        self.water = WaterPainter(stage, self._textures[0], target, layers)
        self._crowd = target.texture(Image.new("L", (COLUMNS, ROWS)), "L")
        self._lit = target.texture(Image.new("L", (COLUMNS, ROWS)), "L")
        """Which ground is lit, for the pools that are drawn over it."""
        self.has_pools = False
        self._program = canvas.load_program("fullscreen", "stage_ground")
        self._shader = shader = canvas.Uniforms(self._program)
        shader["lamps"], shader["noise"], shader["crowd"] = 1, canvas.NOISE_UNIT, CROWD_UNIT
        for name in ("warm", "cold", "mist"):
            shader[name] = from_hex(getattr(scene, name))
        shader["bends"], shader["rays"] = BENDS_UNIT, RAYS_UNIT
        shader["bent_rows"] = ground_grid.BOTTOM, ground_grid.ROWS * ground_grid.CELL
        shader["circle"] = bool(stage.light.circle)
        self._bends = _strip(target, ground_grid.ROWS, target.ctx.CLAMP_TO_EDGE)
        self._rays = _strip(target, light_shape.BEARINGS, target.ctx.REPEAT)
        self._props = PropRenderer(
            scene, layers, lambda x, _: np.full((3, len(x)), 0.95), PROP_DEPTH
        )

    def lay(self, sheets: list[Image.Image]) -> None:
        """Lays pictures of the whole field on the ground, in place of the last ones."""
        if list(map(id, sheets)) != list(map(id, self._sheets)):
            self._sheets, ground = sheets, reduce(Image.alpha_composite, sheets, self._bare)
            self._textures[0].write(ground.transpose(Image.Transpose.FLIP_TOP_BOTTOM).tobytes())

    def light_monsters(self, unlit: Ints, blackout: float, x: Floats, y: Floats) -> Floats:
        """Returns each monster's tint, as rows of red, green and blue, and casts their shadow on
        the ground. A crowd is bright on the lantern's side and shaded behind, which shapes it."""
        column = np.minimum(np.maximum(x * (1 / CELL) + COLUMNS / 2, 0), COLUMNS).astype(np.intp)
        row = np.minimum(np.maximum(y * (1 / CELL) + ROWS / 2, 0), ROWS - 1).astype(np.intp)
        # One more column takes those that are still off the screen.
        counts = np.bincount(row * (COLUMNS + 1) + column, minlength=ROWS * (COLUMNS + 1))
        cover = _ACROSS @ counts.reshape(ROWS, -1)[:, :-1].astype(np.float32) @ _RIGHTWARD
        cover /= cover + 2.5
        self._crowd.write((cover * 255).astype(np.uint8).tobytes())
        shade = cover.take(row * COLUMNS + np.minimum(column, COLUMNS - 1))
        buried, dark = np.maximum(0, shade * 2.2 - 0.95), unlit.astype(np.float32)
        in_the_dark = (1 - 0.3 * buried) * (1 - 0.62 * blackout)
        tints: Floats = (_LIT - _SHADED * buried) * (1 - dark) + in_the_dark * dark
        return tints

    def clear_crowd_shadow(self) -> None:
        self._crowd.write(bytes(ROWS * COLUMNS))

    def prepare(
        self, now: float, light: StageLight, darkness: float = 0, omen: tuple[float, float] = (0, 0)
    ) -> None:
        """Sets up a frame. `omen` is the y and the strength of a surge's omen."""
        shader, pools = self._shader, light.pools[:MOST_POOLS]
        shader["time"], shader["darkness"], shader["omen"] = now % 1000, darkness, omen
        self._shape(light.lantern, light.terrain)
        shader["night"], shader["dawn"] = light.night, (day_edge(light.dawn), light.dawn)
        shader["flare_centre"] = light.afterglow_centre
        shader["blackout"] = light.blackout
        shader["strength"] = light.strength * gutter(light.strength, now)
        shader["flare"], shader["pool_count"] = (light.afterglow_x, light.afterglow), len(pools)
        unused = [0.0] * (4 * (MOST_POOLS - len(pools)))
        shader["pools"] = [value for pool in pools for value in pool] + unused
        if self.has_pools:
            self._lit.write((light.covers(_CELL_X, _CELL_Y) * np.uint8(255)).tobytes())

    def draw_props(self, now: float, light: StageLight) -> None:
        self._props.draw(now, partial(_lights_props, light), 1 - 0.55 * light.blackout)

    def _shape(self, light: Light, terrain: Terrain | None) -> None:
        """The last of a dry lantern's light leaves faster, so that its spill is gone too."""
        shader, prop = self._shader, self.lantern
        shader["source"] = light.x, light.y
        if light.radius is None:
            shader["lantern"], shader["fray"] = (prop.x, prop.y + prop.lift / 2), FRAY
            shader["front"] = light.front + 4 * min(0, light.front + HALF_WIDTH - 2 * FRAY)
        else:
            shader["lantern"], shader["fray"] = (light.x, light.y), FRAY * 0.7
            shader["front"] = light.radius + 4 * min(0, light.radius - 2 * FRAY)
        shader["bent"] = light.bends is not None
        if light.bends is not None:
            self._bends.write(light.bends.astype(np.float32).tobytes())
        shader["shadowed"] = bool(terrain and terrain.shadow_casters is not None)
        if terrain and terrain.shadow_casters is not None:
            lengths = light_shape.ray_lengths(terrain, light.x, light.y)
            self._rays.write(lengths.astype(np.float32).tobytes())

    def render(self) -> None:
        self.water.render()
        for unit, texture in enumerate(self._textures):
            texture.use(unit)
        self.water.ground.use(0)
        self._crowd.use(CROWD_UNIT)
        self._lit.use(canvas.LIT_UNIT)
        self._bends.use(BENDS_UNIT)
        self._rays.use(RAYS_UNIT)
        self._quad.render(self._program)
