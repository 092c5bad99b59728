"""Draws the battlefield."""

from collections.abc import Hashable, Sequence

from components.events import Event
from data.content import Content
from data.schema.siege.maps import MapDef
from game.ui.art import Art
from game.ui.field.effects.event_effects import EventEffects
from game.ui.field.entities.allies import AllyRenderer
from game.ui.field.entities.elite_markers import draw_elite_markers
from game.ui.field.entities.ground_markers import draw_ground_markers
from game.ui.field.entities.monster_sprites import MonsterSprites
from game.ui.field.entities.monsters import MonsterRenderer
from game.ui.field.entities.pickups import PickupRenderer
from game.ui.field.entities.shots import ShotRenderer
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.canvas import Canvas, Viewport
from game.ui.field.graphics.layers import RenderLayers
from game.ui.field.options import FieldOptions
from game.ui.field.scenery.backdrop import BackdropRenderer
from game.ui.field.siege.build_overlay import BuildOverlay, draw_build_overlay
from game.ui.field.siege.structures import StructureRenderer
from game.view import View

DARKNESS_WITHOUT_LANTERN = 1.5
"""The gloom once it is."""


class FieldRenderer:
    """It needs an open window."""

    def __init__(self, art: Art, content: Content) -> None:
        self.options = FieldOptions()
        self._art, self._content = art, content
        self._now = 0.0
        self._canvas = Canvas()
        self._easel = easel = RenderLayers(art)
        self._backdrop = BackdropRenderer(art, content, easel, self._canvas)
        self._backdrops: dict[Hashable, BackdropRenderer] = {None: self._backdrop}
        self._likenesses = MonsterSprites(content, easel)
        self._crowd = MonsterRenderer(content, easel, self._likenesses)
        self._allies, self._drops = AllyRenderer(content, easel), PickupRenderer(content, easel)
        self.reset()

    def reset(self) -> None:
        """Forgets the last run."""
        self.build_overlay: BuildOverlay | None = None
        """What a build screen has marked."""
        self._shots, self._works = (
            ShotRenderer(self._easel),
            StructureRenderer(self._content, self._easel),
        )
        self._aftermath = EventEffects(self._content, self._easel, self._likenesses)

    def on_events(self, events: Sequence[Event], view: View) -> None:
        """Takes in what a tick or an answer did."""
        self._easel.options = self.options
        self._aftermath.see(events, view)
        for event in events if view.siege else ():
            self._works.see(event, view.clock.tick, self._now)

    def update(self, seconds: float) -> None:
        """Moves the effects on, in real time."""
        self._now += seconds
        self._aftermath.update(seconds)

    def take_hit_stop(self) -> float:
        """Seconds for which the caller should hold the simulation."""
        return self._aftermath.jolts.take_stop()

    def draw(self, view: View | None, between: float, viewport: Viewport) -> None:
        """Draws into `viewport`, in pixels of the active framebuffer. `between` is the share of a
        tick since the last one. With no view there is only the backdrop."""
        self.prepare(view, between)
        with self._canvas.painting():
            self._backdrop.render()
            for layer in self._easel.layers:
                layer.render()
        jolts = self._aftermath.jolts
        self._canvas.show(viewport, jolts.offset(self.options), *jolts.glare(self.options))

    def prepare(self, view: View | None, between: float) -> None:
        """All of `draw` but the rasterising: it ends with the frame's buffers on the GPU."""
        easel = self._easel
        easel.options = self.options
        self._backdrop = self._scene(view.siege.map if view and view.siege else None)
        if view is None:
            self._backdrop.prepare(self._now)
        else:
            moment = FrameContext(view, between, self._now, view.clock.tick, view.telegraphs())
            draw_ground_markers(easel, moment)
            gloom, lit = self._aftermath.jolts.gloom, True
            if view.siege and view.lantern:
                self._works.draw(moment, view.siege)
                if self.build_overlay:
                    draw_build_overlay(
                        easel, self._content, view.siege.map, self.build_overlay, self._now
                    )
                lit = view.lantern.share > 0
                gloom = (
                    max(gloom, 0.5 * (1 - view.lantern.share) ** 2)
                    if lit
                    else DARKNESS_WITHOUT_LANTERN
                )
            self._drops.draw(moment)
            if view.monsters.count:
                draw_elite_markers(easel, moment, self._crowd.draw(moment, self._backdrop))
            hero = self._allies.draw(moment)
            self._shots.draw(moment)
            self._aftermath.draw()
            self._backdrop.prepare(self._now, hero, gloom, lit)
        easel.upload()

    def _scene(self, siege: MapDef | None) -> BackdropRenderer:
        """Each is baked when it is first shown."""
        key = siege and (siege.scene, siege.lantern, siege.lanes, siege.plots)
        if key not in self._backdrops:
            self._backdrops[key] = BackdropRenderer(
                self._art, self._content, self._easel, self._canvas, siege
            )
        return self._backdrops[key]
