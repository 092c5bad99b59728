"""Drawing into an image in place of the window."""

from collections.abc import Callable

import arcade
from PIL import Image

from game.ui.kit.box import PageFit
from game.ui.kit.renderer import UiRenderer


def new_ui_renderer() -> UiRenderer:
    return UiRenderer(arcade.get_window().ctx)


def render_image(
    size: tuple[int, int], draw: Callable[[UiRenderer, PageFit], object]
) -> Image.Image:
    context = arcade.get_window().ctx
    canvas = context.framebuffer(color_attachments=[context.texture(size)])
    with canvas.activate():
        draw(new_ui_renderer(), PageFit(*size))
    image = Image.frombytes("RGBA", size, canvas.read(components=4))
    return image.convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)
