"""Moves the focus between targets that lie anywhere on the field, not in rows or columns."""

import math

from game.ui.kit.focus import Focus, FocusTarget


class PlotFocus(Focus):
    def move(self, dx: int, dy: int) -> bool:
        """Moves to the nearest target in that direction. One off to the side counts as farther."""
        if (here := self.target) is None:
            return False

        def cost(target: FocusTarget) -> float:
            x, y = target.box.cx - here.box.cx, target.box.cy - here.box.cy
            along, aside = x * dx + y * dy, abs(x * dy - y * dx)
            return along + 2 * aside * aside / along if along > aside / 3 else math.inf

        best = min((target for target in self.targets if not target.mouse_only), key=cost)
        if cost(best) < math.inf:
            self.name = best.name
        return cost(best) < math.inf
