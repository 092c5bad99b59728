"""A picture of a stage, for menus: its ground, lit from the left, with its monsters on it."""

import numpy as np
from PIL import Image

from data.content import Content
from data.schema.stage import StageDef
from game.ui.art import Art
from game.ui.context import AppContext
from game.ui.field.graphics.colours import blend, from_hex
from game.ui.field.scenery.ground import bake_ground
from game.ui.field.stage.molten import carve_channels
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

PIXEL_SIZE = 2
CROWD = 26


def draw_stage_picture(ui: Ui, app: AppContext, box: Box, name: str) -> None:
    size = int(box.w // PIXEL_SIZE), int(box.h // PIXEL_SIZE)
    ui.photo(("stage", name), lambda: stage_picture(app.art, app.content, name, size), box)


def stage_picture(art: Art, content: Content, name: str, size: tuple[int, int]) -> Image.Image:
    stage, (width, height) = content.stage[name], size
    scene = content.scene[stage.scene]
    ground = carve_channels(bake_ground(art, scene), stage)
    # The top edge, since that has the trees and walls that tell stages apart.
    left = (ground.width - width) // 2
    pixels = np.array(ground.crop((left, 8, left + width, 8 + height)), float)
    night = np.linspace(-0.6, 1.3, width).clip(0, 1)[None, :, None]
    pixels[..., :3] *= blend(from_hex(scene.warm), from_hex(scene.cold), night) * 1.3
    picture = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    for sprite, x, y in sorted(_figures(content, stage, name), key=lambda figure: figure[2]):
        image = art.image(sprite)
        corner = round(x * width - image.width / 2), round(y * height - image.height)
        picture.paste(image, corner, image)
    return picture


def _figures(content: Content, stage: StageDef, name: str) -> list[tuple[str | None, float, float]]:
    """Returns sprites, with where their feet are as shares of the picture."""
    kinds = [content.monster[monster] for monster in content.spawns_on(name)]
    crowd = [kind.sprite for kind in kinds if kind.rank == "normal"][:6]
    crowd += [content.monster[monster].sprite for monster in stage.horde.chaff]
    rng = np.random.default_rng(3)
    figures = [
        (crowd[index % len(crowd)], 1 - rng.random() ** 1.4 * 0.8, rng.uniform(0.5, 1.02))
        for index in range(CROWD if crowd else 0)
    ]
    bosses = [kind.sprite for kind in kinds if kind.rank == "elite_boss"]
    return [*figures, *((sprite, 0.7, 0.9) for sprite in bosses[:1])]
