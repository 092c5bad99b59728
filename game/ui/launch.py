"""Opens the game's window. Importing this module needs no display.

Its imports are made late, so that the window shows a picture while the rest of the game loads.
"""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from components.config import RunConfig
    from data.content import Content
    from data.loading.installed import InstalledPacks
    from game.replay import Replay
    from game.ui.app import App


class NoDisplayError(Exception):
    """There is no display, or it lacks the OpenGL that the game needs."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause}; `lanternhold sim` plays without a window.")


def open_game(packs: Sequence[Path] = ()) -> None:
    """Opens on the title screen, or on the prologue at the first launch."""

    def load() -> InstalledPacks:
        from data.loading.installed import load_installed

        return load_installed(packs)

    def on_open(app: App) -> None:
        from game.ui.routes.run import PrologueRoute

        if app.profile.runs.prologue_due:
            app.router.replace(PrologueRoute())

    _run_app(load, on_open, packs, at_title=True)


def open_run(
    packs: Sequence[Path],
    make_config: Callable[[Content], RunConfig],
    bot: str | None,
    watch: bool,
    push_on: bool = False,
) -> None:
    """Opens straight into a run. A ranked one, such as a Daily, leaves out the installed packs."""
    from components.checkpoint import Start
    from data.loading import load_content
    from data.loading.installed import load_installed

    installed = load_installed(packs)
    config = make_config(installed.content)  # A bad config is refused before a window opens.
    ranked = not (packs or watch or config.adaptive or config.level_scaling or config.revives)
    if ranked and installed.content.packs:
        make_config(load_content())  # It must be valid without the packs too.

    def on_open(app: App) -> None:
        from game.ui.common import starting_runs
        from game.ui.common.starting_runs import start_ranked, start_run
        from game.ui.hot_reload import PackWatcher
        from game.ui.i18n.language import tr

        def make_checked_config() -> RunConfig:
            made = make_config(app.untranslated_content)
            # The seed is fresh each time, unless the player chose one.
            owned = app.profile.runs.check_ownership(made, chosen_seed=made.seed == config.seed)
            if not owned and not bot:
                app.warn(tr("This run uses something that is locked, so it earns nothing."))
            return made

        def start() -> None:
            (start_ranked if ranked else start_run)(app, make_checked_config, bot)

        app.bots_push_on = push_on
        practice = bot or config.grants or config.seconds or config.start != Start()
        practice = practice or not (ranked or app.profile.runs.check_ownership(config))
        if practice:
            start()
        else:
            starting_runs.confirm_new_run(app, start)
        app.pack_watcher = PackWatcher(app) if watch else None

    _run_app(lambda: installed, on_open, packs)


def open_replay(content: Content, replay: Replay) -> None:
    from data.loading.installed import InstalledPacks

    def on_open(app: App) -> None:
        from game.ui.common.replays import watch_replay

        watch_replay(app, replay)

    _run_app(lambda: InstalledPacks(content, (), ()), on_open)


def create_offscreen_context() -> None:
    """Makes an OpenGL context that shows nothing. On Linux it needs no display."""
    headless = sys.platform == "linux" and "arcade" not in sys.modules
    with _explaining_display_errors("OpenGL 3.3 is not available for drawing without a window"):
        if headless:
            os.environ["ARCADE_HEADLESS"] = "True"
        _set_pyglet_options()
        import arcade

        if headless:
            del os.environ["ARCADE_HEADLESS"]
        try:
            arcade.get_window()
        except RuntimeError:
            arcade.Window(64, 64, visible=False, antialiasing=False)


def _set_pyglet_options() -> None:
    """Call it before arcade is imported."""
    import pyglet

    pyglet.options.debug_gl = False  # It would ask the driver for errors after every call.


@contextmanager
def _gc_paused() -> Iterator[None]:
    """Starting up makes many objects and little garbage. The app's first frame turns it back on."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_gc_paused()
def _run_app(
    load: Callable[[], InstalledPacks],
    on_open: Callable[[App], None],
    packs: Sequence[Path] = (),
    at_title: bool = False,
) -> None:
    with _explaining_display_errors("OpenGL 3.3 is not available"):
        _set_pyglet_options()
        from data.home import home
        from game.ui import title_cache
        from game.ui.loading_pictures import LogoPicture, TitlePicture
        from game.ui.splash import Splash
        from game.ui.window import GameWindow

        window = GameWindow()
    title = title_cache.read_title(home() / title_cache.FILE) if at_title else None
    picture = TitlePicture(title) if title else LogoPicture()

    def load_code_and_content() -> InstalledPacks:
        import_module("game.ui.app_setup")
        return load()

    def start(installed: InstalledPacks, logo_seconds: float) -> object:
        from game.ui.app_setup import open_app
        from game.ui.window_events import WindowEvents

        app = open_app(installed, packs, window.desktop.read_layout(), on_open, clean_up)
        if isinstance(picture, TitlePicture):
            app.take_over_title(picture.focus.name)
        else:
            app.fade_from_logo(logo_seconds)
        gc.freeze()
        events = WindowEvents(window, app)
        clean_up.callback(events.cache_title)
        return events

    with ExitStack() as clean_up:
        window.desktop.call_before_forced_exit(clean_up.close)
        window.play(Splash(window, picture, load_code_and_content, start))


@contextmanager
def _explaining_display_errors(opengl_message: str) -> Iterator[None]:
    """Turns pyglet's many errors into `NoDisplayError`. It goes by their names, since their types
    cannot be imported without a display."""
    try:
        yield
    except Exception as error:
        kind = type(error)
        if kind.__name__ == "NoSuchDisplayException":
            raise NoDisplayError("There is no display to open a window on") from None
        from_toolkit = kind.__module__.startswith(("pyglet", "arcade"))
        if from_toolkit or (kind is ImportError and "Library" in str(error)):
            raise NoDisplayError(opengl_message) from None
        raise
