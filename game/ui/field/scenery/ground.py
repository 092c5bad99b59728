"""Bakes a scene's ground and lighting into images. Row 0 of each is the top."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageEnhance

from components.ecs.table import Floats, Mask
from data.schema.presentation.scene import Road, SceneDef
from data.schema.siege.maps import MapDef
from game.ui.art import Art
from game.ui.field.graphics.canvas import HEIGHT, WIDTH, smooth_noise
from game.ui.field.graphics.colours import blend, from_hex
from game.ui.field.scenery.masonry import build_row, lay_floor

X = np.arange(WIDTH)[None] + 0.5 - WIDTH / 2
Y = HEIGHT / 2 - 0.5 - np.arange(HEIGHT)[:, None]
LIGHT_CELL = 4
"""Light is smooth, so it is worked out for every fourth pixel."""
_CELL_X, _CELL_Y = X[:, LIGHT_CELL // 2 :: LIGHT_CELL], Y[LIGHT_CELL // 2 :: LIGHT_CELL]
LANE_WIDTH, PAVED_WITHIN = 27, 170


def bake_ground(art: Art, scene: SceneDef, siege_map: MapDef | None = None) -> Image.Image:
    rng = np.random.default_rng(7)
    ragged = _noise(1, 1.6, 2) - 0.5
    patches = _noise(2, 9, 4) + ragged * 0.16
    ground = _tones(scene.grass, patches * 1.5 - 0.25)
    blades = rng.random((HEIGHT, WIDTH // 2)).repeat(2, axis=1) < 0.012
    ground[blades] *= 0.86
    for floor in scene.floors:
        lay_floor(ground, art, floor, patches)
    trodden = np.zeros((HEIGHT, WIDTH), bool)
    tracks = [
        (_depth_in_road(road) + ragged * 9 + (patches - 0.5) * 16, road.paved_to - X + 0 * Y)
        for road in scene.roads
    ]
    if siege_map:
        gaps = [np.hypot(X - lantern.x, Y - lantern.y) for lantern in siege_map.lanterns]
        paved = PAVED_WITHIN - np.min(gaps, axis=0)
        tracks.append((_depth_in_lanes(siege_map) + ragged * 6 + (patches - 0.5) * 7, paved))
        for plot in siege_map.plots:
            trodden |= (np.abs(X - plot.x) < 18) & (np.abs(Y - plot.y + 3) < 13)
    for inside, paved in tracks:
        on = inside > 0
        ground[on] = _tones(scene.dirt, _noise(3, 2.5, 2))[on]
        ground[on & (inside < 1.5)] *= 0.8
        ground[on & blades] *= 1.14
        _add_cobbles(ground, inside, paved, scene, rng)
        trodden |= inside > -4
    picture = Image.fromarray((ground * 255).clip(0, 255).astype(np.uint8)).convert("RGBA")
    _scatter_props(picture, art, scene, trodden, rng)
    for row in scene.rows:
        build_row(picture, art, row)
    if scene.wall is not None:
        wall = art.image(scene.wall)
        picture.alpha_composite(Image.new("RGBA", (wall.width + 5, HEIGHT), (18, 14, 31, 90)))
        # It stands right by the lantern, and would outshine it.
        wall = ImageEnhance.Brightness(wall).enhance(0.72)
        for top in range(0, HEIGHT, wall.height):
            picture.alpha_composite(wall, (0, top))
    return picture


def bake_light(art: Art, scene: SceneDef, edge: float) -> Floats:
    """The colour that the ground is multiplied by, for each cell of `LIGHT_CELL` pixels."""
    x, y = _CELL_X, _CELL_Y
    night = 0.55 * ((x + 280) / 560).clip(0, 1) + 0.45 * ((x - edge + 40) / 70).clip(0, 1)
    light = blend(from_hex(scene.warm), from_hex(scene.cold), (night + 0 * y)[..., None])
    light += bake_lamps(art, scene)
    light *= (1 - 0.55 * ((np.abs(y) - 85) / 85).clip(0, 1) ** 1.6)[..., None]
    return light


def bake_lamps(art: Art, scene: SceneDef) -> Floats:
    """The light that the scene's props add to each cell."""
    x, y = _CELL_X, _CELL_Y
    light = np.zeros((y.size, x.size, 3))
    for prop in scene.props:
        if prop.light:
            distance = np.hypot(x - prop.x, (y - prop.y - prop.lift / 2) * 1.15)
            strength = (1 - distance / prop.light).clip(0) ** 1.3 * min(
                1.15, 0.4 + prop.light / 400
            )
            light += strength[..., None] * np.array(art.colour(prop.colour)) / 255
    return light


