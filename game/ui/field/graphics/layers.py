"""The layers of a frame, and helpers that draw a shadow, a glow or a bar into them."""

from game.ui.art import Art
from game.ui.field.graphics import canvas
from game.ui.field.graphics.areas import FLOATS_PER_AREA, AreaLayer
from game.ui.field.graphics.atlas import SpriteAtlas
from game.ui.field.graphics.builtin_sprites import GLOW_RADIUS
from game.ui.field.graphics.colours import FloatOrArray, FloatRgb, Palette, additive, lighten, solid
from game.ui.field.graphics.followed_rows import FollowedRows
from game.ui.field.graphics.sprite_batch import FLOATS_PER_SPRITE, SpriteBatch, SpriteLayer
from game.ui.field.graphics.warnings import WarningLayer
from game.ui.field.options import FieldOptions

FEET_SHARE = 0.2
"""The fraction of a sprite's height that is drawn below its position."""
CHEST_HEIGHT = 5
"""How far above the ground shots and bolts fly."""
GROUND_DEPTH, FLYING_DEPTH = -2000, 1000
"""Depths in `bodies`, where whatever stands has a depth of -y."""
ABOVE_THE_CROWD = FLYING_DEPTH + 400
NUMBERS_DEPTH = 7
"""Of damage numbers on a stage, in `air`."""
COLOUR_BLIND_DANGER: FloatRgb = (1.0, 0.93, 0.1)


class RenderLayers:
    """Every renderer adds to these. `warnings` and `front`, which has the hero, are drawn last, so
    that no crowd or effect can hide them."""

    def __init__(self, art: Art) -> None:
        self.options = FieldOptions()
        self.palette = Palette(art)
        self.atlas = SpriteAtlas(art)
        self.builtin = self.atlas.builtin
        shader = canvas.load_program("areas", "areas")
        shader["noise"], shader["lit"] = canvas.NOISE_UNIT, canvas.LIT_UNIT
        self.sprites = batch = SpriteBatch(self.atlas)
        self.following = followed = FollowedRows()
        self.floor, self.bodies = AreaLayer(shader, followed), batch.layer(followed)
        self.blasts, self.air = AreaLayer(shader, followed), batch.layer(followed)
        self.warnings, self.front = WarningLayer(shader, followed), batch.layer(followed)
        areas = self.floor, self.blasts, self.warnings, self.warnings.merged
        self.single_records = [(layer.records, FLOATS_PER_AREA) for layer in areas]
        """Each list of what is added one at a time, and the floats in one of its records."""
        self.single_records.append((batch.records.singles, FLOATS_PER_SPRITE))
        self.reuse = batch.records.reuse
        """For scenery that seldom changes, and is added as arrays."""
        self.in_draw_order = (
            self.floor,
            self.bodies,
            self.blasts,
            self.air,
            self.warnings,
            self.front,
        )

    def upload(self) -> None:
        for part in (self.floor, self.blasts, self.warnings, self.sprites):
            part.upload()

    @property
    def danger(self) -> FloatRgb:
        return COLOUR_BLIND_DANGER if self.options.safe_danger else self.palette.red

    def shadow(self, x: FloatOrArray, y: FloatOrArray, width: FloatOrArray) -> None:
        shade = solid(self.palette.dark, 0.4)
        self.bodies.add(
            self.builtin["disc"], x, y, shade, width / 32, width / 96, depth=GROUND_DEPTH
        )

    def glow(
        self,
        layer: SpriteLayer,
        x: FloatOrArray,
        y: FloatOrArray,
        radius: FloatOrArray,
        colour: FloatRgb,
        strength: FloatOrArray,
    ) -> None:
        scale = radius / GLOW_RADIUS
        layer.add(
            self.builtin["glow"],
            x,
            y,
            additive(colour, strength),
            scale,
            scale,
            depth=GROUND_DEPTH - 1,
        )

    def bar(
        self,
        x: float,
        y: float,
        width: int,
        fraction: float,
        colour: FloatRgb,
        under_numbers: bool = False,
    ) -> None:
        """`under_numbers` is for a bar among a stage's damage numbers, which are not in `front`."""
        pixel, left, y = self.builtin["pixel"], round(x - width / 2), round(y)
        full = max(1, round(width * min(1, fraction))) if fraction > 0 else 0
        add, depth = (self.air.add, NUMBERS_DEPTH - 1) if under_numbers else (self.front.add, -4)
        add(pixel, left + width / 2, y, solid(self.palette.dark), width + 2, 4, 0.0, depth)
        add(pixel, left + full / 2, y, solid(colour), full, 2, 0.0, depth)
        add(pixel, left + full / 2, y + 0.5, solid(lighten(colour)), full, 1, 0.0, depth)
