"""The window. It imports little, so that it opens before the game has loaded."""

from typing import TYPE_CHECKING

import arcade
import pyglet

from game.ui.desktop import desktop_for, screen_size
from game.ui.kit.box import PAGE, PageFit
from game.ui.kit.renderer import UiRenderer

if TYPE_CHECKING:
    from game.ui.app import App

TITLE = "Lanternhold"
FRAME_SECONDS = 1 / 150


def draw_frame(app: "App", ui_renderer: UiRenderer, fit: PageFit) -> None:
    """Draws a frame into the active framebuffer."""
    app.lay_out(fit.scale)
    ui_renderer.clear(fit)
    app.field.draw(app.run.view if app.run else None, app.interpolation, fit.viewport)
    ui_renderer.draw(app.ui, fit)


def first_size(screen_width: float, screen_height: float) -> tuple[int, int]:
    """The page's own size, or less to leave room on the screen for a title bar and a task bar."""
    scale = min(1, 0.95 * screen_width / PAGE.w, 0.8 * screen_height / PAGE.h)
    return round(PAGE.w * scale), round(PAGE.h * scale)


class GameWindow(arcade.Window):
    handler: object = None
    """Its `on_...` methods take the window's events."""

    def __init__(self) -> None:
        super().__init__(
            *first_size(*screen_size(pyglet.display.get_display().get_default_screen())),
            TITLE,
            resizable=True,
            antialiasing=False,
            vsync=True,
            update_rate=FRAME_SECONDS,
            draw_rate=FRAME_SECONDS,
            enable_polling=False,
        )
        self.set_minimum_size(320, 180)
        self.ui_renderer = UiRenderer(self.ctx)
        self.desktop = desktop_for(self)
        self.desktop.place_window()

    def play(self, handler: object) -> None:
        """Runs the event loop until the window closes."""
        self.hand_events_to(handler)
        arcade.run()

    def hand_events_to(self, handler: object) -> None:
        if self.handler:
            self.remove_handlers(self.handler)
        self.handler = handler  # pyglet holds it only weakly.
        self.push_handlers(handler)

    def draw(self, dt: float) -> None:
        """Leaves the last frame on the screen while the handler's `frame_due` is false."""
        if getattr(self.handler, "frame_due", True):
            super().draw(dt)

    def begin_frame(self) -> PageFit:
        """Makes the window the active framebuffer, and returns how the page fits it."""
        self.ctx.screen.use()
        return PageFit(*self.get_framebuffer_size())

    def set_vsync(self, vsync: bool) -> None:
        """pyglet calls this again at each change of fullscreen. In a window on Windows it turns
        vsync off, whatever was asked for."""
        super().set_vsync(vsync)
        self.context.set_vsync(vsync)

    def on_fixed_update(self, delta_time: float) -> None:
        """Unused, because after a stall arcade would call it for every missed step."""
