"""Draws the battlefield."""

from collections.abc import Hashable, Sequence

from components.events import Event
from data.content import Content
from data.schema.siege.maps import MapDef
from game.ui.art import Art
from game.ui.field.entities.allies import AllyRenderer
from game.ui.field.entities.elite_markers import draw_elite_markers
from game.ui.field.entities.ground_markers import draw_ground_markers
from game.ui.field.entities.monster_sprites import MonsterSprites
from game.ui.field.entities.monsters import MonsterRenderer
from game.ui.field.entities.pickups import PickupRenderer
from game.ui.field.entities.shots import ShotRenderer
from game.ui.field.event_effects import EventEffects
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.canvas import Canvas, Viewport
from game.ui.field.graphics.layers import RenderLayers
from game.ui.field.options import FieldOptions
from game.ui.field.scenery.backdrop import BackdropRenderer
from game.ui.field.siege.build_overlay import BuildOverlay
from game.ui.field.siege.renderer import SiegeRenderer, lantern_darkness, map_of
from game.view import View


class FieldRenderer:
    """Draws a run's view, and the effects of its events. It needs an OpenGL context."""

    def __init__(self, art: Art, content: Content) -> None:
        self.options = FieldOptions()
        self._art, self._content = art, content
        self._now = 0.0
        self._canvas = Canvas()
        self._layers = layers = RenderLayers(art)
        self._backdrop = BackdropRenderer(art, content, layers, self._canvas)
        self._backdrops: dict[Hashable, BackdropRenderer] = {None: self._backdrop}
        self._monster_sprites = MonsterSprites(content, layers)
        self._monsters = MonsterRenderer(content, layers, self._monster_sprites)
        self._allies, self._pickups = AllyRenderer(content, layers), PickupRenderer(content, layers)
        self.reset()

    def reset(self) -> None:
        """Clears the effects of the last run."""
        self.build_overlay: BuildOverlay | None = None
        """What the build screen wants marked on the ground."""
        self._shots = ShotRenderer(self._layers)
        self._siege = SiegeRenderer(self._content, self._layers)
        self._event_effects = EventEffects(self._content, self._layers, self._monster_sprites)

    def on_events(self, events: Sequence[Event], view: View) -> None:
        """Starts the effects for the events of a tick or an answer."""
        self._layers.options = self.options
        self._event_effects.on_events(events, view)
        self._siege.on_events(events, view, self._now)

    def update(self, seconds: float) -> None:
        """Advances the effects, in real time."""
        self._now += seconds
        self._event_effects.update(seconds)

    def take_hit_stop(self) -> float:
        """Returns, once, the seconds for which the caller should pause the simulation."""
        return self._event_effects.screen_effects.take_hit_stop()

    def draw(self, view: View | None, interpolation: float, viewport: Viewport) -> None:
        """Draws into `viewport`, in pixels of the active framebuffer. `interpolation` is the
        fraction of a tick since the last one. With no view, it draws only the backdrop."""
        self.prepare(view, interpolation)
        with self._canvas.activate():
            self._backdrop.render()
            for layer in self._layers.in_draw_order:
                layer.render()
        screen_effects = self._event_effects.screen_effects
        self._canvas.show(
            viewport,
            screen_effects.offset(self.options),
            *screen_effects.current_flash(self.options),
        )

    def prepare(self, view: View | None, interpolation: float) -> None:
        """The CPU's half of `draw`: fills the layers and uploads them."""
        layers = self._layers
        layers.options = self.options
        self._backdrop = self._backdrop_for(map_of(view) if view else None)
        if view is None:
            self._backdrop.prepare(self._now)
        else:
            self._prepare_run(view, interpolation)
        layers.upload()

    def _prepare_run(self, view: View, interpolation: float) -> None:
        layers = self._layers
        frame = FrameContext(view, interpolation, self._now, view.clock.tick, view.telegraphs())
        draw_ground_markers(layers, frame)
        self._siege.draw(frame, self.build_overlay)
        self._pickups.draw(frame)
        if view.monsters.count:
            placements = self._monsters.draw(frame, self._backdrop)
            draw_elite_markers(layers, frame, placements)
        hero_position = self._allies.draw(frame)
        self._shots.draw(frame)
        self._event_effects.draw()
        darkness, lit = lantern_darkness(view)
        darkness = max(darkness, self._event_effects.screen_effects.darkness)
        self._backdrop.prepare(self._now, hero_position, darkness, lit)

    def _backdrop_for(self, siege_map: MapDef | None) -> BackdropRenderer:
        """The backdrop of a Siege's map, or the usual one. Each is baked on first use."""
        key = siege_map and (siege_map.scene, siege_map.lantern, siege_map.lanes, siege_map.plots)
        if key not in self._backdrops:
            self._backdrops[key] = BackdropRenderer(
                self._art, self._content, self._layers, self._canvas, siege_map
            )
        return self._backdrops[key]
