"""The ways into the interface. Importing this module needs no display, and no arcade."""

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


class NoDisplay(Exception):
    """There is nothing to draw on."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause}; `lanternhold sim` plays without a window.")


def open_game(packs: Sequence[Path] = ()) -> None:
    shelf = load_installed(packs)

    def begin(app: "App") -> None:
        from game.ui.routes import PrologueRoute

        if app.profile.runs.prologue_due:
            app.router.replace(PrologueRoute())

    _open(shelf.content, begin, packs, shelf.packs)


def open_run(
    packs: Sequence[Path], make: Callable[[Content], RunConfig], bot: str | None, watch: bool
) -> None:
    """A run by the ranked rules, such as a Daily, leaves out the installed packs."""
    shelf = load_installed(packs)
    config = make(shelf.content)  # A bad config is refused before a window opens.
    equal = not (packs or watch or config.adaptive or config.level_scaling or config.revives)
    if equal and shelf.content.packs:
        make(load_content())

    def begin(app: "App") -> None:
        from game.ui.common import starting_runs
        from game.ui.common.starting_runs import start_ranked, start_run
        from game.ui.hot_reload import PackWatcher
        from game.ui.i18n.language import tr

        def vetted() -> RunConfig:
            made = make(
                app.untranslated_content
            )  # Its seed is fresh each time, unless the player chose one.
            if (
                not app.profile.runs.check_ownership(made, chosen_seed=made.seed == config.seed)
                and not bot
            ):
                app.warn(tr("This run uses something that is locked, so it earns nothing."))
            return made

        def start() -> None:
            (start_ranked if equal else start_run)(app, vetted, bot)

        practice = bot or config.grants or config.seconds or config.start != Start()
        practice = practice or not (equal or app.profile.runs.check_ownership(config))
        start() if practice else starting_runs.confirm_new_run(app, start)
        app.pack_watcher = PackWatcher(app) if watch else None

    _open(shelf.content, begin, packs, shelf.packs)


def open_replay(content: Content, replay: Replay) -> None:
    def begin(app: "App") -> None:
        from game.ui.common.replays import watch_replay

        watch_replay(app, replay)

    _open(content, begin)


def create_offscreen_context() -> None:
    """Makes an OpenGL context that shows nothing. On Linux it needs no display."""
    unseen = sys.platform == "linux" and "arcade" not in sys.modules
    with _needing_a_display("OpenGL 3.3 is not available for drawing without a window"):
        if unseen:
            os.environ["ARCADE_HEADLESS"] = "True"
        _tune_pyglet()
        import arcade

        if unseen:
            del os.environ["ARCADE_HEADLESS"]
        try:
            arcade.get_window()
        except RuntimeError:
            arcade.Window(64, 64, visible=False, antialiasing=False)


def _tune_pyglet() -> None:
    """It counts only before arcade is imported."""
    import pyglet

    pyglet.options.debug_gl = False  # It would ask the driver for errors after every call.


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Starting up makes many objects and little garbage. The app's first frame turns it back on."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_without_collecting()
def _open(
    content: Content,
    begin: Callable[["App"], None],
    packs: Sequence[Path] = (),
    installed: Sequence[InstalledPack] = (),
) -> None:
    with _needing_a_display("OpenGL 3.3 is not available"):
        _tune_pyglet()
        from game.ui.window import GameWindow

        window = GameWindow()
    from game.online import ScoreClient
    from game.ui import settings
    from game.ui.app import App
    from game.ui.i18n.language import tr
    from game.ui.routes import NoticeRoute

    chosen, faults = settings.read_settings(home() / settings.FILE, window.desktop.read_layout())
    profile, online = Profile(content), ScoreClient()
    app = App(content, chosen, home(), profile, online, packs)
    app.installed_packs = installed
    app.to_title()
    begin(app)
    faults += filter(None, [app.language_error])
    faults += [pack.reason.partition("\n")[0] for pack in installed if pack.state == "skipped"]
    if faults:
        app.router.push(NoticeRoute(tr("Some settings or packs were left out"), faults))
    gc.freeze()
    with ExitStack() as clean_up:
        clean_up.enter_context(profile)
        clean_up.enter_context(closing(online))
        window.desktop.call_before_forced_exit(clean_up.close)
        window.play(app)


@contextmanager
def _needing_a_display(no_opengl: str) -> Iterator[None]:
    """pyglet fails in many ways here, and its errors' types cannot be imported without it."""
    try:
        yield
    except Exception as error:
        kind = type(error)
        if kind.__name__ == "NoSuchDisplayException":
            raise NoDisplay("There is no display to open a window on") from None
        from_toolkit = kind.__module__.startswith(("pyglet", "arcade"))
        if from_toolkit or (kind is ImportError and "Library" in str(error)):
            raise NoDisplay(no_opengl) from None
        raise
