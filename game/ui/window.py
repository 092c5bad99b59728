"""The window: it passes input events to the app, and draws it."""

import signal
from collections.abc import Callable

import arcade
import pyglet

from game.ui.app import App
from game.ui.crash import report_crash
from game.ui.desktop import desktop_for, screen_size
from game.ui.input.bindings import Control, key_name
from game.ui.input.gamepads import Gamepads
from game.ui.input.text_field import BACKSPACE
from game.ui.kit.box import PAGE, PageFit
from game.ui.kit.renderer import UiRenderer

TITLE = "Lanternhold"
FRAME_SECONDS = 1 / 150
LAYOUT_SECONDS = 0.5
"""How often the keyboard's layout is read."""
WHEEL = Control("mouse", "wheel")
_BUTTONS = {
    arcade.MOUSE_BUTTON_LEFT: "left",
    arcade.MOUSE_BUTTON_MIDDLE: "middle",
    arcade.MOUSE_BUTTON_RIGHT: "right",
}


def draw_frame(app: App, ui_renderer: UiRenderer, fit: PageFit) -> None:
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
    app: App | None = None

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
        self._ui_renderer = UiRenderer(self.ctx)
        self.desktop = desktop_for(self)
        self.desktop.place_window()
        self._layout_age, self._scrolled = LAYOUT_SECONDS, 0.0

    def play(self, app: App) -> None:
        """Runs the event loop until the window closes."""
        self.app = app
        app.clipboard = self.get_clipboard_text
        self._gamepads = Gamepads(app)
        self._gamepads.watch(lambda handle: self._guarded(lambda _: handle()))
        signal.signal(signal.SIGTERM, lambda *_: app.quit())  # Logging out sends it.
        try:
            arcade.run()
        finally:
            app.audio.close()

    def set_vsync(self, vsync: bool) -> None:
        """pyglet calls this again at each change of fullscreen. In a window on Windows it turns
        vsync off, whatever was asked for."""
        super().set_vsync(vsync)
        self.context.set_vsync(vsync)

    def on_update(self, delta_time: float) -> None:
        self._guarded(lambda app: self._update_keyboard(app, delta_time))
        self._guarded(lambda app: app.update(delta_time))
        if self.app and self.app.quitting:
            self.close()
        elif self.app and self.app.settings.fullscreen != self.fullscreen:
            self.set_fullscreen(self.app.settings.fullscreen)
            # The new window gets no release for keys that were held in the old one.
            self._release_keys()

    def on_fixed_update(self, delta_time: float) -> None:
        """Unused, because after a stall arcade would call it for every missed step."""

    def on_draw(self) -> None:
        fit = PageFit(*self.get_framebuffer_size())
        self.ctx.screen.use()
        self._guarded(lambda app: draw_frame(app, self._ui_renderer, fit))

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
        self._guarded(lambda app: app.point(*PageFit(*self.get_size()).to_page(x, y)))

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
        if self.app:
            self._gamepads.focused = True

    def on_deactivate(self) -> None:
        if self.app:
            self._gamepads.focused = False
        self._release_keys()

    def _update_keyboard(self, app: App, seconds: float) -> None:
        self.desktop.set_text_input(app.top.takes_text)
        self._layout_age += seconds
        if self._layout_age >= LAYOUT_SECONDS:
            self._layout_age, app.bindings.layout = 0, self.desktop.read_layout()

    def _paste_key(self) -> str:
        """The key that types V, or on a layout with no V, the one in its position."""
        return self.desktop.read_layout().position_typing(arcade.key.V) or "v"

    def _release_keys(self) -> None:
        # X11 would otherwise take the next press of a key that was held for a repeat.
        getattr(self, "pressed_keys", set()).clear()
        self._guarded(App.interrupt)

    def _guarded(self, action: Callable[[App], object]) -> None:
        """Calls the action on the app, and turns an error into the crash screen."""
        if self.app is not None:
            try:
                action(self.app)
            except Exception as error:
                report_crash(self.app, error)
