"""The field's texture atlas. A texture id is a slot in it."""

import hashlib
from typing import NamedTuple

import arcade
import numpy as np
from PIL import Image

from data import sprite_clips
from data.sprite_clips import WALK
from game.ui.art import OUTLINE_COLOUR, Art, Pixels, outlined
from game.ui.field.graphics import builtin_sprites, stage_sprites
from game.ui.field.graphics.colours import FloatRgb, in_shades_of
from game.ui.field.graphics.timelines import Timeline, timelines
from game.view import View

MOST_TEXTURES = 32768
_TEXTURES_PER_CAPACITY = 4096


class Pose(NamedTuple):
    """The texture ids of one frame of a sprite, all centred on the same point."""

    body: int
    emissive: int
    """Its `glow` pixels alone."""
    silhouette: int
    """Its shape in white."""
    outline: int
    """A white line around it."""


class Animation(NamedTuple):
    """A sprite's poses, one for each frame, and its size in pixels."""

    poses: tuple[Pose, ...]
    width: int
    height: int
    colour: FloatRgb
    """Its average colour, brightened."""

    def pose(self, frame: float) -> Pose:
        return self.poses[int(frame) % len(self.poses)]


class SpriteAtlas:
    def __init__(self, art: Art) -> None:
        self._art = art
        # It starts large, since growing it would stall a run.
        self.texture_atlas = arcade.DefaultTextureAtlas(
            (2048, 2048), border=1, capacity=MOST_TEXTURES // _TEXTURES_PER_CAPACITY
        )
        self.sizes = np.zeros((2, MOST_TEXTURES), np.float32)
        # The atlas frees a slot once nothing else holds its texture.
        self._textures: list[arcade.Texture] = []
        self._animations: dict[tuple[str | None, float, str], Animation] = {}
        self._timelines: dict[str | None, dict[str, Timeline]] = {}
        self._painted: dict[tuple[str | None, FloatRgb | None, int], tuple[int, ...]] = {}
        self._digits: dict[tuple[str, bool], int] = {}
        self.builtin = {
            name: self._add(pixels) for name, pixels in builtin_sprites.by_name().items()
        }
        """The texture ids of the built-in sprites."""

    def animation(self, sprite_id: str | None, scale: float = 1, clip: str = WALK) -> Animation:
        key = sprite_id, scale, clip
        if key not in self._animations:
            self._animations[key] = self._load_animation(*key)
        return self._animations[key]

    def painted(
        self, sprite_id: str | None, colour: FloatRgb | None, doublings: int = 0
    ) -> tuple[int, ...]:
        """The texture id of each frame, in shades of a colour or else in its own, and smoothly
        doubled in size so many times."""
        key = sprite_id, colour, doublings
        if key not in self._painted:
            frames = self._art.frames(sprite_id)
            frames = in_shades_of(frames, colour) if colour else frames
            for _ in range(doublings):
                frames = builtin_sprites.doubled(frames)
            self._painted[key] = tuple(map(self._add, frames))
        return self._painted[key]

    def timelines(self, sprite_id: str | None) -> dict[str, Timeline]:
        """Those of the sprite's named animations. Plain frames have none."""
        if sprite_id not in self._timelines:
            self._timelines[sprite_id] = timelines(self._art.sprite(sprite_id))
        return self._timelines[sprite_id]

    def hero_sprite(self, view: View) -> str:
        return self._art.current_sprite_id(view)

    def stage_poses(
        self, sprite_id: str | None, scale: float, clip: str = WALK
    ) -> list[tuple[int, ...]]:
        """For each frame, the texture ids of a monster's lit body, unlit body and unlit eyes."""
        sprite, palette = self._art.sprite(sprite_id), self._art.content.palette
        pixels = sprite_clips.centred_pixels(sprite, palette, clip)
        glowing = sprite_clips.glowing(sprite, palette, pixels)
        eyes = builtin_sprites.scaled(stage_sprites.eyes(pixels, glowing), scale)
        pixels = builtin_sprites.scaled(pixels, scale)
        bodies = [stage_sprites.lamplit(pixels), stage_sprites.moonlit(pixels)]
        if sprite.outline:
            bodies = [outlined(body, self._art.colour(OUTLINE_COLOUR)) for body in bodies]
        frames = zip(*bodies, stage_sprites.with_halo(eyes), strict=True)
        return [tuple(map(self._add, parts)) for parts in frames]

    def digit(self, char: str, large: bool) -> int:
        if (char, large) not in self._digits:
            self._digits[char, large] = self._add(builtin_sprites.digit(char, large))
        return self._digits[char, large]

    def _load_animation(self, sprite_id: str | None, scale: float, clip: str) -> Animation:
        sprite, palette = self._art.sprite(sprite_id), self._art.content.palette
        bodies = sprite_clips.centred_pixels(sprite, palette, clip)
        glowing = sprite_clips.glowing(sprite, palette, bodies)
        emissive = builtin_sprites.scaled(bodies * glowing[..., None], scale)
        bodies = builtin_sprites.scaled(bodies, scale)
        silhouettes = bodies | np.array([255, 255, 255, 0], np.uint8)
        average = np.average(bodies[..., :3], (0, 1, 2), bodies[..., [3, 3, 3]] + 0.001)
        red, green, blue = ((average / 255) ** 0.7).tolist()
        if sprite.outline:
            bodies = outlined(bodies, self._art.colour(OUTLINE_COLOUR))
        outlines = outlined(bodies, (255, 255, 255))
        outlines[:, 1:-1, 1:-1][bodies[..., 3] > 0] = 0
        frames = zip(bodies, emissive, silhouettes, outlines, strict=True)
        poses = tuple(Pose(*map(self._add, parts)) for parts in frames)
        return Animation(poses, bodies.shape[2], bodies.shape[1], (red, green, blue))

    def _add(self, pixels: Pixels) -> int:
        premultiplied = pixels.copy()
        premultiplied[..., :3] = pixels[..., :3] * (pixels[..., 3:] / 255)
        texture = _texture_of(Image.fromarray(premultiplied))
        self._textures.append(texture)
        slot, _ = self.texture_atlas.add(texture)
        self.sizes[:, slot] = texture.size
        return slot


def _texture_of(image: Image.Image) -> arcade.Texture:
    # Arcade's own name for an image leaves out its size, and its own hit box takes up to 40 ms.
    name = f"{image.size}{hashlib.sha256(image.tobytes()).hexdigest()}"
    return arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box, hash=name)
