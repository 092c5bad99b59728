"""Reloads packs while the game runs, whenever one of their files is saved."""

import math

from components.config import ConfigError
from data.loading import BASE_PACK, ContentError, change_stamp
from data.loading.installed import load_installed
from game.reloading import config_after_reload
from game.run import Run
from game.ui.app import App
from game.ui.routes.run import BattleRoute
from game.ui.screens.results.results import ResultsScreen
from game.ui.screens.run.battle import BattleScreen
from game.ui.screens.run.pause_menu import PauseMenu

POLL_SECONDS = 0.25


class PackWatcher:
    """Call it each frame. A pack with errors is reported, and the old content stays."""

    def __init__(self, app: App) -> None:
        self._app, self._waited = app, 0.0
        self._paths = [BASE_PACK, *app.packs, *(pack.path for pack in app.installed_packs)]
        self._last_stamp = change_stamp(self._paths)

    def __call__(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited < POLL_SECONDS:
            return
        self._waited, before, self._last_stamp = 0, self._last_stamp, change_stamp(self._paths)
        if self._last_stamp != before:
            try:
                self._reload()
            except (ContentError, ConfigError) as error:
                self._app.warn(str(error), math.inf)

    def _reload(self) -> None:
        app = self._app
        installed = load_installed(app.packs)
        errors = [
            p.reason
            for p in installed.packs
            if p.state == "skipped" and p.id in app.untranslated_content.packs
        ]
        app.warn("\n".join(errors), math.inf)
        if errors:
            return
        if installed.warnings:
            app.warn("\n".join(map(str, installed.warnings)))
        base_screen = app.router.screens[0]
        if not isinstance(base_screen, BattleScreen):
            app.load(installed.content)
            # The field of a finished run cannot be drawn with other content, but its results can.
            if isinstance(base_screen, ResultsScreen):
                app.router.replace_with(base_screen, None)
            else:
                app.to_title()
            return
        run = Run(installed.content, config_after_reload(base_screen.run, installed.content))
        app.load(installed.content)
        # Whoever is typing in an editor has left the game paused, and it should stay so.
        paused = isinstance(app.top, PauseMenu)
        app.router.replace(BattleRoute(run, base_screen.make_config, base_screen.bot_name))
        if paused and isinstance(app.top, BattleScreen):
            app.top.pause()
