"""Makes a monster's lit and unlit looks from its usual frames, so that no pack need draw them."""

import numpy as np
from numpy.typing import NDArray

from game.ui.art import Pixels

SHADOW, MOONLIGHT = np.array([20, 20, 50]), np.array([84, 96, 164])
LAMPLIGHT = np.array([255, 170, 70])
MOST_EYE_PIXELS = 10
EYE_RGB = (255, 236, 150)


def lamplit(frames: Pixels) -> Pixels:
    """The frames with a warm rim on the side that they face, so that even a black one looks lit."""
    solid = frames[..., 3] > 0
    rim = solid & ~np.pad(solid, ((0, 0), (0, 0), (1, 0)))[..., :-1]
    lit = frames.copy()
    lit[rim, :3] = np.maximum(frames[rim, :3], frames[rim, :3] * 0.35 + LAMPLIGHT * 0.65)
    return lit


def moonlit(frames: Pixels) -> Pixels:
    """The frames in cold tones, with a trace of their own colour and a pale top edge."""
    colour, solid = frames[..., :3].astype(float), frames[..., 3] > 0
    top_edge = solid & ~np.pad(solid, ((0, 0), (1, 0), (0, 0)))[:, :-1]
    level = (colour.max(axis=-1) / 255) ** 1.5 * 0.62 + 0.38 * top_edge
    cold = SHADOW + (MOONLIGHT - SHADOW) * level[..., None]
    return np.concatenate(((cold * 0.9 + colour * 0.08).astype(np.uint8), frames[..., 3:]), axis=-1)


def eyes(frames: Pixels, glowing: NDArray[np.bool_]) -> Pixels:
    """The frames' glowing pixels, at full brightness. A frame with none is given two.
    A body that glows all over would pass for a lit one, so it keeps only its brightest pixels."""
    value = frames[..., :3].sum(axis=-1, dtype=int) * glowing
    ranked = np.sort(value.reshape(len(frames), -1), axis=1)
    too_dim = ranked[:, -MOST_EYE_PIXELS - 1] if ranked.shape[1] > MOST_EYE_PIXELS else np.zeros(1)
    found: Pixels = frames * (value > too_dim[:, None, None])[..., None]
    brightest = np.maximum(1, found[..., :3].max(axis=-1, keepdims=True))
    found[..., :3] = 50 + found[..., :3] / brightest * 205
    for frame, lit in zip(frames, found, strict=True):
        rows = frame[..., 3].any(axis=1).nonzero()[0]
        if len(rows) and not lit[..., 3].any():
            row = rows[len(rows) * 2 // 5]
            columns = frame[row, :, 3].nonzero()[0]
            lit[row, columns[[len(columns) // 4, len(columns) // 2]]] = (*EYE_RGB, 255)
    return found


def with_halo(frames: Pixels) -> Pixels:
    """The frames with a faint copy of each pixel on its four sides."""
    padded = np.pad(frames, ((0, 0), (1, 1), (1, 1), (0, 0)))
    halo = np.max([np.roll(padded, step, axis) for step in (-1, 1) for axis in (1, 2)], axis=0)
    halo[..., 3] //= 3
    return np.where(padded[..., 3:] > 0, padded, halo)