def _noise(seed: int, blur: float, zoom: int) -> NDArray[np.float32]:
    """Smooth noise, stretched sideways like ground seen at an angle."""
    small = smooth_noise((HEIGHT * 3 // (zoom * 2), WIDTH // zoom), blur, seed).astype(np.float32)
    return np.asarray(Image.fromarray(small).resize((WIDTH, HEIGHT), Image.Resampling.BILINEAR))


def _tones(tones: tuple[str, ...], level: NDArray[np.floating]) -> Floats:
    table = np.array([from_hex(tone) for tone in tones])
    return table.take((level * len(tones)).astype(int), axis=0, mode="clip")


def _depth_in_road(road: Road) -> Floats:
    """How far each pixel is from the road's verge, negative off it."""
    xs = [bend.x for bend in road.bends]
    middle = np.interp(X, xs, [bend.y for bend in road.bends])
    width = np.interp(X, xs, [bend.width for bend in road.bends], left=-40, right=-40)
    return np.asarray(width / 2 - np.abs(Y - middle))


def _depth_in_lanes(siege_map: MapDef) -> Floats:
    """How far each pixel is inside a map's lanes. Each lane extends back out of the picture."""
    x, y = X.astype("f"), Y.astype("f")
    nearest = np.full((HEIGHT, WIDTH), np.inf, "f")
    for lane in siege_map.lanes:
        for leg, (start, end) in enumerate(pairwise(lane.points)):
            dx, dy = end.x - start.x, end.y - start.y
            along = ((x - start.x) * dx + (y - start.y) * dy) / (dx * dx + dy * dy or 1)
            along = along.clip(0 if leg else -60 / (np.hypot(dx, dy) or 1), 1)
            squares = (x - start.x - along * dx) ** 2 + (y - start.y - along * dy) ** 2
            nearest = np.minimum(nearest, squares)
    return np.asarray(LANE_WIDTH / 2 - np.sqrt(nearest), float)


def _add_cobbles(
    ground: Floats, inside: Floats, paved: Floats, scene: SceneDef, rng: np.random.Generator
) -> None:
    """`paved` is how far each pixel is from where the cobbles peter out."""
    stone = np.array([[0, 1, 1, 1, 1, 1, 0], [1] * 7, [1] * 7, [0, 1, 1, 1, 1, 1, 0]], bool)
    shading = np.array([1.08, 1, 1, 0.9])[:, None, None] * np.ones((4, 7, 1))
    stones = [(shading * from_hex(tone))[stone] for tone in scene.cobbles]
    for top in range(0, HEIGHT - 5, 5):
        for left in range(top // 5 % 2 * 4, WIDTH - 8, 8):
            chance = max(0.05, min(0.93, paved[top, left] / 110))
            if inside[top + 2, left + 3] > 4 and rng.random() < chance:
                ground[top + 1 : top + 5, left : left + 7][stone] *= 0.86
                ground[top : top + 4, left : left + 7][stone] = stones[rng.integers(len(stones))]


def _scatter_props(
    picture: Image.Image, art: Art, scene: SceneDef, trodden: Mask, rng: np.random.Generator
) -> None:
    placed = []
    for strewn in scene.strewn:
        image = art.image(strewn.sprite).copy()
        image.putalpha(Image.fromarray((np.array(image)[..., 3] * strewn.opacity).astype(np.uint8)))
        # One to each slice of its span, so that a row of trees has no gaps.
        fraction = (np.arange(strewn.count) + rng.random(strewn.count)) / strewn.count
        clumps = np.stack((blend(*strewn.x, fraction), blend(*strewn.y, rng.random(strewn.count))))
        spread = rng.normal(0, 1, (2, strewn.count * strewn.clump)) * [[11], [5]]
        for x, y in (clumps.repeat(strewn.clump, axis=1) + spread * (strewn.clump > 1)).T:
            column, row = round(x + WIDTH / 2), round(HEIGHT / 2 - y)
            if not (0 <= row < HEIGHT and 0 <= column < WIDTH and trodden[row, column]):
                placed.append((row, column, image))
    for row, column, image in sorted(placed, key=lambda thing: thing[0]):
        picture.alpha_composite(image, (column - image.width // 2, row - image.height))
