"""Finds too many pixels, damaged files, and animations that cannot play."""

import math
from collections.abc import Iterator

from data.content import Content
from data.loading.diagnostics import Problem
from data.png_files import read_png
from data.sprite_clips import STATES, ClipError, clip_name, clips, frame_size, stored_pixels
from data.suggestions import suggest

MAX_PIXELS = 4_000_000
MAX_ANIMATED_FRAMES = 3000
"""The field makes six textures of a frame, and has room for only so many."""


def sprite_faults(content: Content) -> Iterator[Problem]:
    """No picture is decoded until their sizes are known to be within the limit."""
    too_large = f"takes all sprites past their limit of {MAX_PIXELS} pixels"
    sprites = sorted(content.sprite.items(), key=lambda pair: ":" in pair[0])
    pixels = frames = 0
    for name, sprite in sprites:
        if (pixels := pixels + stored_pixels(sprite)) > MAX_PIXELS:
            yield ("sprite", name), too_large
            return
    for name, sprite in sprites:
        try:
            if sprite.file is not None:
                read_png(sprite.file)
            count = sum(len(clip.cells) for clip in clips(sprite).values()) * sprite.is_animated
        except ClipError as error:
            yield ("sprite", name, *error.path), str(error)
            continue
        except ValueError as error:
            yield ("sprite", name, "file"), str(error)
            continue
        # Trimmed frames are larger once they are back on their canvas.
        pixels += max(0, count * math.prod(frame_size(sprite)) - stored_pixels(sprite))
        if (frames := frames + count) > MAX_ANIMATED_FRAMES or pixels > MAX_PIXELS:
            too_many = f"takes all animations past their limit of {MAX_ANIMATED_FRAMES} frames"
            yield ("sprite", name), too_large if pixels > MAX_PIXELS else too_many
            return


def sprite_warnings(content: Content) -> Iterator[Problem]:
    """Animations and tags whose names nothing plays."""
    played = [*STATES, *map(clip_name, (*content.skill, *content.status))]
    for name, sprite in content.sprite.items():
        keys = {clip_name(key): key for key in sprite.animations}
        for clip in clips(sprite) if sprite.is_animated else ():
            if clip in played:
                continue
            states = ", ".join(STATES)
            reason = f"is never played, as it is not a skill, a status or one of: {states}."
            if clip in keys:
                hint = suggest(clip, played, list_valid=False)
                yield ("sprite", name, "animations", keys[clip]), f"{reason} {hint}".strip()
            else:
                hint = f'To use it, write for example animations.attack = {{ tag = "{clip}" }}'
                yield ("sprite", name, "aseprite"), f'its tag "{clip}" {reason} {hint}'
