"""Lights the yard's ground and sprites. Row 0 of each picture is the top."""

from functools import lru_cache

import numpy as np
from PIL import Image, ImageFilter

from data import sprite_clips
from data.schema.presentation.scene import Prop
from game.ui.art import Art
from game.ui.field.graphics.canvas import HEIGHT, WIDTH
from game.ui.field.graphics.colours import blend, from_hex
from game.ui.field.scenery.ground import bake_ground, bake_lamps
from game.ui.screens.hold.yard.layout import YardLayout

SPRITE_LIGHT = 0.3
"""A sprite's light is mixed this far toward white, so that it stands out from the ground."""
LIGHT_STEPS, BLOOM_BLUR = 22, 5
SHADOW = 0.55


class YardLighting:
    def __init__(self, art: Art, layout: YardLayout, wall_y: float) -> None:
        self._art, self._layout, scene = art, layout, art.content.scene[layout.ground]
        lamps: list[Prop] = [*layout.props]
        lamps += [
            Prop(sprite=look.sprite, x=at.x, y=at.y, light=look.light, colour=look.colour)
            for _, look, at in layout.buildings
        ]
        cells = bake_lamps(art, scene.model_copy(update={"props": lamps})).astype(np.float32)
        channels = (Image.fromarray(cells[..., index]) for index in range(3))
        smoothed = (one.resize((WIDTH, HEIGHT), Image.Resampling.BILINEAR) for one in channels)
        pools = np.dstack([np.asarray(one) for one in smoothed])
        y = HEIGHT / 2 - np.arange(HEIGHT)[:, None, None]
        x = np.abs(np.linspace(-1, 1, WIDTH))[None, :, None]
        beyond = ((y - wall_y) / 60).clip(0, 1)
        light = blend(from_hex(scene.warm), from_hex(scene.cold), beyond) * (1 - 0.3 * x**4)
        pools *= 1 - 0.6 * beyond
        strength = pools.max(axis=2, keepdims=True) + 1e-6
        self._light = light + pools * np.round(strength * LIGHT_STEPS) / LIGHT_STEPS / strength

    def ground(self) -> Image.Image:
        """The lit ground, with the shadows of the buildings."""
        pixels = np.array(_bare_ground(self._art, self._layout.ground), float)
        for _, look, at in self._layout.buildings:
            image = self._art.image(look.sprite)
            left, top = top_left(image, at.x, at.y)
            footprint = np.asarray(image)[-4:, :, 3].any(axis=0)
            columns = (np.flatnonzero(footprint) + left + 2).clip(0, WIDTH - 1)
            foot = max(top + image.height, 6)
            pixels[foot - 6 : foot + 3, columns, :3] *= SHADOW
        pixels[..., :3] *= self._light
        return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))

    def lit(self, sprite: str, frame: int, x: float, y: float) -> Image.Image:
        """A sprite in the light of the place where its foot is. Its `glow` pixels stay bright."""
        image = self._art.image(sprite, frame)
        left, top = top_left(image, x, y)
        rows = (np.arange(image.height) + top).clip(0, HEIGHT - 1)
        columns = (np.arange(image.width) + left).clip(0, WIDTH - 1)
        light = blend(self._light[np.ix_(rows, columns)].clip(0, 1.2), 1, SPRITE_LIGHT)
        pixels = np.array(image, float)
        pixels[..., :3] *= np.where(self._glowing(sprite, image)[..., None], 1, light)
        return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))

    def bloom(self) -> Image.Image:
        """The haze round the buildings' windows and fires, to be added to the picture."""
        haze = Image.new("RGB", (WIDTH, HEIGHT))
        for _, look, at in self._layout.buildings:
            image = self._art.image(look.sprite)
            mask = Image.fromarray(self._glowing(look.sprite, image))
            haze.paste(image, top_left(image, at.x, at.y), mask)
        return haze.filter(ImageFilter.GaussianBlur(BLOOM_BLUR)).convert("RGBA")

    def _glowing(self, sprite: str, image: Image.Image) -> np.ndarray:
        frames = np.asarray(image)[None]
        glow = sprite_clips.glowing(self._art.sprite(sprite), self._art.content.palette, frames)
        return np.asarray(glow[0])


def top_left(image: Image.Image, x: float, y: float) -> tuple[int, int]:
    """The column and row of a sprite whose foot is at this point."""
    return round(x + WIDTH / 2) - image.width // 2, round(HEIGHT / 2 - y) - image.height


@lru_cache(maxsize=2)
def _bare_ground(art: Art, scene: str) -> Image.Image:
    return bake_ground(art, art.content.scene[scene])
