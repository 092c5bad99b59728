"""Draws one stage: its ground and light, and all that belongs to the lantern."""

from functools import partial

from components.stage import Light
from data.content import Content
from data.schema.stage import StageDef
from game.ui.art import Art
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.canvas import Canvas
from game.ui.field.graphics.kept_drawing import KeptDrawing
from game.ui.field.graphics.layers import RenderLayers
from game.ui.field.scenery.props import TintAt
from game.ui.field.stage.backdrop import StageBackdrop
from game.ui.field.stage.beacons import draw_beacons
from game.ui.field.stage.flasks import draw_flasks
from game.ui.field.stage.ground import draw_breakables, draw_obstacles
from game.ui.field.stage.hazards import draw_hazards
from game.ui.field.stage.ice import draw_ice
from game.ui.field.stage.lantern import LanternRenderer
from game.ui.field.stage.lighting import LightTracker, at_rest
from game.ui.field.stage.molten import MoltenRenderer
from game.ui.field.stage.omen import Omen
from game.ui.field.stage.weather import draw_weather
from game.ui.kit.redraw_timer import RedrawTimer, Turn


class StageRenderer:
    """For each frame, call `begin`, draw the monsters with the tints that it gives, and `draw`."""

    def __init__(
        self, art: Art, content: Content, stage: StageDef, layers: RenderLayers, canvas: Canvas
    ) -> None:
        self._stage, self._layers = stage, layers
        self._weather = content.scene[stage.scene].weather
        self._backdrop = StageBackdrop(art, content.scene[stage.scene], stage, layers, canvas)
        self.lantern = LanternRenderer(art, layers, stage, self._backdrop.lantern)
        self._shown = at_rest(stage.light)
        self._molten = MoltenRenderer(stage, layers, canvas)
        self.reset()

    def reset(self) -> None:
        self._tracker, self._omen = LightTracker(), Omen()
        self._kept_scenery = KeptDrawing(self._layers, Turn.SCENERY)
        self._kept_lantern = KeptDrawing(self._layers, Turn.SCENERY)
        self._light_timer, self._light_moved = RedrawTimer(Turn.EFFECTS), True

    def begin(self, frame: FrameContext, light: Light, dawn: float) -> TintAt:
        self._light_moved = self._light_timer.is_due(frame.view, frame.interpolation, frame.crowded)
        self._light_moved |= light.carrier is not None
        if self._light_moved:
            self._shown = self._tracker.follow(frame, self._stage, light, dawn)
        self._draw_ground(frame)
        if dawn or not frame.view.monsters.count:
            self._backdrop.clear_crowd_shadow()
        unlit = frame.view.monsters.unlit
        return partial(self._backdrop.light_monsters, unlit, self._shown.blackout)

    def draw(self, frame: FrameContext, light: Light, darkness: float) -> None:
        layers, stage, shown = self._layers, self._stage, self._shown
        draw_lantern = partial(self.lantern.draw, frame.now, light.oil, shown, light.drinkers > 0)
        self._kept_lantern.draw(frame, draw_lantern, moving=bool(light.carrier))
        self._kept_scenery.draw(frame, partial(self._draw_scenery, frame))
        if shown.dawn:
            self._backdrop.prepare(frame.now, shown)
            return
        self.lantern.draw_flares(frame)
        draw_flasks(layers, frame, stage, light)
        if self._weather:
            draw_weather(layers, frame.now, self._weather)
        omen = self._omen.draw(layers, frame)
        if self._light_moved:
            self._backdrop.prepare(frame.now, shown, darkness, omen)

    def draw_at_rest(self, now: float) -> None:
        """The stage with no run on it, and its lantern full."""
        shown = at_rest(self._stage.light)
        self.lantern.draw(now, 1, shown)
        self._backdrop.clear_crowd_shadow()
        self._backdrop.prepare(now, shown)
        self._backdrop.draw_props(now, shown)

    def _draw_ground(self, frame: FrameContext) -> None:
        """It comes first, so that all else on the floor is drawn over a hazard."""
        if stage := frame.view.stage:
            self._backdrop.lay(draw_ice(self._layers, frame, stage))
            self._backdrop.has_pools = any(one.style == "pool" for one in stage.hazards.values())
            self._backdrop.water.prepare(frame, stage)
            draw_hazards(self._layers, frame, stage, self._shown)
            self._molten.prepare(frame, stage)

    def _draw_scenery(self, frame: FrameContext) -> None:
        if stage := frame.view.stage:
            draw_obstacles(self._layers, frame.now, stage, self._shown)
            draw_breakables(self._layers, frame, stage, self._shown)
        draw_beacons(self._layers, frame, self._stage, self._shown)
        self._backdrop.draw_props(frame.now, self._shown)

    def render(self) -> None:
        self._backdrop.render()
        self._molten.render()
