"""A new run takes the place of the one that waits to be continued."""

from game.profile import RunRecord
from game.ui.app import App
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.language import tr
from game.ui.kit.focus import Callback
from game.ui.screens.dialogs.notice import QuestionScreen


def saved_words(app: App, saved: RunRecord) -> str:
    result = saved.result
    hero = entry_of(app.content, f"hero.{result.hero}").name
    wave, level = tr("Wave {wave}", wave=result.wave), tr("Level {level}", level=result.level)
    if result.siege:
        return f"{hero}  ·  {entry_of(app.content, f'map.{result.siege.map}').name}  ·  {wave}"
    return f"{hero}  ·  {wave}  ·  {level}"


def begin(app: App, start: Callback) -> None:
    """Asks first if a saved run would be given up."""
    if not (saved := app.profile.runs.saved()):
        start()
        return
    words = tr("A new run ends the saved one. You are paid for it as it stands.")
    if saved.result.siege:
        words = tr("A new run ends the saved one. Its loot is kept only as after a loss.")
    words = f"{saved_words(app, saved)}\n{words}"
    app.push(QuestionScreen(app, tr("Give up the saved run?"), words, tr("Begin"), start))
