"""Makes the app from the player's files, and closes those when the game ends."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from data.home import home
from data.loading.installed import InstalledPacks
from game.online import ScoreClient
from game.profile import Profile
from game.ui import settings
from game.ui.app import App
from game.ui.i18n.language import tr
from game.ui.input.keyboard_layout import KeyboardLayout
from game.ui.routes.dialogs import NoticeRoute


def open_app(
    installed: InstalledPacks,
    packs: Sequence[Path],
    layout: KeyboardLayout,
    on_open: Callable[[App], None],
    clean_up: ExitStack,
) -> App:
    """The app is on its title screen when `on_open` is called. `packs` are those of `--pack`."""
    player_settings, warnings = settings.read_settings(home() / settings.FILE, layout)
    profile = clean_up.enter_context(Profile(installed.content))
    online = clean_up.enter_context(closing(ScoreClient()))
    app = App(installed.content, player_settings, home(), profile, online, packs)
    app.installed_packs = installed.packs
    app.to_title()
    on_open(app)
    warnings += filter(None, [app.language_error])
    warnings += [
        pack.reason.partition("\n")[0] for pack in installed.packs if pack.state == "skipped"
    ]
    if warnings:
        app.router.push(NoticeRoute(tr("Some settings or packs were left out"), warnings))
    clean_up.callback(app.leave_room, wait_seconds=1)
    clean_up.callback(lambda: app.router.screens[0].on_exit())
    clean_up.callback(lambda: app.audio.close())
    return app
