"""The window's first moments: it shows the title's logo while a thread loads the game."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import perf_counter
from typing import Generic, TypeVar

from PIL import Image

from game.ui.kit.draw_list import DrawList
from game.ui.logo import draw_logo, draw_sparks
from game.ui.window import GameWindow

Loaded = TypeVar("Loaded")

FRAME_SECONDS, LONGEST_PAUSE = 1 / 30, 0.5
PAUSE_PER_FRAME = 4
"""Where drawing is slow, it pauses this many times as long as a frame took, to let loading run."""
SWITCH_SECONDS = 0.0005
"""Each call to OpenGL hands Python's lock to the loading thread, for up to this long."""


class Splash(Generic[Loaded]):
    """Handles the window's events until `load` is done, and then passes them on.

    `start` takes what was loaded and the seconds that the logo has shown, and returns the next
    handler. Keys that were pressed meanwhile are sent to that.
    """

    def __init__(
        self,
        window: GameWindow,
        load: Callable[[], Loaded],
        start: Callable[[Loaded, float], object],
    ) -> None:
        self._window, self._load, self._start = window, load, start
        self._ui = DrawList(lambda sprite, frame: Image.new("RGBA", (1, 1)))
        self._time = 0.0
        self._drawn = False
        self._frame_began = perf_counter()
        self._loading: Future[Loaded] | None = None
        self._usual_switch_seconds = sys.getswitchinterval()
        self._kept_events: list[tuple[str, tuple[int, ...]]] = []

    def on_update(self, seconds: float) -> None:
        if not self._drawn:
            return  # Loading would delay the first frame.
        self._time += seconds
        pause = PAUSE_PER_FRAME * (perf_counter() - self._frame_began) if self._loading else 0
        self._loading = self._loading or self._begin_loading()
        if wait([self._loading], min(max(pause, FRAME_SECONDS), LONGEST_PAUSE)).done:
            sys.setswitchinterval(self._usual_switch_seconds)
            self._window.hand_events_to(self._start(self._loading.result(), self._time))
            for name, details in self._kept_events:
                getattr(self._window.handler, name)(*details)

    def on_draw(self) -> None:
        self._frame_began = perf_counter()
        fit = self._window.begin_frame()
        self._ui.begin(fit.scale)
        draw_sparks(self._ui, self._time)
        draw_logo(self._ui, self._time)
        self._window.ui_renderer.clear(fit)
        self._window.ui_renderer.draw(self._ui, fit)
        self._drawn = True

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._kept_events.append(("on_key_press", (symbol, modifiers)))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._kept_events.append(("on_key_release", (symbol, modifiers)))

    def on_activate(self) -> None:
        self._kept_events.append(("on_activate", ()))

    def on_deactivate(self) -> None:
        self._kept_events.append(("on_deactivate", ()))

    def _begin_loading(self) -> Future[Loaded]:
        sys.setswitchinterval(SWITCH_SECONDS)
        thread = ThreadPoolExecutor(1, "loading")
        loading = thread.submit(self._load)
        thread.shutdown(wait=False)
        return loading
