"""What the window needs of the operating system that pyglet does not give it."""

import sys
from typing import Any

from game.ui.desktop.base import Desktop
from game.ui.desktop.macos import MacDesktop
from game.ui.desktop.windows import WindowsDesktop
from game.ui.desktop.x11 import X11Desktop

__all__ = ["Desktop", "desktop_for", "screen_size"]


def desktop_for(window: Any) -> Desktop:
    return {"win32": WindowsDesktop, "darwin": MacDesktop}.get(sys.platform, X11Desktop)(window)


def screen_size(screen: Any) -> tuple[float, float]:
    """In the units that a window's size is asked in, which display scaling enlarges."""
    in_points_already = sys.platform == "darwin"
    scale = 1 if in_points_already else screen.get_scale()
    return screen.width / scale, screen.height / scale
