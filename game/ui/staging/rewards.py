"""Brings the app to the screens of rewards by playing, for their pictures."""

from components.choices import Answer, ReviveChoice
from components.config import Input, RunConfig
from components.units import ticks
from game.run import Run
from game.ui.app import App
from game.ui.play.battle import Battle, start_run
from game.ui.play.results import Results
from game.ui.rewards.prologue import DARK, EMBER, Prologue, play_prologue
from game.ui.rewards.share import ShareCard
from game.ui.rewards.spot import watch_spot
from game.ui.staging.acting import Scene, act

YIELDS_AT = 4
"""The wave at which the bot stands still, and is soon slain."""


def _yielding(run: Run) -> Input | Answer | None:
    if isinstance(run.choice, ReviveChoice):
        return Answer("leave")
    return Input() if run.view.waves.number >= run.config.start.wave + YIELDS_AT - 1 else None


def _begin(app: App, config: RunConfig) -> Battle:
    return start_run(app, lambda: config.model_copy(update={"gem_revives": True, "spots": True}))


def _hint(app: App, config: RunConfig) -> None:
    battle = _begin(app, config)
    act(battle, lambda: battle.run.tick > ticks(4) and not battle.run.choice)


def _offer(app: App, config: RunConfig) -> None:
    battle = _begin(app, config)
    act(battle, lambda: battle.view.ad_offers() and not battle.run.choice)
    battle.animate(1)


def _spot(app: App, config: RunConfig) -> None:
    _begin(app, config)
    watch_spot(app, "wave")


def _fallen(app: App, config: RunConfig) -> None:
    battle = _begin(app, config)
    act(battle, lambda: isinstance(battle.run.choice, ReviveChoice), _yielding).resume()


def _rewards(app: App, config: RunConfig) -> None:
    act(_begin(app, config), lambda: False, _yielding).finish()
    app.top.update(3)


def _share(app: App, config: RunConfig) -> None:
    _rewards(app, config)
    rows = app.top.spoils.rows if isinstance(app.top, Results) and app.top.spoils else []
    moments = [row.moment for row in rows if row.moment]
    app.push(ShareCard(app, (*moments, app.profile.sharing.highlight(f"hero.{config.hero}"))[0]))


def _prologue(app: App, share: float) -> Prologue:
    play_prologue(app)
    prologue = app.top
    assert isinstance(prologue, Prologue)
    act(prologue, lambda: prologue.share > share and not prologue.run.choice)
    return prologue


def _fall(app: App, age: float) -> None:
    _prologue(app, 1).finish()
    app.top.age = age


STAGES: dict[str, Scene] = {
    "prologue": lambda app, _: _prologue(app, 0.1).animate(0),
    "fall": lambda app, _: _fall(app, DARK / 4),
    "ember": lambda app, _: _fall(app, EMBER + 1),
    "hint": _hint,
    "spot_offer": _offer,
    "spot": _spot,
    "fallen": _fallen,
    "rewards": _rewards,
    "share": _share,
}
