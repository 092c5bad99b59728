"""Brings the app to the screens of a Siege by playing, for their pictures."""

from components.choices import BuildChoice
from components.config import RunConfig
from game.ui.app import App
from game.ui.play.battle import start_run
from game.ui.siege.build import Build
from game.ui.siege.retreat import Retreat
from game.ui.staging.acting import Scene, act, siege_mode

WAVE = 5


def _pause(app: App, config: RunConfig) -> Build | None:
    """The pause before a middle wave, if the run comes so far."""
    if not config.map:
        siege = app.profile.runs.config(mode=siege_mode(app.original))
        config = siege.model_copy(update={"seed": config.seed})
    battle = start_run(app, lambda: config)
    run = battle.run
    act(battle, lambda: isinstance(run.choice, BuildChoice) and run.choice.wave >= WAVE).resume()
    return app.top if isinstance(app.top, Build) else None


def _build(app: App, config: RunConfig) -> None:
    if build := _pause(app, config):
        plots = build.choice.plots
        build.open(min(range(len(plots)), key=lambda index: plots[index].level))


def _retreat(app: App, config: RunConfig) -> None:
    if build := _pause(app, config):
        app.push(Retreat(build))


STAGES: dict[str, Scene] = {"build": _build, "retreat": _retreat}
