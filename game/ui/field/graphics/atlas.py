"""The field's texture atlas. A texture id is a slot in it."""

from typing import NamedTuple

import arcade
import numpy as np

from data import sprite_clips
from data.sprite_clips import WALK
from game.ui.art import OUTLINE_COLOUR, Art, Pixels, outlined
from game.ui.field.graphics import builtin_sprites, stage_sprites
from game.ui.field.graphics.colours import FloatRgb, in_shades_of
from game.ui.field.graphics.texture_sheet import TextureSheet
from game.ui.field.graphics.timelines import Timeline, timelines
from game.view import View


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
        self.sheet = TextureSheet(arcade.get_window().ctx)
        self._animations: dict[tuple[str | None, float, str], Animation] = {}
        self._stage_poses: dict[tuple[str | None, float, str], list[tuple[int, ...]]] = {}
        self._timelines: dict[str | None, dict[str, Timeline]] = {}
        self._painted: dict[tuple[str | None, FloatRgb | None, int], tuple[int, ...]] = {}
        self._digits: dict[tuple[str, bool], int] = {}
        self.builtin = {
            name: self._add(pixels[None])[0] for name, pixels in builtin_sprites.by_name().items()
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
            self._painted[key] = self._add(frames)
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
        key = sprite_id, scale, clip
        if key not in self._stage_poses:
            self._stage_poses[key] = self._load_stage_poses(*key)
        return self._stage_poses[key]

    def digit(self, char: str, large: bool) -> int:
        if (char, large) not in self._digits:
            self._digits[char, large] = self._add(builtin_sprites.digit(char, large)[None])[0]
        return self._digits[char, large]

    def _load_stage_poses(
        self, sprite_id: str | None, scale: float, clip: str
    ) -> list[tuple[int, ...]]:
        sprite, palette = self._art.sprite(sprite_id), self._art.content.palette
        pixels = sprite_clips.centred_pixels(sprite, palette, clip)
        glowing = sprite_clips.glowing(sprite, palette, pixels)
        eyes = builtin_sprites.scaled(stage_sprites.eyes(pixels, glowing), scale)
        pixels = builtin_sprites.scaled(pixels, scale)
        bodies = [stage_sprites.lamplit(pixels), stage_sprites.moonlit(pixels)]
        if sprite.outline:
            bodies = [outlined(body, self._art.colour(OUTLINE_COLOUR)) for body in bodies]
        return list(zip(*map(self._add, (*bodies, stage_sprites.with_halo(eyes))), strict=True))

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
        poses = tuple(map(Pose, *map(self._add, (bodies, emissive, silhouettes, outlines))))
        return Animation(poses, bodies.shape[2], bodies.shape[1], (red, green, blue))

    def _add(self, frames: Pixels) -> tuple[int, ...]:
        return tuple(self.sheet.add(_premultiplied(frames)))


def _premultiplied(frames: Pixels) -> Pixels:
    """Most pixels are clear or opaque, and need no arithmetic."""
    alpha = frames[..., 3]
    pixels: Pixels = (frames.copy().view(np.uint32) * (alpha > 0)[..., None]).view(np.uint8)
    if np.count_nonzero(sheer := (alpha > 0) & (alpha < 255)):
        pixels[sheer, :3] = frames[sheer, :3] * (alpha[sheer, None] / 255)
    return pixels
