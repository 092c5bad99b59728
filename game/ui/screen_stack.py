"""The open screens, and the run on the field behind them."""

import math
from collections.abc import Callable

from game.run import Run
from game.ui.context import AppContext
from game.ui.routes import Route
from game.ui.screen import Screen
from game.ui.screen_factory import create_screen


class ScreenStack:
    """The app's `Router`. It closes a run once no screen shows it."""

    def __init__(self, app: AppContext, on_push: Callable[[Screen], None]) -> None:
        self._app, self._on_push = app, on_push
        self.screens: list[Screen] = []
        self.fade_age = math.inf
        """Seconds since the last fade began."""
        self._suspended: list[Screen] = []
        self._suspended_run: Run | None = None

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def push(self, route: Route) -> None:
        screen = create_screen(self._app, route)
        self.screens.append(screen)
        self._on_push(screen)

    def pop(self) -> None:
        self.screens.pop().on_close()
        self.top.resume()

    def close_overlays(self) -> None:
        self._close(self.screens[:0:-1], None)
        del self.screens[1:]
        self.top.resume()

    def replace(self, route: Route) -> None:
        screen = create_screen(self._app, route)
        self.replace_with(screen, screen.shown_run)

    def replace_with(self, screen: Screen, run: Run | None) -> None:
        """As `replace`, for a screen that already exists."""
        self._close(self._suspended, self._suspended_run)
        self._suspended, self._suspended_run = [], None
        old_run = None if self._app.run is run else self._app.run
        self._close([old for old in self.screens if old is not screen], old_run)
        self._show([screen], run)

    def suspend_for(self, route: Route) -> None:
        screen = create_screen(self._app, route)
        self._suspended, self._suspended_run = self.screens, self._app.run
        self._show([screen], screen.shown_run)

    def restore(self) -> bool:
        if not self._suspended:
            return False
        self._close(self.screens, self._app.run)
        self._show(self._suspended, self._suspended_run)
        self._suspended, self._suspended_run = [], None
        self.top.resume()
        return True

    def fade_in(self) -> None:
        self.fade_age = 0

    def _close(self, screens: list[Screen], run: Run | None) -> None:
        for screen in screens:
            screen.on_close()
        if run:
            run.close()

    def _show(self, screens: list[Screen], run: Run | None) -> None:
        app = self._app
        if app.run is not run:
            app.field.reset()
        app.run, self.screens = run, screens
        self.fade_age = 0 if self.top.fades_in else math.inf
        app.show_release_of(run, in_text=self.top.is_gameplay)
