"""Draws a map's hazards and breakables, as a stage's are drawn."""

from functools import reduce

from arcade.gl import Texture2D
from PIL import Image

from data.schema.siege.maps import MapDef
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.canvas import Canvas
from game.ui.field.graphics.layers import RenderLayers
from game.ui.field.stage.ground import draw_breakables
from game.ui.field.stage.hazards import draw_hazards
from game.ui.field.stage.ice import draw_ice
from game.ui.field.stage.molten import MoltenRenderer, carve_channels
from game.ui.field.stage.water import WaterPainter


class MapGround:
    """For each frame, call `prepare`. Then light what `paint` gives, and call `render_metal`."""

    def __init__(
        self, siege_map: MapDef, baked: Image.Image, layers: RenderLayers, canvas: Canvas
    ) -> None:
        self._map, self._layers = siege_map, layers
        self._bare = carve_channels(baked, siege_map)
        self._dry = canvas.texture(self._bare)
        self._sheets: list[Image.Image] = []
        self._water = WaterPainter(siege_map, self._dry, canvas, layers)
        self._molten = MoltenRenderer(siege_map, layers, canvas)

    def prepare(self, frame: FrameContext) -> None:
        sheets = draw_ice(self._layers, frame, self._map)
        if list(map(id, sheets)) != list(map(id, self._sheets)):
            self._sheets, ground = sheets, reduce(Image.alpha_composite, sheets, self._bare)
            self._dry.write(ground.transpose(Image.Transpose.FLIP_TOP_BOTTOM).tobytes())
        self._water.prepare(frame, self._map)
        draw_hazards(self._layers, frame, self._map, None)
        self._molten.prepare(frame, self._map)
        draw_breakables(self._layers, frame, self._map, None)

    def paint(self) -> Texture2D:
        """Returns the ground, with its ice and water."""
        self._water.render()
        return self._water.ground

    def render_metal(self) -> None:
        self._molten.render()
