"""Draws the battlefield."""

from collections.abc import Hashable, Sequence
from functools import partial

from PIL import Image

from components.events import Event
from components.stage import Light
from data.content import Content
from data.schema.siege.maps import MapDef
from data.schema.stage import StageDef
from game.ui.art import Art
from game.ui.field.backdrop import BackdropRenderer
from game.ui.field.entities.allies import AllyRenderer
from game.ui.field.entities.elite_markers import draw_elite_markers
from game.ui.field.entities.ground_markers import draw_danger_markers, draw_harmless_markers
from game.ui.field.entities.monster_preloader import MonsterPreloader
from game.ui.field.entities.monster_sprites import MonsterSprites
from game.ui.field.entities.monsters import MonsterRenderer
from game.ui.field.entities.pickups import PickupRenderer
from game.ui.field.entities.sent_markers import draw_sent_markers
from game.ui.field.entities.shots import ShotRenderer
from game.ui.field.event_effects import EventEffects
from game.ui.field.frame_context import FrameContext, HeroPlace
from game.ui.field.graphics.canvas import Canvas, Viewport
from game.ui.field.graphics.kept_drawing import KeptDrawing
from game.ui.field.graphics.layers import RenderLayers
from game.ui.field.options import FieldOptions
from game.ui.field.scenery.props import TintAt
from game.ui.field.siege.build_overlay import BuildOverlay
from game.ui.field.siege.renderer import SiegeRenderer, lantern_darkness, map_of
from game.ui.field.stage.dawn import day_edge, draw_burning
from game.ui.field.stage.renderer import StageRenderer
from game.ui.field.stage.water import waters_of
from game.ui.kit.redraw_timer import Turn, is_crowded
from game.view import View


