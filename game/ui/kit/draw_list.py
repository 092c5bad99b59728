"""Collects a frame's quads, with no OpenGL. Panels and text are built once and cached."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache, wraps
from typing import NamedTuple, TypeVar, TypeVarTuple

from PIL import Image

from game.ui.kit.atlas import Atlas, ShapeName, white_with_alpha
from game.ui.kit.box import PAGE, Box
from game.ui.kit.quads import OFFSET, QUAD, Quads, Region, pack_quad
from game.ui.kit.text_layout import Align, RichText, TextBlock, Typesetter
from game.ui.kit.theme import INK, PANEL, WHITE, Colour, TextStyle

RenderCallback = Callable[[Region], object]
"""Renders into a viewport of the active framebuffer."""
Patch = tuple[tuple[float, float, float, float], Colour]
"""A rectangle and its colour."""
FADED_ALPHA, FADE_DISTANCE = 0.22, 36
MOST_KEPT = 2048

_UNFADED = nullcontext()
_Ui = TypeVar("_Ui", bound="DrawList")
_Arguments = TypeVarTuple("_Arguments")


class KeptQuads(NamedTuple):
    quads: bytes
    offsets: bytes
    typesetter: Typesetter
    """There is a new one whenever the atlas is emptied."""


def reused(draw: Callable[[_Ui, *_Arguments], None]) -> Callable[[_Ui, *_Arguments], None]:
    """Marks a function that draws the same whenever its arguments are, so that its quads are made
    once. It may draw no text, which is cached apart, and add no focus target."""

    @wraps(draw)
    def draw_once(ui: _Ui, *arguments: *_Arguments) -> None:
        ui.reuse(draw, *arguments)

    return draw_once


class DrawList:
    def __init__(self, sprites: Callable[[str, int], Image.Image]) -> None:
        self.atlas = Atlas()
        self.overflows: list[RichText] = []
        """The texts of this frame that had to be cut short."""
        self._sprites = sprites
        self._text_settings: Hashable = None
        self._chunks: list[bytes] = []
        self._offsets: list[bytes] = []
        self._x, self._y, self._alpha = 0.0, 0.0, 1.0
        self.begin(1)

    def begin(self, scale: float, zoom: float = 1, families: tuple[str, ...] = ()) -> None:
        """Starts a frame of `scale` pixels to the unit, with text `zoom` times its usual size."""
        self.scale = scale
        if self._text_settings != (scale, zoom, families) or self.atlas.nearly_full:
            self._text_settings = scale, zoom, families
            self.atlas.clear()
            self._typesetter = Typesetter(self.atlas, scale, zoom, families)
            self._panel = lru_cache(maxsize=512)(self._build_panel)
            self._patches = lru_cache(maxsize=16)(self._build_patches)
            self._kept: dict[Hashable, KeptQuads] = {}
            self._solid = self.atlas.shape("solid")
        self._chunks, self._offsets, self.overflows = [], [], []
        self.keep_clear: list[Box] = []
        """What must stay in sight in this frame, such as the heroes."""
        self.render_targets: list[tuple[Region, RenderCallback]] = []

    def invalidate_atlas(self) -> None:
        """Makes the next frame refill the atlas, which a new `UiRenderer` needs."""
        self._text_settings = None

    def quads(self) -> Quads:
        """All that this frame has drawn."""
        return Quads(b"".join(self._chunks), b"".join(self._offsets))

    def reuse(self, draw: Callable[..., None], *arguments: Hashable) -> None:
        """Calls `draw(self, *arguments)`, or repeats the quads of the last such call. See
        `reused`."""
        key = draw, arguments, self._x, self._y, self._alpha
        if kept := self._kept.get(key):
            self.repeat(kept)
            return
        if len(self._kept) >= MOST_KEPT:
            self._kept.clear()
        self._kept[key] = self.record(lambda: draw(self, *arguments))

    def record(self, draw: Callable[[], None]) -> KeptQuads:
        """Calls `draw`, and returns what it drew."""
        first = len(self._chunks)
        draw()
        quads, offsets = b"".join(self._chunks[first:]), b"".join(self._offsets[first:])
        return KeptQuads(quads, offsets, self._typesetter)

    def repeat(self, kept: KeptQuads) -> bool:
        """Draws it again where it was. Returns False if the atlas no longer has its pictures."""
        if kept.typesetter is self._typesetter:
            self._chunks.append(kept.quads)
            self._offsets.append(kept.offsets)
        return kept.typesetter is self._typesetter

    @contextmanager
    def moved(self, x: float = 0, y: float = 0, alpha: float = 1) -> Iterator[None]:
        """Offsets and fades all that is drawn inside the block."""
        before = self._x, self._y, self._alpha
        self._x, self._y, self._alpha = self._x + x, self._y + y, self._alpha * alpha
        try:
            yield
        finally:
            self._x, self._y, self._alpha = before

    def see_through(self, box: Box, margin: float = FADE_DISTANCE) -> AbstractContextManager[None]:
        """Fades what is drawn inside the block, as `box` comes within `margin` of anything in
        `keep_clear`."""
        top, bottom, gap = box.y - margin, box.y + box.h + margin, margin
        for other in self.keep_clear:
            if other.y < bottom and other.y + other.h > top:
                gap = min(gap, box.gap_to(other))
        if gap >= margin:
            return _UNFADED
        return self.moved(alpha=FADED_ALPHA + (1 - FADED_ALPHA) * max(gap / margin, 0))

    def rect(self, box: Box, colour: Colour, alpha: float = 1) -> None:
        self._append(pack_quad(box, self._solid, colour, alpha))

    def patches(self, patches: tuple[Patch, ...], x: float, y: float) -> None:
        """Many rectangles that seldom change, measured from a point."""
        self._append(self._patches(patches), x, y)

    def shape(
        self, name: ShapeName, box: Box, colour: Colour, alpha: float = 1, light: bool = False
    ) -> None:
        """A negative width or height mirrors it."""
        self._append(pack_quad(box, self.atlas.shape(name), colour, alpha, 0, light))

    def rays(
        self, box: Box, colour: Colour, alpha: float, spin: float, fade_out: bool = False
    ) -> None:
        """Rays of light that turn about a box's centre. With `fade_out` they end before its
        edges."""
        x, y, side, _ = self.atlas.shape("halo" if fade_out else "rays")
        share = (side - 4) / (box.w**2 + box.h**2) ** 0.5
        w, h = round(box.w * share), round(box.h * share)
        region = x + (side - w) // 2, y + (side - h) // 2, w, h
        self._append(pack_quad(box, region, colour, alpha, spin, light=True))

    def panel(self, box: Box, edge: Colour, fill: Colour | None = PANEL, alpha: float = 1) -> None:
        """A coloured edge in a dark outline, with stepped corners."""
        self._append(self._panel(box.w, box.h, edge, fill), box.x, box.y, alpha)

    def picture(
        self,
        sprite: str,
        box: Box,
        tint: Colour = WHITE,
        alpha: float = 1,
        frame: int = 0,
        silhouette: bool = False,
    ) -> None:
        """A sprite, as large as fits in whole pixels."""
        region = self._sprite(sprite, frame, silhouette)
        scale = min(box.w / max(region[2], 1), box.h / max(region[3], 1))
        scale = int(scale) if scale >= 2 or scale % 1 < 0.2 < scale - 0.8 else scale
        w, h = region[2] * scale, region[3] * scale
        colour = (255, 255, 255) if tint == WHITE else tint
        self._append(pack_quad((0, 0, w, h), region, colour, alpha), box.cx - w / 2, box.cy - h / 2)

    def photo(self, key: Hashable, make_image: Callable[[], Image.Image], box: Box) -> None:
        """A picture that is no sprite, fitted to the box. Small pixel art stays sharp."""

        def fitted() -> Image.Image:
            image = make_image()
            scale = self.scale * min(box.w / image.width, box.h / image.height)
            method = Image.Resampling.NEAREST if scale >= 2 else Image.Resampling.LANCZOS
            scale = int(scale) if scale >= 2 else scale
            width, height = (max(round(side * scale), 1) for side in image.size)
            return image.resize((width, height), method)

        region = self.atlas.region((key, box.w, box.h), fitted)
        w, h = region[2] / self.scale, region[3] / self.scale
        quad = pack_quad((0, 0, w, h), region, (255, 255, 255))
        self._append(quad, box.cx - w / 2, box.cy - h / 2)

    def pixel_art(
        self,
        key: Hashable,
        make_image: Callable[[], Image.Image],
        box: Box,
        alpha: float = 1,
        light: bool = False,
    ) -> None:
        """A picture that is kept at its own size and stretched to the box. A negative width
        mirrors it."""
        region = self.atlas.region(key, make_image)
        self._append(pack_quad(box, region, (255, 255, 255), alpha, 0, light))

    def render_target(
        self,
        box: Box,
        size: tuple[int, int],
        centre: tuple[float, float],
        zoom: float,
        render: RenderCallback,
    ) -> None:
        """Shows part of a texture of `size`, which `render` draws into each frame. `centre` is the
        point in the middle of the box, counted from the texture's bottom left."""
        region = x, y, width, height = self.atlas.region(size, lambda: Image.new("RGBA", size))
        w, h = min(int(box.w / zoom), width), min(int(box.h / zoom), height)
        left = min(max(round(centre[0] - w / 2), 0), width - w)
        bottom = min(max(round(centre[1] - h / 2), 0), height - h)
        self.render_targets.append((region, render))
        upright = box.x, box.bottom, box.w, -box.h
        self._append(pack_quad(upright, (x + left, y + bottom, w, h), (255, 255, 255)))

    def text(
        self, words: RichText, box: Box, style: TextStyle, align: Align = "left", wrap: bool = False
    ) -> float:
        """Draws text, and returns its width."""
        block = self._typesetter.block(words, style, box.w, box.h, align, wrap)
        if not block.fits:
            self.overflows.append(words)
        self._append(block.quads, box.x, box.y)
        return block.width

    def measure(self, words: RichText, style: TextStyle, width: float = PAGE.w) -> TextBlock:
        return self._typesetter.block(words, style, width, PAGE.h, "left", True)

    def _append(self, chunk: bytes, x: float = 0, y: float = 0, alpha: float = 1) -> None:
        self._chunks.append(chunk)
        offset = OFFSET.pack(self._x + x, self._y + y, self._alpha * alpha)
        self._offsets.append(offset * (len(chunk) // QUAD.size))

    def _sprite(self, sprite: str, frame: int, silhouette: bool) -> Region:
        def make_image() -> Image.Image:
            image = self._sprites(sprite, frame)
            return white_with_alpha(image.getchannel("A")) if silhouette else image

        return self.atlas.region((sprite, frame, silhouette), make_image)

    def _build_panel(self, w: float, h: float, edge: Colour, fill: Colour | None) -> bytes:
        parts: list[Patch]
        parts = [((2, 2, w - 4, h - 4), fill)] if fill else []
        for out, colour in ((2, INK), (0, edge)):
            parts += [
                ((4 - out, -out, w - 8 + 2 * out, 2), colour),
                ((4 - out, h - 2 + out, w - 8 + 2 * out, 2), colour),
                ((-out, 4 - out, 2, h - 8 + 2 * out), colour),
                ((w - 2 + out, 4 - out, 2, h - 8 + 2 * out), colour),
            ]
            parts += [
                ((x, y, 2, 2), colour)
                for x in (2 - out, w - 4 + out)
                for y in (2 - out, h - 4 + out)
            ]
        notches = [(x, y, 2, 2) for x in (2, w - 4) for y in (0, h - 2)]
        notches += [(x, y, 2, 2) for x in (0, w - 2) for y in (2, h - 4)]
        parts += [(notch, INK) for notch in notches]
        return self._build_patches(parts)

    def _build_patches(self, patches: Iterable[Patch]) -> bytes:
        return b"".join(pack_quad(place, self._solid, colour) for place, colour in patches)
