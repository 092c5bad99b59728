"""The window's first moments: it shows a picture while a thread loads the game."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import perf_counter
from typing import Generic, TypeVar

from game.ui.kit.box import PageFit
from game.ui.loading_pictures import LoadingPicture
from game.ui.window import GameWindow

Loaded = TypeVar("Loaded")

FRAME_SECONDS, LONGEST_PAUSE = 1 / 30, 0.5
PAUSE_PER_FRAME = 4
"""Where drawing is slow, it pauses this many times as long as a frame took, to let loading run."""
SWITCH_SECONDS = 0.0005
"""Each call to OpenGL hands Python's lock to the loading thread, for up to this long."""


class Splash(Generic[Loaded]):
    """Handles the window's events until `load` is done, and then passes them on.

    `start` takes what was loaded and the seconds that the picture has shown, and returns the next
    handler. The picture gets the keys that steer and the pointer until the first other press. From
    then on, presses are kept for that handler.
    """

    def __init__(
        self,
        window: GameWindow,
        picture: LoadingPicture,
        load: Callable[[], Loaded],
        start: Callable[[Loaded, float], object],
    ) -> None:
        self._window, self._picture, self._load, self._start = window, picture, load, start
        self._time = 0.0
        self._drawn = self._pressed = self._steered = False
        self._frame_began = self._next_frame_at = 0.0
        self._loading: Future[Loaded] | None = None
        self._usual_switch_seconds = sys.getswitchinterval()
        self._kept_events: list[tuple[str, tuple[int, ...]]] = []

    @property
    def frame_due(self) -> bool:
        return self._steered or perf_counter() >= self._next_frame_at

    def on_update(self, seconds: float) -> None:
        if not self._drawn:
            return  # Loading would delay the first frame.
        self._time += seconds
        if self._frame_began:
            pause = PAUSE_PER_FRAME * (perf_counter() - self._frame_began)
            self._next_frame_at, self._frame_began = perf_counter() + min(pause, LONGEST_PAUSE), 0
        self._loading = self._loading or self._begin_loading()
        if wait([self._loading], FRAME_SECONDS).done:
            sys.setswitchinterval(self._usual_switch_seconds)
            self._window.hand_events_to(self._start(self._loading.result(), self._time))
            for name, details in self._kept_events:
                getattr(self._window.handler, name)(*details)

    def on_draw(self) -> None:
        self._frame_began, self._steered = perf_counter(), False
        fit = self._window.begin_frame()
        self._window.ui_renderer.clear(fit)
        self._picture.draw(self._window.ui_renderer, fit, self._time)
        self._drawn = True

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if not self._pressed and self._picture.steer(symbol):
            self._steered = True
        else:
            self._pressed = True
            self._kept_events.append(("on_key_press", (symbol, modifiers)))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._kept_events.append(("on_key_release", (symbol, modifiers)))

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._steered |= self._point(x, y)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        """Only a first click on a button counts, since the player has seen nothing else."""
        if self._point(x, y):
            self._pressed = True
            for event in ("on_mouse_press", "on_mouse_release"):
                self._kept_events.append((event, (x, y, button, modifiers)))

    def on_activate(self) -> None:
        self._kept_events.append(("on_activate", ()))

    def on_deactivate(self) -> None:
        self._kept_events.append(("on_deactivate", ()))

    def _point(self, x: int, y: int) -> bool:
        place = PageFit(*self._window.get_size()).to_page(x, y)
        return not self._pressed and self._picture.point(*place)

    def _begin_loading(self) -> Future[Loaded]:
        sys.setswitchinterval(SWITCH_SECONDS)
        thread = ThreadPoolExecutor(1, "loading")
        loading = thread.submit(self._load)
        thread.shutdown(wait=False)
        return loading
