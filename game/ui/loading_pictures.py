"""What the window shows while the game loads: the cached title, or else the logo."""

from typing import Protocol

from game.ui.kit.box import PageFit
from game.ui.kit.focus import Focus, FocusTarget
from game.ui.kit.renderer import UiRenderer
from game.ui.title_cache import CachedTitle


class LoadingPicture(Protocol):
    def draw(self, renderer: UiRenderer, fit: PageFit, seconds: float) -> None: ...

    def steer(self, symbol: int) -> bool:
        """Returns whether the key was one that moves the focus."""

    def point(self, x: float, y: float) -> bool:
        """Returns whether a button is there."""


class LogoPicture:
    def __init__(self) -> None:
        # These take a fifth as long to import as the window takes to open.
        from PIL import Image

        from game.ui.kit.draw_list import DrawList

        self._ui = DrawList(lambda sprite, frame: Image.new("RGBA", (1, 1)))

    def draw(self, renderer: UiRenderer, fit: PageFit, seconds: float) -> None:
        from game.ui.logo import draw_logo, draw_sparks

        self._ui.begin(fit.scale)
        draw_sparks(self._ui, seconds)
        draw_logo(self._ui, seconds)
        renderer.draw(self._ui, fit)

    def steer(self, symbol: int) -> bool:
        return False

    def point(self, x: float, y: float) -> bool:
        return False


class TitlePicture:
    """Keys and the mouse move its focus at once. A press has to wait for the game."""

    def __init__(self, title: CachedTitle) -> None:
        self._unsent, self._steering = list(title.pictures), title.steering
        self._frames = {button.name: button.frame for button in title.buttons}
        self.focus = Focus()
        for button in title.buttons:
            self.focus.add(FocusTarget(button.name, button.box))

    def draw(self, renderer: UiRenderer, fit: PageFit, seconds: float) -> None:
        renderer.upload_pictures(self._unsent)
        renderer.draw_quads(self._frames[self.focus.name or ""], fit)

    def steer(self, symbol: int) -> bool:
        if symbol in self._steering:
            self.focus.steer(*self._steering[symbol])
        return symbol in self._steering

    def point(self, x: float, y: float) -> bool:
        if target := self.focus.target_at(x, y):
            self.focus.name = target.name
        return target is not None
