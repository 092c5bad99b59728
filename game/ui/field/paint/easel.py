"""The layers of a frame, and the strokes that many things share."""

from game.ui.art import Art
from game.ui.field.options import FieldOptions
from game.ui.field.paint import canvas
from game.ui.field.paint.areas import Areas
from game.ui.field.paint.colours import Hue, Inks, Numbers, light, paint, paler
from game.ui.field.paint.marks import GLOW_RADIUS
from game.ui.field.paint.sprites import Batch, Sprites
from game.ui.field.paint.stamps import Stamps

FEET = 0.2
"""The share of a figure that is drawn below its position."""
CHEST = 5
"""How far above the ground shots and bolts fly."""
ON_GROUND, FLYING = -2000, 1000
"""Depths in `bodies`, where whatever stands has a depth of -y."""
SAFE_DANGER: Hue = (1.0, 0.93, 0.1)


class Easel:
    """Danger and the hero come last, so that no crowd or spell can hide them."""

    def __init__(self, art: Art) -> None:
        self.options = FieldOptions()
        self.inks = Inks(art)
        self.stamps = Stamps(art)
        self.mark = self.stamps.mark
        shader = canvas.program("areas", "areas")
        shader["noise"] = canvas.NOISE_UNIT
        self._batch = batch = Batch(self.stamps)
        self.floor, self.bodies = Areas(shader), batch.layer()
        self.blasts, self.air = Areas(shader), batch.layer()
        self.warnings, self.front = Areas(shader), batch.layer()
        self.layers = (self.floor, self.bodies, self.blasts, self.air, self.warnings, self.front)

    def upload(self) -> None:
        for part in (self.floor, self.blasts, self.warnings, self._batch):
            part.upload()

    @property
    def danger(self) -> Hue:
        return SAFE_DANGER if self.options.safe_danger else self.inks.red

    def shadow(self, x: Numbers, y: Numbers, width: Numbers) -> None:
        shade = paint(self.inks.dark, 0.4)
        self.bodies.add(self.mark["disc"], x, y, shade, width / 32, width / 96, depth=ON_GROUND)

    def glow(
        self, layer: Sprites, x: Numbers, y: Numbers, radius: Numbers, hue: Hue, strength: Numbers
    ) -> None:
        scale = radius / GLOW_RADIUS
        layer.add(self.mark["glow"], x, y, light(hue, strength), scale, scale, depth=ON_GROUND - 1)

    def bar(self, x: float, y: float, width: int, share: float, hue: Hue) -> None:
        pixel, left, y = self.mark["pixel"], round(x - width / 2), round(y)
        full = max(1, round(width * min(1, share))) if share > 0 else 0
        self.front.add(pixel, left + width / 2, y, paint(self.inks.dark), width + 2, 4, depth=-4)
        self.front.add(pixel, left + full / 2, y, paint(hue), full, 2, depth=-4)
        self.front.add(pixel, left + full / 2, y + 0.5, paint(paler(hue)), full, 1, depth=-4)
