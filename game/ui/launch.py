"""Opens the game's window. Importing this module needs no display, and does not import arcade."""

import gc
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from components.checkpoint import Start
from components.config import RunConfig
from data.content import Content
from data.home import home
from data.loading import load_content
from data.loading.installed import InstalledPack, load_installed
from game.profile import Profile
from game.replay import Replay

if TYPE_CHECKING:
    from game.ui.app import App


class NoDisplayError(Exception):
    """There is no display, or it lacks the OpenGL that the game needs."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause}; `lanternhold sim` plays without a window.")


def open_game(packs: Sequence[Path] = ()) -> None:
    """Opens on the title screen, or on the prologue at the first launch."""
    installed = load_installed(packs)

    def on_open(app: "App") -> None:
        from game.ui.routes.run import PrologueRoute

        if app.profile.runs.prologue_due:
            app.router.replace(PrologueRoute())

    _run_app(installed.content, on_open, packs, installed.packs)


def open_run(
    packs: Sequence[Path], make_config: Callable[[Content], RunConfig], bot: str | None, watch: bool
) -> None:
    """Opens straight into a run. A ranked one, such as a Daily, leaves out the installed packs."""
    installed = load_installed(packs)
    config = make_config(installed.content)  # A bad config is refused before a window opens.
    ranked = not (packs or watch or config.adaptive or config.level_scaling or config.revives)
    if ranked and installed.content.packs:
        make_config(load_content())  # It must be valid without the packs too.

    def on_open(app: "App") -> None:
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

        practice = bot or config.grants or config.seconds or config.start != Start()
        practice = practice or not (ranked or app.profile.runs.check_ownership(config))
        if practice:
            start()
        else:
            starting_runs.confirm_new_run(app, start)
        app.pack_watcher = PackWatcher(app) if watch else None

    _run_app(installed.content, on_open, packs, installed.packs)


def open_replay(content: Content, replay: Replay) -> None:
    def on_open(app: "App") -> None:
        from game.ui.common.replays import watch_replay

        watch_replay(app, replay)

    _run_app(content, on_open)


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
    content: Content,
    on_open: Callable[["App"], None],
    packs: Sequence[Path] = (),
    installed: Sequence[InstalledPack] = (),
) -> None:
    with _explaining_display_errors("OpenGL 3.3 is not available"):
        _set_pyglet_options()
        from game.ui.window import GameWindow

        window = GameWindow()
    from game.online import ScoreClient
    from game.ui import settings
    from game.ui.app import App
    from game.ui.i18n.language import tr
    from game.ui.routes.dialogs import NoticeRoute

    player_settings, warnings = settings.read_settings(
        home() / settings.FILE, window.desktop.read_layout()
    )
    profile, online = Profile(content), ScoreClient()
    app = App(content, player_settings, home(), profile, online, packs)
    app.installed_packs = installed
    app.to_title()
    on_open(app)
    warnings += filter(None, [app.language_error])
    warnings += [pack.reason.partition("\n")[0] for pack in installed if pack.state == "skipped"]
    if warnings:
        app.router.push(NoticeRoute(tr("Some settings or packs were left out"), warnings))
    gc.freeze()
    with ExitStack() as clean_up:
        clean_up.enter_context(profile)
        clean_up.enter_context(closing(online))
        clean_up.callback(app.leave_room, wait_seconds=1)
        clean_up.callback(lambda: app.router.screens[0].on_exit())
        window.desktop.call_before_forced_exit(clean_up.close)
        window.play(app)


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
