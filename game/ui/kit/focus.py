"""Keyboard and gamepad focus: what can be pressed on a screen, and which is selected."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.ui.kit.box import Box

if TYPE_CHECKING:  # The cached title has a focus before fonts are imported.
    from game.ui.kit.text_layout import RichText

Callback = Callable[[], object]


class Tooltip(NamedTuple):
    title: str
    words: "RichText"


class FocusTarget(NamedTuple):
    name: str
    box: Box
    press: Callback | None = None
    adjust: Callable[[int], object] | None = None
    """Takes left and right, as -1 and 1, in place of moving the focus."""
    shortcut: str | None = None
    """The command that presses it from anywhere."""
    tip: Callable[[], Tooltip] | None = None
    mouse_only: bool = False
    below: str | None = None
    """The target that down leads to, and up returns from, in place of the nearest."""


class Focus:
    def __init__(self) -> None:
        self.name: str | None = None
        self.targets: list[FocusTarget] = []

    @property
    def target(self) -> FocusTarget | None:
        return next((target for target in self.targets if target.name == self.name), None)

    def add(self, target: FocusTarget) -> bool:
        """Returns whether the target has the focus. The first one added to a new screen takes
        it."""
        self.targets.append(target)
        if self.name is None and not target.mouse_only:
            self.name = target.name
        return self.name == target.name

    def clear_if_missing(self) -> None:
        """Clears the focus if its target was not drawn in this frame."""
        if self.target is None:
            self.name = None

    def target_at(self, x: float, y: float) -> FocusTarget | None:
        return next((t for t in reversed(self.targets) if t.box.contains(x, y)), None)

    def steer(self, dx: int, dy: int) -> bool:
        """Takes a direction, with y upward: the focused target adjusts, or else the focus moves.
        Returns whether either happened."""
        if dx and self.target and self.target.adjust:
            self.target.adjust(dx)
            return True
        return self.move(dx, -dy)

    def move(self, dx: int, dy: int) -> bool:
        """Moves to the nearest target in a direction, wrapping round. Returns whether it moved."""
        if (here := self.target) is None:
            return False

        def cost(target: FocusTarget) -> float:
            if (dy > 0 and here.below == target.name) or (dy < 0 and target.below == here.name):
                return -1
            a, b = here.box, target.box
            along = (b.cx - a.cx) * dx + (b.cy - a.cy) * dy
            aside = abs(b.cy - a.cy) if dx else abs(b.cx - a.cx)
            gap = max(aside - ((a.h + b.h) if dx else (a.w + b.w)) / 2 + 1, 0)
            level = abs(along) < (min(a.w, b.w) if dx else min(a.h, b.h)) / 2
            if level or (dx and gap and along < 0):
                return float("inf")
            return along + gap * (8 if dx else 2) + aside / 50 + (1e5 if along < 0 else 0)

        best = min((t for t in self.targets if not t.mouse_only), key=cost)
        if cost(best) == float("inf"):
            return False
        self.name = best.name
        return True
