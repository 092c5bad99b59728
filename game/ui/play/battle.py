"""The fight, played by the player or by a bot."""

from collections.abc import Callable
from datetime import datetime

from components.choices import (
    Answer,
    Choice,
    DraftChoice,
    OfferChoice,
    PushOnChoice,
    ReviveChoice,
    ShopChoice,
)
from components.config import RunConfig
from game import BOTS
from game.configs import is_ranked
from game.replay import Replay, write_replay
from game.run import Run
from game.ui.app import App
from game.ui.choices.asking import Asking
from game.ui.choices.draft import Draft
from game.ui.choices.questions import Offer, PushOn, Revive
from game.ui.choices.shop import Shop
from game.ui.controls.steering import Steering
from game.ui.kit.widgets import Ui
from game.ui.language import tr
from game.ui.play.pause import Pause
from game.ui.play.results import Results
from game.ui.play.stage import Stage
from game.ui.play.viewer import watch_replay

LINGER = 1.1
"""Seconds for which the field stays in view after the run ends."""
_SCREENS: dict[type[Choice], Callable[["Battle"], Asking]] = {
    DraftChoice: Draft,
    ShopChoice: Shop,
    OfferChoice: Offer,
    ReviveChoice: Revive,
    PushOnChoice: PushOn,
}


def start_run(app: App, make: Callable[[], RunConfig], bot: str | None = None) -> "Battle":
    """`make` is called again for each further run from the results."""
    config = make()
    if app.settings.game_speed != 1:
        config = config.model_copy(update={"custom": True})
    battle = Battle(app, Run(app.original, config), make, bot)
    app.go(battle, battle.run)
    return battle


def start_ranked(app: App, make: Callable[[], RunConfig], bot: str | None = None) -> "Battle":
    """Plays without packs, and says so if something else keeps the run from being ranked."""
    app.set_packs_aside()
    battle = start_run(app, make, bot)
    if not battle.ranked:
        why = tr("Ranked runs use the usual mode and difficulty, full speed and no packs.")
        app.warn(f"{tr('Not ranked')}  ·  {why}")
    return battle


class Battle(Stage):
    def __init__(
        self, app: App, run: Run, make: Callable[[], RunConfig], bot: str | None = None
    ) -> None:
        super().__init__(app, run)
        self.make, self.bot_name = make, bot
        self.bot = BOTS[bot](run.config.seed) if bot else None
        self.ranked = is_ranked(run.content, run.config)
        self._steering = Steering(app.hands)
        self._ended = 0.0

    def update(self, seconds: float) -> None:
        if self.run.outcome:
            self.animate(seconds, 0.4)
            self._ended += seconds
            if self._ended >= LINGER:
                self.finish()
            return
        self.advance(seconds, 1 if self.ranked else self.app.settings.game_speed, self.tick)
        self._ask()

    def tick(self) -> bool:
        run = self.run
        while self.bot and run.choice:
            self.answer(self.bot.choose(run))
        if run.choice or run.outcome:
            return False
        if self.bot:
            controls = self.bot.act(run)
        else:
            controls = self._steering.take(self.view, self.app.bindings)
            if self.app.settings.automatic_ultimate and self.view.ultimate_would_land():
                controls = controls._replace(ultimate=True)
        self.witness(run.step(controls, self.gauges.timings))
        return True

    def answer(self, answer: Answer) -> None:
        self.witness(self.run.answer(answer))

    def resume(self) -> None:
        self._steering.forget()
        self.focus.name = ""
        self._ask()

    def pause(self) -> None:
        self.app.sound.cue("pause")
        self.app.push(Pause(self.app, self.run, self.finish))

    def interrupt(self) -> None:
        if not self.run.outcome and not self.bot:
            self.pause()

    def finish(self) -> None:
        app, replay = self.app, Replay.of(self.run)
        name = f"replays/{datetime.now():%Y%m%d-%H%M%S}-{self.run.config.seed}.replay"
        app.keep(name, lambda path: write_replay(path, replay))
        results = Results(
            app,
            replay.result,
            list(self.view.tally.last_blows),
            again=lambda: start_run(app, self.make, self.bot_name),
            watch=lambda: watch_replay(app, replay),
        )
        app.go(results, self.run)
        app.sound.music("menu")

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        self.hud.offer_controls(ui, self.command)

    def command(self, name: str) -> bool:
        if name == "pause" and not self.run.outcome:
            self.pause()
            return True
        return self._steering.tap(name) or super().command(name)

    def click(self) -> None:
        self._steering.click(self.view)

    def _ask(self) -> None:
        if self.run.choice and not self.bot:
            self.app.push(_SCREENS[type(self.run.choice)](self))
