"""What the rest of the field asks of a Siege. In any other run, each of these does nothing."""

from collections.abc import Sequence

import numpy as np

from components.ecs.table import Floats
from components.events import Event
from data.content import Content
from data.schema.siege.maps import MapDef
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.layers import RenderLayers
from game.ui.field.siege.build_overlay import BuildOverlay, draw_build_overlay
from game.ui.field.siege.mechanics import draw_mechanics
from game.ui.field.siege.soldiers import draw_soldiers
from game.ui.field.siege.structures import StructureRenderer
from game.view import View

DARKNESS_WITHOUT_LANTERN = 1.5


class SiegeRenderer:
    """Draws the towers, the lantern and the build screen's marks."""

    def __init__(self, content: Content, layers: RenderLayers) -> None:
        self._content, self._layers = content, layers
        self._structures = StructureRenderer(content, layers)

    def on_events(self, events: Sequence[Event], view: View, now: float) -> None:
        for event in events if view.siege else ():
            self._structures.on_event(event, view.clock.tick, now)

    def draw(self, frame: FrameContext, overlay: BuildOverlay | None) -> None:
        if siege := frame.view.siege:
            self._structures.draw(frame, siege)
            draw_soldiers(self._layers, self._content, frame)
            draw_mechanics(self._layers, frame, siege.map)
            if overlay:
                draw_build_overlay(self._layers, self._content, siege.map, overlay, frame.now)


def map_of(view: View) -> MapDef | None:
    return view.siege.map if view.siege else None


def lantern_darkness(view: View) -> tuple[float, bool]:
    """How much the lantern's damage darkens the field, and whether it still burns."""
    health = view.lantern.share if view.lantern else 1
    return (0.5 * (1 - health) ** 2, True) if health > 0 else (DARKNESS_WITHOUT_LANTERN, False)


def face_along_lanes(view: View, x: Floats, facing: Floats, kind_flies: Floats) -> None:
    """Changes `facing` so that monsters on their way to the lantern look where they are going."""
    if not (siege := view.siege):
        return
    monsters = view.monsters
    marching = (monsters.target[:, None] != [hero.entity for hero in view.heroes]).all(axis=1)
    ahead = siege.segments.dx[view.lane_segments()]
    np.copyto(facing, np.where(ahead > 0.1, -1.0, 1.0), where=marching)
    if len(fliers := (marching & (kind_flies[monsters.kind] > 0)).nonzero()[0]):
        facing[fliers] = np.copysign(
            1.0, x[fliers] - siege.segments.x[view.lane_segments()[fliers]]
        )
