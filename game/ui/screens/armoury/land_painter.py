"""Paints the map of the land: a region round each place, in the colours of its map's scene."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from components.ecs.table import Floats, Ints, Mask
from game.ui.art import Art, Pixels
from game.ui.field.graphics.canvas import smooth_noise
from game.ui.field.graphics.colours import from_hex
from game.ui.screens.armoury.land_layout import Place

WIDTH, HEIGHT = 640, 360
X, Y = np.meshgrid(np.arange(WIDTH, dtype="f"), np.arange(HEIGHT, dtype="f"))
REGION_RADIUS, ISLAND_RADIUS, CLIFF = 60, 34, 5
SEA = ("#141a3c", "#182350", "#1e3268", "#27498a", "#3a72b0")
"""From the deep to the shallows."""
FOAM, SAND, ROCK, ROAD = "#a8d8f0", "#c9a878", "#5a3c3c", "#ecd0a0"
NIGHT, LAMPLIGHT = (0.56, 0.56, 0.78), (0.42, 0.26, 0.0)
TRIES = 34
"""How many spots are tried for each region's sprites."""
LANDMARK_OFFSET = 29, -1


def paint_land(art: Art, places: Sequence[Place], locked: Collection[str]) -> Image.Image:
    """The regions that are locked lie under the night."""
    rough = smooth_noise((HEIGHT, WIDTH), 5, 11) - 0.5
    gaps = np.array([np.hypot(X - one.x, (Y - one.y) * 1.2) for one in places])
    radii = np.array([ISLAND_RADIUS if one.island else REGION_RADIUS for one in places])
    inland = 9 * np.log(np.exp((radii[:, None, None] - gaps) / 9.0).sum(axis=0) + 1e-20)
    inland += rough * 16 + (smooth_noise((HEIGHT, WIDTH), 16, 4) - 0.5) * 22
    shaken = gaps + np.array([np.roll(rough, 37 * n, axis=1) for n in range(len(places))]) * 26
    region = shaken.argmin(axis=0)

    picture = Image.fromarray(_bytes(_terrain(art, places, inland, region))).convert("RGBA")
    roads = _draw_roads(picture, places)
    for x, y, sprite in sorted(_things(art, places, (inland > 7) & ~roads, region), key=_feet):
        image = art.image(sprite)
        picture.alpha_composite(image, (x - image.width // 2, y - image.height))
    is_locked = np.array([one.map in locked for one in places])
    return _lit(picture, is_locked[region], gaps[~is_locked].min(axis=0, initial=WIDTH), inland)


def _terrain(art: Art, places: Sequence[Place], inland: Floats, region: Ints) -> Floats:
    land, grain = inland > 0, smooth_noise((HEIGHT, WIDTH), 3, 2)
    raised = np.logical_or.reduce([np.roll(land, drop, axis=0) for drop in range(CLIFF + 1)])
    offshore = -np.maximum(inland, np.roll(inland, CLIFF, axis=0))
    depth = np.digitize(offshore + (X + Y) % 2 * 1.5, (5, 13, 26, 50))
    paint: Floats = np.array([from_hex(tone) for tone in SEA])[::-1][depth]
    crests = np.random.default_rng(5).random((HEIGHT, WIDTH // 5)).repeat(5, axis=1) < 0.012
    paint[crests] *= 1.3
    paint[(offshore < 1.6) | ((np.abs(offshore - 6) < 0.5) & (grain > 0.5))] = from_hex(FOAM)
    paint[raised] = np.multiply.outer(0.7 + 0.3 * (X // 2 * 7 % 3), from_hex(ROCK))[raised]
    for index, place in enumerate(places):
        grass = art.content.scene[art.content.map[place.map].scene].grass
        tones, here = np.array([from_hex(tone) for tone in grass]) * 1.22, land & (region == index)
        paint[here] = tones.take((grain[here] * len(tones)).astype(int), axis=0, mode="clip")
    borders = (region != np.roll(region, 1, axis=0)) | (region != np.roll(region, 1, axis=1))
    paint[land & borders] *= 0.78
    paint[land & (inland < 2)] = from_hex(SAND)
    return paint


def _draw_roads(picture: Image.Image, places: Sequence[Place]) -> Mask:
    """Joins the mainland's places in order. Returns the ground that must stay bare."""
    draw, bare = ImageDraw.Draw(picture), Image.new("1", picture.size)
    clearing = ImageDraw.Draw(bare)
    for start, end in pairwise(one for one in places if not one.island):
        dx, dy = end.x - start.x, end.y - start.y
        share = np.linspace(0, 1, round(float(np.hypot(dx, dy)) / 5))
        bend = np.sin(share * 2 * np.pi) * 0.07
        xs, ys = start.x + dx * share - dy * bend, start.y + dy * share + dx * bend
        for x, y in zip(xs.round().tolist(), ys.round().tolist(), strict=True):
            draw.rectangle((x - 1, y, x + 1, y + 1), ROCK)
            draw.rectangle((x - 1, y - 1, x + 1, y), ROAD)
            clearing.rectangle((x - 7, y - 2, x + 7, y + 14), 1)
    for place in places:
        clearing.rectangle((place.x - 20, place.y - 14, place.x + 44, place.y + 34), 1)
    return np.array(bare)


def _things(
    art: Art, places: Sequence[Place], free: Mask, region: Ints
) -> Iterator[tuple[int, int, str]]:
    """Yields the x, the y of the foot and the sprite of all that stands on the land."""
    rng = np.random.default_rng(3)
    for index, place in enumerate(places):
        own = art.content.map[place.map].region
        if own and own.landmark:
            x, y = place.x + LANDMARK_OFFSET[0], place.y + LANDMARK_OFFSET[1]
            yield round(x), round(y + art.image(own.landmark).height / 5), own.landmark
        sprites = own.sprites if own else _scenery_of(art, place.map)
        rows, columns = (free & (region == index)).nonzero()
        for spot in rng.integers(len(rows), size=TRIES) if sprites and len(rows) else ():
            x, y, sprite = int(columns[spot]), int(rows[spot]), sprites[spot % len(sprites)]
            if free[y, x]:
                width = art.image(sprite).width // 2 + 2
                free[max(y - 5, 0) : y + 6, max(x - width, 0) : x + width] = False
                yield x, y, sprite


def _scenery_of(art: Art, name: str) -> tuple[str, ...]:
    """What its own scene strews, as far as that fits on an island."""
    strewn = art.content.scene[art.content.map[name].scene].strewn
    return tuple(one.sprite for one in strewn if max(art.image(one.sprite).size) < ISLAND_RADIUS)


def _lit(picture: Image.Image, locked: Mask, from_lamp: Floats, inland: Floats) -> Image.Image:
    veil = Image.fromarray((locked & (inland > -14)).astype(np.uint8) * 255)
    night = np.asarray(veil.filter(ImageFilter.GaussianBlur(7)))[..., None] / 255
    paint = np.asarray(picture.convert("RGB")) / 255
    paint *= 1 + np.multiply.outer((1 - from_lamp / 62).clip(0), LAMPLIGHT)
    dim = (paint * 0.55 + paint.mean(axis=2, keepdims=True) * 0.45) * NIGHT
    return Image.fromarray(_bytes(paint + (dim - paint) * night)).convert("RGBA")


def _feet(thing: tuple[int, int, str]) -> int:
    return thing[1]


def _bytes(paint: Floats) -> Pixels:
    return (paint * 255).clip(0, 255).astype(np.uint8)
