"""Rectangles on the page."""

from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> "Box":
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def gap_to(self, other: "Box") -> float:
        """The room between two boxes, or 0 or less if they overlap."""
        return max(
            other.x - self.right, self.x - other.right, other.y - self.bottom, self.y - other.bottom
        )

    def inset(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def shifted(self, x: float, y: float) -> "Box":
        return Box(self.x + x, self.y + y, self.w, self.h)

    def row(self, top: float, height: float) -> "Box":
        """A strip as wide as this box, `top` below its top."""
        return Box(self.x, self.y + top, self.w, height)

    def column(self, left: float, width: float | None = None) -> "Box":
        """A strip as high as this box. A negative `left` counts from the right edge."""
        left = left + self.w if left < 0 else left
        return Box(self.x + left, self.y, self.w - left if width is None else width, self.h)

    def spread(self, count: int, width: float, gap: float) -> list["Box"]:
        """Equal boxes side by side, centred in this one."""
        left = self.cx - (count * (width + gap) - gap) / 2
        return [Box(left + i * (width + gap), self.y, width, self.h) for i in range(count)]


PAGE = Box(0, 0, 1280, 720)
BLEED = PAGE.inset(-4000)
"""The page, and the margins that a window of another shape leaves round it."""


class PageFit(NamedTuple):
    """How the page is scaled and centred in a framebuffer or window of this size."""

    width: int
    height: int

    @property
    def scale(self) -> float:
        return max(min(self.width / PAGE.w, self.height / PAGE.h), 0.05)

    @property
    def viewport(self) -> tuple[int, int, int, int]:
        width, height = round(PAGE.w * self.scale), round(PAGE.h * self.scale)
        return (self.width - width) // 2, (self.height - height) // 2, width, height

    def to_page(self, x: float, y: float) -> tuple[float, float]:
        """Converts a window position, counted from the bottom left, to a page position."""
        left, bottom, _, _ = self.viewport
        return (x - left) / self.scale, PAGE.h - (y - bottom) / self.scale
