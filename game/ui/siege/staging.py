"""Brings the app to the screens of a Siege by playing, for their pictures."""

from collections.abc import Callable

from components.choices import BuildChoice
from components.config import RunConfig
from components.world import TICKS_PER_SECOND
from game import BOTS
from game.ui.app import App
from game.ui.menus.heroes.terms import siege_modes
from game.ui.play.battle import start_run
from game.ui.siege.build import Build
from game.ui.siege.retreat import Retreat

BOT, WAVE = "skilled", 5


def _pause(app: App, config: RunConfig) -> Build | None:
    """The pause before a middle wave, if the run comes so far."""
    if not config.map:
        config = app.profile.runs.config(mode=siege_modes(app.original)[0], seed=config.seed)
    battle = start_run(app, lambda: config)
    run, bot = battle.run, BOTS[BOT](config.seed)
    while not (run.outcome or (isinstance(run.choice, BuildChoice) and run.choice.wave >= WAVE)):
        battle.witness(run.answer(bot.choose(run)) if run.choice else run.step(bot.act(run)))
        battle.animate(1 / TICKS_PER_SECOND)
    battle.resume()
    return app.top if isinstance(app.top, Build) else None


def _build(app: App, config: RunConfig) -> None:
    if build := _pause(app, config):
        plots = build.choice.plots
        build.open(min(range(len(plots)), key=lambda index: plots[index].level))


def _retreat(app: App, config: RunConfig) -> None:
    if build := _pause(app, config):
        app.push(Retreat(build))


STAGES: dict[str, Callable[[App, RunConfig], None]] = {"build": _build, "retreat": _retreat}