class FieldRenderer:
    """Draws a run's view, and the effects of its events. It needs an OpenGL context."""

    def __init__(self, art: Art, content: Content) -> None:
        self.options = FieldOptions()
        self._art, self._content = art, content
        self._now = 0.0
        self._canvas = Canvas()
        self._layers = layers = RenderLayers(art)
        self._backdrop: BackdropRenderer | StageRenderer
        """The one that the last frame was prepared on."""
        self._backdrops: dict[Hashable, BackdropRenderer] = {}
        self._stages: dict[Hashable, StageRenderer] = {}
        self._last_stage: tuple[StageDef, StageRenderer] | None = None
        """Spares each frame the hashing of a key."""
        self._monster_sprites = MonsterSprites(content, layers)
        self._preloader = MonsterPreloader(self._monster_sprites)
        self.reset()

    def reset(self) -> None:
        """Clears the effects of the last run."""
        self.build_overlay: BuildOverlay | None = None
        """What the build screen wants marked on the ground."""
        self.hero_place: HeroPlace | None = None
        """In a room, the player's own hero is drawn ahead of the run."""
        self.dawn = 1.0
        """From 0 to 1: how far the sun has risen, once a win is banked."""
        for stage in self._stages.values():
            stage.reset()
        self._monsters = MonsterRenderer(self._content, self._layers, self._monster_sprites)
        self._kept_markers = KeptDrawing(self._layers, Turn.EFFECTS)
        self._kept_monsters = KeptDrawing(self._layers, Turn.MONSTERS)
        self._allies = AllyRenderer(self._content, self._layers)
        self._pickups = PickupRenderer(self._content, self._layers)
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

    def end_flash(self) -> None:
        """Call it as the field stops, or a flash would stay on it."""
        self._event_effects.screen_effects.end_flash()

    def draw(self, view: View | None, interpolation: float, viewport: Viewport) -> None:
        """Draws into `viewport`, in pixels of the active framebuffer. `interpolation` is the
        fraction of a tick since the last one. With no view, it draws only the backdrop."""
        self._render(view, interpolation)
        screen_effects = self._event_effects.screen_effects
        self._canvas.show(
            viewport,
            screen_effects.offset(self.options),
            *screen_effects.current_flash(self.options),
        )

    def backdrop_picture(self) -> Image.Image:
        """The field with no run on it, one pixel to a unit."""
        self._render(None, 0)
        return self._canvas.picture()

    def prepare(self, view: View | None, interpolation: float) -> None:
        """The CPU's half of `draw`: fills the layers and uploads them."""
        layers = self._layers
        layers.options = self.options
        if view:
            self._preloader.step(view)
            frame = FrameContext(
                view, interpolation, self._now, view.clock.tick, view.telegraphs(),
                self.hero_place, is_crowded(view, self.options.quick_crowds),
            )  # fmt: skip
            if view.stage and view.light:
                self._prepare_stage(frame, self._stage_for(view.stage), view.light)
            else:
                self._prepare_unstaged(frame, self._backdrop_for(map_of(view)))
        elif stage := self._content.mode[self._content.rules.defaults.mode].stage:
            self._backdrop = self._stage_for(self._content.stage[stage])
            self._backdrop.draw_at_rest(self._now)
        else:
            self._backdrop = self._backdrop_for(None)
            self._backdrop.prepare(self._now)
        layers.upload()

    def _render(self, view: View | None, interpolation: float) -> None:
        self.prepare(view, interpolation)
        with self._canvas.activate():
            self._backdrop.render()
            for layer in self._layers.in_draw_order:
                layer.render()

    def _prepare_stage(self, frame: FrameContext, stage: StageRenderer, light: Light) -> None:
        self._backdrop, effects = stage, self._event_effects
        effects.stage_effects.tank = stage.lantern.x, stage.lantern.y
        dawn = self.dawn if frame.view.ends_in_dawn() else 0.0
        tint_at = stage.begin(frame, light, dawn)
        if dawn:
            self._draw_dawn(frame, dawn)
        else:
            self._draw_fight(frame, tint_at, stage)
        stage.draw(frame, light, effects.screen_effects.darkness)

    def _draw_dawn(self, frame: FrameContext, dawn: float) -> None:
        self._layers.warnings.discard()
        self._pickups.draw(frame)
        if frame.view.monsters.count and dawn < 1:
            draw_burning(self._layers, self._monster_sprites, frame.view, day_edge(dawn))
        self._allies.draw(frame)
        if dawn < 1:
            self._event_effects.draw(frame)

    def _prepare_unstaged(self, frame: FrameContext, backdrop: BackdropRenderer) -> None:
        self._backdrop = backdrop
        backdrop.prepare_ground(frame)
        hero_position = self._draw_fight(frame, backdrop.tint_at)
        darkness, lit = lantern_darkness(frame.view)
        darkness = max(darkness, self._event_effects.screen_effects.darkness)
        backdrop.prepare(self._now, hero_position, darkness, lit)

    def _draw_fight(
        self, frame: FrameContext, tint_at: TintAt, stage: StageRenderer | None = None
    ) -> tuple[float, float]:
        """Returns where the view's hero was drawn."""
        self._kept_markers.draw(frame, partial(draw_harmless_markers, self._layers, frame))
        draw_danger_markers(self._layers, frame)
        self._siege.draw(frame, self.build_overlay)
        self._pickups.draw(frame)
        if frame.view.monsters.count:
            draw = partial(self._draw_monsters, frame, tint_at, stage)
            monsters = frame.view.monsters
            self._kept_monsters.draw(frame, draw, (monsters, frame.positions(monsters)))
        hero_position = self._allies.draw(frame)
        self._shots.draw(frame)
        self._event_effects.draw(frame)
        return hero_position

    def _draw_monsters(
        self, frame: FrameContext, tint_at: TintAt, stage: StageRenderer | None
    ) -> None:
        placements = self._monsters.draw(frame, tint_at)
        if frame.view.versus:
            draw_sent_markers(self._layers, frame, placements)
        draw_elite_markers(self._layers, frame, placements)
        if stage:
            stage.lantern.draw_drinkers(frame, placements)

    def _stage_for(self, stage: StageDef) -> StageRenderer:
        """Each is baked on first use."""
        if self._last_stage and self._last_stage[0] is stage:
            return self._last_stage[1]
        key = stage.name, stage.scene, stage.look, stage.light, stage.beacons, waters_of(stage)
        if key not in self._stages:
            self._stages[key] = StageRenderer(
                self._art, self._content, stage, self._layers, self._canvas
            )
        self._last_stage = stage, self._stages[key]
        return self._stages[key]

    def _backdrop_for(self, siege_map: MapDef | None) -> BackdropRenderer:
        """The backdrop of a Siege's map, or the usual one. Each is baked on first use."""
        key = siege_map and (
            *(siege_map.scene, siege_map.lanterns, siege_map.lanes, siege_map.plots),
            *(*siege_map.hazards.items(), *siege_map.breakables),
        )
        if key not in self._backdrops:
            self._backdrops[key] = BackdropRenderer(
                self._art, self._content, self._layers, self._canvas, siege_map
            )
        return self._backdrops[key]
