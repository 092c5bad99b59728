"""The effects of teleporting, charming and dismissing."""

import numpy as np

from components import events as ev
from components.areas import Circle
from components.ecs.table import Floats
from game.ui.field.effects.blasts import Blasts
from game.ui.field.effects.particles import Particles
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import additive, lighten, solid
from game.ui.field.graphics.layers import CHEST_HEIGHT, RenderLayers
from game.view import View

ActionEvent = ev.Teleported | ev.MonstersRemoved | ev.Dismissed
MOST_AT_ONCE, MOST_RINGS = 40, 5


class ActionEffects:
    def __init__(self, layers: RenderLayers, particles: Particles, blasts: Blasts) -> None:
        self._palette, self._builtin = layers.palette, layers.builtin
        self._particles, self._blasts = particles, blasts

    def on_event(self, event: ActionEvent, view: View) -> None:
        if isinstance(event, ev.Teleported):
            self._show_teleport(event, is_hero=event.entity in view.allies.row_of)
        elif isinstance(event, ev.MonstersRemoved) and event.how == "charmed":
            self._show_charm(event.x[:MOST_AT_ONCE], event.y[:MOST_AT_ONCE])
        else:
            self._show_dismissal(event.x[:MOST_AT_ONCE], event.y[:MOST_AT_ONCE])

    def _show_teleport(self, jump: ev.Teleported, is_hero: bool) -> None:
        """A trail of sparks leads the eye from the old place to the new."""
        colour, emit = (
            self._palette.shield if is_hero else self._palette.night,
            self._particles.emit,
        )
        along = np.linspace(0, 1, 14)
        x = jump.from_x + (jump.x - jump.from_x) * along
        y = jump.from_y + (jump.y - jump.from_y) * along + CHEST_HEIGHT
        emit(self._builtin["glint"], x, y, solid(lighten(colour)), 0.15 + along * 0.3, hop=3)
        ends = x[[0, -1]], y[[0, -1]] + 12
        emit(self._builtin["shaft"], *ends, additive(colour), 0.4, size=(3, 0.6), end_size=(0.3, 1))
        self._blasts.add(Circle(jump.x, jump.y, 22), AreaStyle.RING, colour, seconds=0.35)

    def _show_charm(self, x: Floats, y: Floats) -> None:
        pink = self._palette.elite
        for ring_x, ring_y in zip(x[:MOST_RINGS].tolist(), y.tolist(), strict=False):
            self._blasts.add(Circle(ring_x, ring_y, 18), AreaStyle.RING, pink)
        x, y = x.repeat(3), y.repeat(3) + CHEST_HEIGHT * 2
        self._particles.spray(self._builtin["heart"], x, y, solid(pink), len(x), 18, 0.7, hop=10)

    def _show_dismissal(self, x: Floats, y: Floats) -> None:
        """Each is drawn up into a thread of light."""
        cream, y = self._palette.cream, y + CHEST_HEIGHT
        self._particles.emit(
            self._builtin["shaft"], x, y + 6, additive(cream), 0.45,
            travel=(0, 22), size=(2.2, 0.35), end_size=(0.2, 0.8),
        )  # fmt: skip
        x, y = x.repeat(3), y.repeat(3)
        self._particles.spray(self._builtin["glint"], x, y, solid(cream), len(x), 10, 0.5, hop=12)
