"""Draws a stage's ground under its moving light, and says how that light tints the horde."""

import numpy as np
from PIL import Image

from components.ecs.table import Floats, Mask
from components.units import HALF_WIDTH
from data.schema.presentation.scene import Prop, SceneDef
from data.schema.stage import StageDef
from game.ui.art import Art
from game.ui.field.graphics import canvas
from game.ui.field.graphics.colours import from_hex
from game.ui.field.graphics.layers import RenderLayers
from game.ui.field.scenery.ground import bake_ground, bake_lamps
from game.ui.field.scenery.props import PropRenderer
from game.ui.field.stage.lighting import StageLight, gutter

FRAY = 13
"""The most that the light's edge strays from its front."""
MOST_POOLS = 12
PROP_DEPTH = -800
"""Behind every monster, since drinkers stand where the gate would hide them."""
CROWD_UNIT, CELL = 3, 8
COLUMNS, ROWS = canvas.WIDTH // CELL, canvas.HEIGHT // CELL
_LIT = np.array([[1.0], [0.95], [0.85]], np.float32)
_SHADED = np.array([[0.22], [0.33], [0.36]], np.float32)
"""What is taken from the tint of a monster deep in a crowd."""


def _spread(size: int, before: float, after: float) -> Floats:
    """A matrix that smears each cell over its neighbours, this many cells each way."""
    steps = np.arange(size)[None] - np.arange(size)[:, None]
    return np.asarray(np.exp(-np.abs(steps) / np.where(steps < 0, before, after)), np.float32)


_ACROSS, _RIGHTWARD = _spread(ROWS, 0.9, 0.9), _spread(COLUMNS, 0.6, 2.6)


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
        self.lantern: Prop = max(
            (prop for prop in scene.props if prop.light),
            key=lambda prop: prop.light,
            default=Prop.model_construct(sprite="", x=place.x, y=place.y),
        )
        """The scene's brightest prop. The stage draws its own lantern there instead."""
        others = tuple(prop for prop in scene.props if prop is not self.lantern)
        scene = scene.model_copy(update={"props": others})
        lamps = Image.fromarray((bake_lamps(art, scene) * 255).clip(0, 255).astype(np.uint8))
        self._textures = [target.texture(bake_ground(art, scene)), target.texture(lamps)]
        self._crowd = target.texture(Image.new("L", (COLUMNS, ROWS)), "L")
        self._shade: Floats = np.zeros((ROWS, COLUMNS))
        self._shader = shader = canvas.load_program("fullscreen", "stage_ground")
        shader["lamps"], shader["noise"], shader["crowd"] = 1, canvas.NOISE_UNIT, CROWD_UNIT
        for name in ("warm", "cold", "mist"):
            shader[name] = from_hex(getattr(scene, name))
        shader["lantern"] = self.lantern.x, self.lantern.y + self.lantern.lift / 2
        shader["fray"] = FRAY
        self._props = PropRenderer(
            scene, layers, lambda x, _: np.full((3, len(x)), 0.95), PROP_DEPTH
        )

    def light_monsters(self, unlit: Mask, blackout: float, x: Floats, y: Floats) -> Floats:
        """Returns each monster's tint, as rows of red, green and blue, and keeps their shadow for
        the ground. A crowd is bright on the lantern's side and shaded behind, which shapes it."""
        column = np.minimum(np.maximum(x * (1 / CELL) + COLUMNS / 2, 0), COLUMNS).astype(np.intp)
        row = np.minimum(np.maximum(y * (1 / CELL) + ROWS / 2, 0), ROWS - 1).astype(np.intp)
        # One more column takes those that are still off the screen.
        counts = np.bincount(row * (COLUMNS + 1) + column, minlength=ROWS * (COLUMNS + 1))
        cover = _ACROSS @ counts.reshape(ROWS, -1)[:, :-1].astype(np.float32) @ _RIGHTWARD
        self._shade = cover / (cover + 2.5)
        buried = np.maximum(0, self._shade[row, np.minimum(column, COLUMNS - 1)] * 2.2 - 0.95)
        tints = _LIT - _SHADED * buried
        return np.where(unlit, (1 - 0.3 * buried) * (1 - 0.62 * blackout), tints)

    def prepare(
        self, now: float, light: StageLight, darkness: float = 0, omen: tuple[float, float] = (0, 0)
    ) -> None:
        """Sets up a frame. `omen` is the y and the strength of a surge's omen."""
        shader, pools = self._shader, light.pools[:MOST_POOLS]
        shader["time"], shader["darkness"], shader["omen"] = now % 1000, darkness, omen
        # The last of a dry lantern's light leaves faster, so that its spill is out of sight too.
        shader["front"] = light.front + 4 * min(0, light.front + HALF_WIDTH - 2 * FRAY)
        shader["blackout"] = light.blackout
        shader["strength"] = light.strength * gutter(light.strength, now)
        shader["flare"], shader["pool_count"] = (light.afterglow_x, light.afterglow), len(pools)
        unused = [0.0] * (4 * (MOST_POOLS - len(pools)))
        shader["pools"] = [value for pool in pools for value in pool] + unused
        self._crowd.write((self._shade * 255).astype(np.uint8).tobytes())
        self._shade = np.zeros_like(self._shade)
        self._props.draw(now, light.front if light.strength else -np.inf, 1 - 0.55 * light.blackout)

    def render(self) -> None:
        for unit, texture in enumerate(self._textures):
            texture.use(unit)
        self._crowd.use(CROWD_UNIT)
        self._quad.render(self._shader)
