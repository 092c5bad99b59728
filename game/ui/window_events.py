"""Passes the window's events to the app."""

import signal
from collections.abc import Callable

import arcade
from PIL import Image

from game.ui import title_cache
from game.ui.app import App
from game.ui.crash import report_crash
from game.ui.input.bindings import Control, key_name
from game.ui.input.gamepads import Gamepads
from game.ui.input.text_field import BACKSPACE
from game.ui.kit.box import PageFit
from game.ui.screens.title.draw_for_cache import cached_title
from game.ui.window import GameWindow, draw_frame

LAYOUT_SECONDS = 0.5
"""How often the keyboard's layout is read."""
WHEEL = Control("mouse", "wheel")
_BUTTONS = {
    arcade.MOUSE_BUTTON_LEFT: "left",
    arcade.MOUSE_BUTTON_MIDDLE: "middle",
    arcade.MOUSE_BUTTON_RIGHT: "right",
}


class WindowEvents:
    """The window's handler once the game has loaded."""

    def __init__(self, window: GameWindow, app: App) -> None:
        self._window, self._app = window, app
        self._layout_age, self._scrolled = LAYOUT_SECONDS, 0.0
        self._first_scale = PageFit(*window.get_framebuffer_size()).scale
        self._backdrop: Image.Image | None = None
        app.clipboard = window.get_clipboard_text
        self._gamepads = Gamepads(app)
        self._gamepads.watch(lambda handle: self._guarded(lambda _: handle()))
        signal.signal(signal.SIGTERM, lambda *_: app.quit())  # Logging out sends it.
        self._guarded(self._keep_backdrop)

    def on_update(self, delta_time: float) -> None:
        self._guarded(lambda app: self._update_keyboard(app, delta_time))
        self._guarded(lambda app: app.update(delta_time))
        if self._app.quitting:
            self._window.close()
        elif self._app.settings.fullscreen != self._window.fullscreen:
            self._window.set_fullscreen(self._app.settings.fullscreen)
            # The new window gets no release for keys that were held in the old one.
            self._release_keys()

    def on_draw(self) -> None:
        fit = self._window.begin_frame()
        self._guarded(lambda app: draw_frame(app, self._window.ui_renderer, fit))
        self._guarded(self._keep_backdrop)

    def cache_title(self) -> None:
        """Call it as the game closes. It needs no window."""
        if backdrop := self._backdrop:
            title = cached_title(self._app, backdrop, self._first_scale)
            self._app.save_file(title_cache.FILE, lambda path: title_cache.write_title(path, title))

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if modifiers & arcade.key.MOD_ACCEL and key_name(symbol) == self._paste_key():
            self._guarded(lambda app: app.top.typed(app.clipboard()))
        self._guarded(lambda app: app.press(Control("keys", key_name(symbol))))

    def on_text(self, text: str) -> None:
        if not text.isspace() or text == " ":  # Enter comes as text too.
            self._guarded(lambda app: app.top.typed(text))

    def on_text_motion(self, motion: int) -> None:
        # Unlike a press, this repeats while its key is held.
        if motion == arcade.key.MOTION_BACKSPACE:
            self._guarded(lambda app: app.top.typed(BACKSPACE))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._guarded(lambda app: app.release(Control("keys", key_name(symbol))))

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        # Pointer events come in the window's units, which on HiDPI are not the framebuffer's.
        self._guarded(lambda app: app.point(*PageFit(*self._window.get_size()).to_page(x, y)))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, 0, 0)
        self._guarded(lambda app: app.press(Control("mouse", _BUTTONS.get(button, ""))))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        """Each whole notch is a tap. A touchpad sends many fractions of one."""
        self._scrolled += abs(scroll_y)
        if self._scrolled >= 1:
            self._scrolled = 0.0
            self._guarded(lambda app: app.press(WHEEL))
            self._guarded(lambda app: app.release(WHEEL))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._guarded(lambda app: app.release(Control("mouse", _BUTTONS.get(button, ""))))

    def on_activate(self) -> None:
        self._gamepads.focused = True

    def on_deactivate(self) -> None:
        self._gamepads.focused = False
        self._release_keys()

    def _keep_backdrop(self, app: App) -> None:
        """It is taken behind a menu, where the field is baked anyway."""
        if app.run is None and not self._backdrop:
            self._backdrop = app.field.backdrop_picture()

    def _update_keyboard(self, app: App, seconds: float) -> None:
        self._window.desktop.set_text_input(app.top.takes_text)
        self._layout_age += seconds
        if self._layout_age >= LAYOUT_SECONDS:
            self._layout_age, app.bindings.layout = 0, self._window.desktop.read_layout()

    def _paste_key(self) -> str:
        """The key that types V, or on a layout with no V, the one in its position."""
        return self._window.desktop.read_layout().position_typing(arcade.key.V) or "v"

    def _release_keys(self) -> None:
        # X11 would otherwise take the next press of a key that was held for a repeat.
        getattr(self._window, "pressed_keys", set()).clear()
        self._guarded(App.interrupt)

    def _guarded(self, action: Callable[[App], object]) -> None:
        """Calls the action on the app, and turns an error into the crash screen."""
        try:
            action(self._app)
        except Exception as error:
            report_crash(self._app, error)
