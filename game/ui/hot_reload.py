"""Reloads packs while the game runs, whenever one of their files is saved."""

import math

from components.checkpoint import Checkpoint, Start
from components.config import RunConfig
from data.content import Content
from data.loading import BASE_PACK, ContentError, change_stamp
from data.loading.installed import load_installed
from game.configs import ConfigError
from game.run import Run
from game.ui.app import App
from game.ui.routes import BattleRoute
from game.ui.screens.results.results import ResultsScreen
from game.ui.screens.run.battle import BattleScreen
from game.ui.screens.run.pause import PauseScreen
from systems.draft.owned_cards import top_grant
from systems.siege import siege_state

POLL_SECONDS = 0.25


class PackWatcher:
    def __init__(self, app: App) -> None:
        self._app, self._waited = app, 0.0
        self._paths = [BASE_PACK, *app.packs, *(pack.path for pack in app.installed_packs)]
        self._seen = change_stamp(self._paths)

    def __call__(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited < POLL_SECONDS:
            return
        self._waited, before, self._seen = 0, self._seen, change_stamp(self._paths)
        if self._seen != before:
            try:
                self._reload()
            except (ContentError, ConfigError) as error:
                self._app.warn(str(error), math.inf)

    def _reload(self) -> None:
        app = self._app
        installed = load_installed(app.packs)
        lost = [
            p.reason
            for p in installed.packs
            if p.state == "skipped" and p.id in app.untranslated_content.packs
        ]
        app.warn("\n".join(lost), math.inf)
        if lost:
            return
        if installed.warnings:
            app.warn("\n".join(map(str, installed.warnings)))
        first = app.router.screens[0]
        if not isinstance(first, BattleScreen):
            app.load(installed.content)
            # The field of a finished run cannot be drawn with other content, but its results can.
            if isinstance(first, ResultsScreen):
                app.router.replace_with(first, None)
            else:
                app.to_title()
            return
        run = Run(installed.content, config_after_reload(first.run, installed.content))
        app.load(installed.content)
        # Whoever is typing in an editor has left the game paused, and it should stay so.
        paused = isinstance(app.top, PauseScreen)
        app.router.replace(BattleRoute(run, first.make_config, first.bot_name))
        if paused and isinstance(app.top, BattleScreen):
            app.top.pause()


def config_after_reload(run: Run, content: Content) -> RunConfig:
    """The same hero, wave, level, gold and build, less what the new content lacks."""
    view, build = run.view, []
    for key, level in view.build.levels.items():
        if key in content.cards:
            top = top_grant(content.cards[key])
            build += [(key, min(grade, top)) for grade in view.build.grades.get(key, [level])]
    start = Start(
        wave=max(view.waves.number, run.config.start.wave),
        level=view.progression.level,
        gold=int(view.progression.gold),
        build=tuple(build),
    )
    if view.siege:
        # A Siege goes back to the pause before this wave, with its towers, scrap and loot.
        run.enter()
        held = siege_state.written(view.siege).model_copy(update={"planning": True})
        wave = max(view.waves.number + (view.waves.wave is None), run.config.start.wave)
        carried = Checkpoint(place=(view.position.x, view.position.y), siege=held)
        start = start.model_copy(update={"wave": wave, "carried": carried})
    return run.config.model_copy(update={"start": start, "grants": ()})
