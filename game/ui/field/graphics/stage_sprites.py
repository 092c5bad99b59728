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
    solid, lit = frames[..., 3] > 0, frames.copy()
    top_edge = ~np.pad(solid, ((0, 0), (1, 0), (0, 0)))[:, :-1][solid]
    colour = frames[solid].T[:3].astype(float, order="C")
    level = (colour.max(axis=0) / 255) ** 1.5 * 0.62 + 0.38 * top_edge
    cold = SHADOW[:, None] + (MOONLIGHT - SHADOW)[:, None] * level
    lit[solid, :3] = (cold * 0.9 + colour * 0.08).T
    return lit


def eyes(frames: Pixels, glowing: NDArray[np.bool_]) -> Pixels:
    """The frames' glowing pixels, at full brightness. A frame with none is given two.
    A body that glows all over would pass for a lit one, so it keeps only its brightest pixels."""
    value = np.zeros(glowing.shape, int)
    value[glowing] = frames[glowing, :3].sum(axis=-1, dtype=int)
    ranked = np.sort(value.reshape(len(frames), -1), axis=1)
    too_dim = ranked[:, -MOST_EYE_PIXELS - 1] if ranked.shape[1] > MOST_EYE_PIXELS else np.zeros(1)
    found, kept = np.full_like(frames, (50, 50, 50, 0)), value > too_dim[:, None, None]
    colour = frames[kept, :3]
    found[kept, :3] = 50 + colour / np.maximum(1, colour.max(axis=-1, keepdims=True)) * 205
    found[kept, 3] = frames[kept, 3]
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
    halo = np.zeros_like(padded)
    for side in (halo[:, :-2, 1:-1], halo[:, 2:, 1:-1], halo[:, 1:-1, :-2], halo[:, 1:-1, 2:]):
        np.maximum(side, frames, out=side)
    halo[..., 3] //= 3
    return np.where(padded[..., 3:] > 0, padded, halo)
