"""The window: it passes events to the app, and draws it."""

from collections.abc import Callable

import arcade

from game.ui.app import App
from game.ui.controls.bindings import Control, key_name
from game.ui.controls.pads import Pads
from game.ui.kit.box import PAGE, Fit
from game.ui.kit.glass import Glass
from game.ui.kit.writing import ERASE
from game.ui.menus.notice import report_crash

TITLE = "Lanternhold"
FRAME = 1 / 150
_BUTTONS = {
    arcade.MOUSE_BUTTON_LEFT: "left",
    arcade.MOUSE_BUTTON_MIDDLE: "middle",
    arcade.MOUSE_BUTTON_RIGHT: "right",
}


def paint(app: App, glass: Glass, fit: Fit) -> None:
    """Draws a frame into the active framebuffer."""
    app.lay_out(fit.scale)
    glass.clear(fit)
    app.field.draw(app.run.view if app.run else None, app.between, fit.viewport)
    glass.show(app.ui, fit)


class Window(arcade.Window):
    app: App | None = None

    def __init__(self) -> None:
        super().__init__(
            int(PAGE.w),
            int(PAGE.h),
            TITLE,
            resizable=True,
            antialiasing=False,
            vsync=True,
            update_rate=FRAME,
            draw_rate=FRAME,
            enable_polling=False,
        )
        self.set_minimum_size(320, 180)
        self._glass = Glass(self.ctx)

    def play(self, app: App) -> None:
        self.app = app
        app.clipboard = self.get_clipboard_text
        self._pads = Pads(app)
        self._pads.watch()
        try:
            arcade.run()
        finally:
            app.sound.close()

    def on_update(self, delta_time: float) -> None:
        self._safely(lambda app: app.update(delta_time))
        if self.app and self.app.leaving:
            self.close()
        elif self.app and self.app.settings.fullscreen != self.fullscreen:
            self.set_fullscreen(self.app.settings.fullscreen)
            # The new window never hears the release of what was held in the old one.
            self.on_deactivate()

    def on_fixed_update(self, delta_time: float) -> None:
        """Unused: it would replay the whole of a stall."""

    def on_draw(self) -> None:
        fit = Fit(*self.get_framebuffer_size())
        self.ctx.screen.use()
        self._safely(lambda app: paint(app, self._glass, fit))

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol == arcade.key.V and modifiers & arcade.key.MOD_ACCEL:
            self._safely(lambda app: app.top.typed(app.clipboard()))
        self._safely(lambda app: app.press(Control("keys", key_name(symbol))))

    def on_text(self, text: str) -> None:
        if not text.isspace() or text == " ":  # Enter comes as text too.
            self._safely(lambda app: app.top.typed(text))

    def on_text_motion(self, motion: int) -> None:
        # Unlike a press, this repeats while its key is held.
        if motion == arcade.key.MOTION_BACKSPACE:
            self._safely(lambda app: app.top.typed(ERASE))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._safely(lambda app: app.release(Control("keys", key_name(symbol))))

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        # Pointer events come in the window's units, which on HiDPI are not the framebuffer's.
        self._safely(lambda app: app.point(*Fit(*self.get_size()).on_page(x, y)))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, 0, 0)
        self._safely(lambda app: app.press(Control("mouse", _BUTTONS.get(button, ""))))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._safely(lambda app: app.release(Control("mouse", _BUTTONS.get(button, ""))))

    def on_deactivate(self) -> None:
        # X11 would otherwise take the next press of a key that was held for a repeat.
        getattr(self, "pressed_keys", set()).clear()
        self._safely(App.interrupt)

    def _safely(self, act: Callable[[App], object]) -> None:
        if self.app is not None:
            try:
                act(self.app)
            except Exception as error:
                report_crash(self.app, error)
