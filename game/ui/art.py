"""The content's sprites and palette, as pictures."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from data import sprite_clips
from data.content import Content
from data.schema.presentation.art import SpriteDef
from game.view import View

RGB = tuple[int, int, int]
Pixels = NDArray[np.uint8]

OUTLINE_COLOUR = "0"
PLACEHOLDER_SPRITE = SpriteDef(
    frames=(
        """
        ....5555....
        ..55444444..
        .5446666443.
        .5466446643.
        544444466433
        544444664433
        544446644433
        544444444333
        .4444664433.
        .4444664333.
        ..33333333..
        ....3333....
        """,
    )
)


class Art:
    """Makes images from the content's sprite definitions, and caches them."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.hero_skins: dict[str, str] = {}
        """The sprite id of each hero who wears a skin."""
        self._sprites: dict[str | None, SpriteDef] = dict(content.sprite.items())
        self._frames: dict[str | None, Pixels] = {}

    def colour(self, char: str) -> RGB:
        red, green, blue = bytes.fromhex(self.content.palette[char][1:7])
        return red, green, blue

    def sprite(self, sprite_id: str | None) -> SpriteDef:
        """The sprite's definition, or a placeholder if there is none."""
        return self._sprites.get(sprite_id, PLACEHOLDER_SPRITE)

    def register(self, sprite_id: str, sprite: SpriteDef) -> str:
        """Adds a sprite that no pack has, such as a hero in a skin, and returns its id."""
        self._sprites[sprite_id] = sprite
        return sprite_id

    def hero_sprite_id(self, name: str) -> str:
        return self.hero_skins.get(name) or self.content.hero[name].sprite or ""

    def current_sprite_id(self, view: View) -> str:
        """How the view's hero looks just now: as their latest status with a sprite, if any."""
        looks = [
            (effect.start, sprite)
            for key, effect in view.effects.active.items()
            if (sprite := getattr(self.content.entry(key), "sprite", None))
        ]
        return max(looks)[1] if looks else self.hero_sprite_id(view.hero.id)

    def frames(self, sprite_id: str | None) -> Pixels:
        """RGBA of shape (frames, height, width, 4). An outline adds a pixel on every side."""
        if sprite_id not in self._frames:
            sprite = self.sprite(sprite_id)
            pixels = sprite_clips.pixels(sprite, self.content.palette)
            if sprite.outline:
                pixels = outlined(pixels, self.colour(OUTLINE_COLOUR))
            self._frames[sprite_id] = pixels
        return self._frames[sprite_id]

    def image(self, sprite_id: str | None, frame: int = 0) -> Image.Image:
        """One frame. The index wraps round, so a counter can be passed."""
        frames = self.frames(sprite_id)
        return Image.fromarray(frames[frame % len(frames)])


def outlined(frames: Pixels, colour: RGB) -> Pixels:
    """The frames with a one-pixel outline, which makes them two pixels wider and higher."""
    padded = np.pad(frames, ((0, 0), (1, 1), (1, 1), (0, 0)))
    solid = padded[..., 3] > 0
    beside = np.zeros_like(solid)
    for side in (
        beside[:, :-2, 1:-1],
        beside[:, 2:, 1:-1],
        beside[:, 1:-1, :-2],
        beside[:, 1:-1, 2:],
    ):
        side |= solid[:, 1:-1, 1:-1]
    padded[beside & ~solid] = (*colour, 255)
    return padded
