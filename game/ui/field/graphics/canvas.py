"""The 640 × 360 framebuffer that the field is drawn into, and its upscaling to the screen."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import arcade
import numpy as np
from arcade.gl import Program, Texture2D, geometry
from numpy.typing import NDArray
from PIL import Image
from pyglet import gl

from game.ui.field.graphics.colours import FloatRgb

WIDTH, HEIGHT = 640, 360
NOISE_UNIT, LIT_UNIT = 2, 12
SHADERS = Path(__file__).parent / "shaders"

Viewport = tuple[int, int, int, int]


def load_program(vertex: str, fragment: str, geometry: str | None = None) -> Program:
    return arcade.get_window().ctx.load_program(
        vertex_shader=SHADERS / f"{vertex}.vert",
        fragment_shader=SHADERS / f"{fragment}.frag",
        geometry_shader=SHADERS / f"{geometry}.geom" if geometry else None,
    )


class Uniforms:
    """Sets a program's uniforms, but skips those that have not changed."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._values: dict[str, object] = {}

    def __setitem__(self, name: str, value: object) -> None:
        if self._values.get(name) != value:
            self._program[name] = self._values[name] = value


def smooth_noise(shape: tuple[int, int], blur: float, seed: int) -> NDArray[np.float64]:
    """Smooth noise from about 0 to 1 that tiles, with features some three times `blur` wide."""
    spectrum = np.fft.rfft2(np.random.default_rng(seed).random(shape) - 0.5)
    squares = np.fft.fftfreq(shape[0])[:, None] ** 2 + np.fft.rfftfreq(shape[1]) ** 2
    noise = np.fft.irfft2(spectrum * np.exp(-20 * blur**2 * squares), shape)
    return np.asarray((0.5 + (noise - noise.mean()) / noise.std() / 5).clip(0, 1))


class Canvas:
    def __init__(self) -> None:
        self.ctx = ctx = arcade.get_window().ctx
        self._picture = ctx.texture(
            (WIDTH, HEIGHT), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE
        )
        self._target = ctx.framebuffer(color_attachments=[self._picture])
        channels = [smooth_noise((128, 128), blur, seed) for seed, blur in enumerate((4, 2, 4, 2))]
        noise = (np.dstack(channels) * 255).astype(np.uint8)
        self._noise = ctx.texture((128, 128), data=noise.tobytes())
        self.quad = geometry.quad_2d_fs()
        self._upscale = load_program("fullscreen", "upscale")

    def texture(self, picture: Image.Image, mode: str = "RGBA") -> Texture2D:
        """A picture of the whole field, at any size, for a shader to read."""
        pixels = picture.convert(mode).transpose(Image.Transpose.FLIP_TOP_BOTTOM).tobytes()
        edge = self.ctx.CLAMP_TO_EDGE
        return self.ctx.texture(
            picture.size, components=len(mode), data=pixels, wrap_x=edge, wrap_y=edge
        )

    def picture(self) -> Image.Image:
        """What was last drawn."""
        picture = Image.frombytes("RGBA", (WIDTH, HEIGHT), self._picture.read())
        picture.putalpha(255)
        return picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    @contextmanager
    def activate(self) -> Iterator[None]:
        """Sets up drawing into the picture, and restores the caller's GL state afterwards."""
        ctx = self.ctx
        blending = ctx.blend_func
        with self._target.activate(), ctx.enabled_only():
            self._noise.use(NOISE_UNIT)
            yield
        ctx.blend_func = blending

    def show(
        self,
        viewport: Viewport,
        shake: tuple[int, int],
        flash_colour: FloatRgb,
        strength: float,
        edges_only: bool,
    ) -> None:
        """Upscales the picture into `viewport`, with the screen shake and flash."""
        self._upscale["flash"] = (*flash_colour, strength)
        self._upscale["edges_only"] = float(edges_only)
        self._upscale["shake"] = shake
        self._upscale["zoom"] = max(1, viewport[2] / WIDTH)
        self._picture.use(0)
        # Arcade's own viewport is in points on the window but in pixels elsewhere.
        gl.glViewport(*viewport)
        gl.glScissor(*viewport)
        with self.ctx.enabled_only():
            self.quad.render(self._upscale)
        self.ctx.active_framebuffer.use(force=True)
