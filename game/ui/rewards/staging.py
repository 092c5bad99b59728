"""Brings the app to the screens of rewards by playing, for their pictures."""

from collections.abc import Callable

from components.choices import Answer, ReviveChoice
from components.config import Input, RunConfig
from components.world import TICKS_PER_SECOND, ticks
from game import BOTS
from game.ui.app import App
from game.ui.play.battle import Battle, start_run
from game.ui.play.results import Results
from game.ui.rewards.prologue import DARK, EMBER, Prologue, play_prologue
from game.ui.rewards.share import ShareCard
from game.ui.rewards.spot import watch_spot

BOT = "skilled"
FRAME = 1 / TICKS_PER_SECOND
YIELDS_AT = 4
"""The wave at which the bot stands still, and is soon slain."""
MOST_TICKS = ticks(900)


def _play(battle: Battle, done: Callable[[], object]) -> Battle:
    run, bot = battle.run, BOTS[BOT](battle.run.config.seed)
    while not (run.outcome or done() or run.tick > MOST_TICKS):
        if run.choice:
            dead = isinstance(run.choice, ReviveChoice)
            battle.answer(Answer("leave") if dead else bot.choose(run))
        else:
            still = run.view.night.number >= run.config.start.wave + YIELDS_AT - 1
            battle.witness(run.step(Input() if still else bot.act(run)))
            battle.animate(FRAME)
    battle.app.between = 1
    return battle


def _begin(app: App, config: RunConfig) -> Battle:
    return start_run(app, lambda: config.model_copy(update={"gem_revives": True, "spots": True}))


def _hint(app: App, config: RunConfig) -> None:
    battle = _begin(app, config)
    _play(battle, lambda: battle.run.tick > ticks(4) and not battle.run.choice)


def _offer(app: App, config: RunConfig) -> None:
    battle = _begin(app, config)
    _play(battle, lambda: battle.view.spot_offers() and not battle.run.choice)
    battle.animate(1)


def _spot(app: App, config: RunConfig) -> None:
    _begin(app, config)
    watch_spot(app, "wave")


def _fallen(app: App, config: RunConfig) -> None:
    battle = _begin(app, config)
    _play(battle, lambda: isinstance(battle.run.choice, ReviveChoice)).resume()


def _rewards(app: App, config: RunConfig) -> None:
    _play(_begin(app, config), lambda: False).finish()
    app.top.update(3)


def _share(app: App, config: RunConfig) -> None:
    _rewards(app, config)
    rows = app.top.spoils.rows if isinstance(app.top, Results) and app.top.spoils else []
    moments = [row.moment for row in rows if row.moment]
    app.push(ShareCard(app, (*moments, app.profile.sharing.moment(f"hero.{config.hero}"))[0]))


def _prologue(app: App, share: float) -> Prologue:
    play_prologue(app)
    prologue = app.top
    assert isinstance(prologue, Prologue)
    _play(prologue, lambda: prologue.share > share and not prologue.run.choice)
    return prologue


def _fall(app: App, age: float) -> None:
    _prologue(app, 1).finish()
    app.top.age = age


STAGES: dict[str, Callable[[App, RunConfig], None]] = {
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
