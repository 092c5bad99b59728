"""Starting and continuing runs."""

from collections.abc import Callable
from functools import partial

from components.config import RunConfig
from data.content import Content
from game.configs import is_ranked
from game.profile import RunRecord
from game.profile.run_rules import at_game_speed, config_after_continue
from game.run import Run
from game.ui.common.result_text import place_name
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.language import tr
from game.ui.kit.focus import Callback
from game.ui.routes.dialogs import QuestionRoute
from game.ui.routes.run import BattleRoute


def saved_run_text(app: AppContext, saved: RunRecord) -> str:
    result = saved.result
    hero = entry_of(app.content, f"hero.{result.hero}").name
    wave, level = tr("Wave {wave}", wave=result.wave), tr("Level {level}", level=result.level)
    if result.siege:
        return f"{hero}  ·  {place_name(app.content, result)}  ·  {wave}"
    return f"{hero}  ·  {wave}  ·  {level}"


def confirm_new_run(app: AppContext, start: Callback) -> None:
    """Calls `start`, after asking if that would end a saved run."""
    if not (saved := app.profile.runs.saved()):
        start()
        return
    text = tr("A new run ends the saved one. You are paid for it as it stands.")
    if saved.result.siege:
        text = tr("A new run ends the saved one. Its loot is kept only as after a loss.")
    text = f"{saved_run_text(app, saved)}\n{text}"
    app.router.push(QuestionRoute(tr("Give up the saved run?"), text, tr("Begin"), start))


def start_run(
    app: AppContext,
    make_config: Callable[[], RunConfig],
    bot: str | None = None,
    content: Content | None = None,
) -> None:
    """`make_config` is called again for each "Play again". `content` is an old release's."""
    config = at_game_speed(make_config(), app.settings.game_speed)
    played_on, split_id = content or app.untranslated_content, None
    split = None if bot or content else app.split.current(app.online)
    if split and (in_split := split.config_for(played_on, config)):
        played_on, config, split_id = split.content or played_on, in_split, split.place.id
    run = Run(played_on, config)
    session = app.profile.runs.begin(run, watching=bool(bot), split=split_id)
    app.router.replace(BattleRoute(run, make_config, bot, session, content))
    if session.forfeits_loot and not run.content.mode[config.mode].period:
        app.warn(tr("A Siege with a chosen seed keeps no loot."))


def start_ranked(
    app: AppContext, make_config: Callable[[], RunConfig], bot: str | None = None
) -> None:
    """Starts a run without packs, and warns if something else keeps it from being ranked."""
    app.suspend_packs()
    start_run(app, make_config, bot)
    if app.run and not is_ranked(app.run.content, app.run.config):
        why = tr("Ranked runs use the usual mode and difficulty, full speed and no packs.")
        app.warn(f"{tr('Not ranked')}  ·  {why}")


def continue_run(app: AppContext) -> None:
    """Resumes the saved run, if there is one."""
    if session := app.profile.runs.resume():
        make_config = partial(config_after_continue, app.profile, session.run.config)
        app.router.replace(BattleRoute(session.run, make_config, None, session))


def start_trial(app: AppContext, hero: str) -> None:
    start_run(app, lambda: app.profile.runs.trial(hero))
