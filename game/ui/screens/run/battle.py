"""The fight, played by the player or by a bot."""

from collections.abc import Callable
from functools import partial

from components.choices import (
    Answer,
    BuildChoice,
    Choice,
    DraftChoice,
    OfferChoice,
    PushOnChoice,
    ReviveChoice,
    ShopChoice,
)
from components.config import RunConfig
from components.events import Event
from components.units import ticks
from data.content import Content
from game import BOTS
from game.configs import ConfigError, is_ranked
from game.profile import RunSession, RunSummary
from game.replay import Replay
from game.run import Run
from game.ui.app import App
from game.ui.common.choice_screen import ChoiceScreen
from game.ui.common.server.upload_status import draw_sent, send_run
from game.ui.i18n.formatting import format_ticks
from game.ui.i18n.language import tr
from game.ui.input.input_mapper import InputMapper
from game.ui.kit import theme
from game.ui.kit.widgets import Ui
from game.ui.screens.choices.draft import DraftScreen
from game.ui.screens.choices.shop import ShopScreen
from game.ui.screens.choices.yes_no import OfferScreen, PushOnScreen, ReviveScreen
from game.ui.screens.dialogs.ad import AdOfferButton, watch_spot
from game.ui.screens.results.results import ResultsScreen
from game.ui.screens.results.rewards_panel import RewardsPanel
from game.ui.screens.run.hud.fast_forward import FastForward
from game.ui.screens.run.hud.hints import Hints
from game.ui.screens.run.hud.toasts import Toasts
from game.ui.screens.run.pause import PauseScreen
from game.ui.screens.run.replay import watch_replay
from game.ui.screens.run.run_screen import RunScreen
from game.ui.screens.siege.build import BuildScreen

LINGER = 1.1
"""Seconds for which the field stays in view after the run ends."""
_TERMS = {
    "mode", "map", "hero", "difficulty", "mutators", "banned", "anchored", "adaptive", "assist",
}  # fmt: skip
"""What the run after a continued one keeps."""
_SCREENS: dict[type[Choice], Callable[["BattleScreen"], ChoiceScreen]] = {
    DraftChoice: DraftScreen,
    ShopChoice: ShopScreen,
    OfferChoice: OfferScreen,
    ReviveChoice: ReviveScreen,
    PushOnChoice: PushOnScreen,
    BuildChoice: BuildScreen,
}


def start_run(
    app: App, make: Callable[[], RunConfig], bot: str | None = None, content: Content | None = None
) -> "BattleScreen":
    """`make` is called again for each further run from the results. `content` is for a run that
    must be played on an earlier release's."""
    config = make()
    if app.settings.game_speed != 1:
        config = config.model_copy(update={"custom": True})
    run = Run(content or app.original, config)
    battle = BattleScreen(app, run, make, bot, app.profile.runs.begin(run, watching=bool(bot)))
    battle.again_on = content
    app.go(battle, run)
    if battle.tracking.forfeits_loot:
        app.warn(tr("A Siege with a chosen seed keeps no loot."))
    return battle


def continue_run(app: App) -> "BattleScreen | None":
    """Resumes the saved run, if there is one."""
    runs = app.profile.runs
    if not (tracking := runs.resume()):
        return None
    terms = tracking.run.config.model_dump(include=_TERMS)
    battle = BattleScreen(
        app, tracking.run, lambda: app.profile.runs.config(**terms), None, tracking
    )
    app.go(battle, battle.run)
    return battle


def start_trial(app: App, hero: str) -> "BattleScreen":
    return start_run(app, lambda: app.profile.runs.trial(hero))


def start_ranked(app: App, make: Callable[[], RunConfig], bot: str | None = None) -> "BattleScreen":
    """Plays without packs, and says so if something else keeps the run from being ranked."""
    app.set_packs_aside()
    battle = start_run(app, make, bot)
    if not battle.ranked:
        why = tr("Ranked runs use the usual mode and difficulty, full speed and no packs.")
        app.warn(f"{tr('Not ranked')}  ·  {why}")
    return battle


class BattleScreen(RunScreen):
    challenge: str | None = None
    """The id of the one that this run answers."""
    again_on: Content | None = None
    """The content for "Play again", if it is not the app's."""

    def __init__(
        self,
        app: App,
        run: Run,
        make: Callable[[], RunConfig],
        bot: str | None = None,
        tracking: RunSession | None = None,
    ) -> None:
        """With no `tracking`, the run earns nothing."""
        super().__init__(app, run)
        self.tracking = tracking or app.profile.runs.begin(run, watching=True)
        self.toasts, self.hints = Toasts(app), Hints(app, self.tracking)
        self._offer = AdOfferButton(app, run)
        self.make, self.bot_name = make, bot
        self.bot = BOTS[bot](run.config.seed) if bot else None
        self.ranked = is_ranked(run.content, run.config)
        self._input_mapper = InputMapper(app.input_state)
        self.hurry = FastForward()
        self._ended = 0.0

    def update(self, seconds: float) -> None:
        if self.run.outcome:
            self.settle()  # At once, so that closing the window now loses nothing.
            self.animate(seconds, 0.4)
            self._ended += seconds
            if self._ended >= LINGER:
                self.finish()
            return
        speed = 1 if self.ranked else self.app.settings.game_speed
        self.advance(seconds, speed * self.hurry.speed, self.tick)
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
            controls = self._input_mapper.next_input(self.view, self.app.bindings)
            if self.app.settings.automatic_ultimate and self.view.ultimate_would_land():
                controls = controls._replace(ultimate=True)
            controls = controls._replace(spot=self._offer.take_claim())
        self.witness(run.step(controls, self.gauges.timings))
        return True

    def witness(self, events: list[Event]) -> None:
        super().witness(events)
        self.hurry.see(events, self.run.tick)
        self.tracking.observe(events)
        self.toasts.add(self.tracking.take_toasts())

    def animate(self, seconds: float, speed: float = 1) -> None:
        super().animate(seconds, speed)
        self.toasts.update(seconds)
        self.hints.update(seconds)
        if self.tracking.earns:
            self._offer.update(seconds)
            self.toasts.add(self.app.profile.take_notices())

    def answer(self, answer: Answer) -> None:
        self.witness(self.run.answer(answer))

    def resume(self) -> None:
        self._input_mapper.reset()
        self.focus.name = ""
        self._ask()

    def pause(self) -> None:
        self.app.audio.play_cue("pause")
        saved = self.tracking.can_continue
        self.app.push(
            PauseScreen(self.app, self.run, self.finish, self.app.to_title if saved else None)
        )

    def interrupt(self) -> None:
        if not self.run.outcome and not self.bot:
            self.pause()

    def settle(self) -> RunSummary:
        """Pays for the run, and sends it to the player's server. A second call does no more."""
        summary = self.tracking.finish()
        send_run(self.app, summary.record, self.run, self.challenge)
        return summary

    def finish(self) -> None:
        app, replay = self.app, Replay.of(self.run)
        summary, config = self.settle(), self.run.config
        helpable = not (self.ranked or self.content.mode[config.mode].daily_mutators is not None)
        due = app.settings.assist and app.profile.runs.assist_offered
        offered = helpable and (config.assist or due)
        assist = partial(self._again, partial(_assisted, app, self.make, not config.assist))
        results: ResultsScreen = ResultsScreen(
            app,
            summary.record.result if summary.record else replay.result,
            self.last_blows(),
            again=partial(self._again, self.make),
            watch=lambda: watch_replay(app, replay, results),
            spoils=RewardsPanel(app, summary, assist if offered else None)
            if summary.record
            else None,
            found=self.view.siege.loot if self.view.siege else (),
            aside=self.draw_aside,
        )
        app.go(results, self.run)
        app.audio.play_music("menu")
        if summary.record and app.profile.ads.unprompted_due():
            watch_spot(app, "unprompted")

    def start_over(self) -> None:
        """Pays for the run, and begins the next with no results between."""
        self.settle()
        self._again(self.make)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        self.hud.offer_controls(ui, self.command)
        if self.view.siege:
            self.hurry.draw(ui)
        self.hints.draw(ui)
        self.toasts.draw(ui)
        self._offer.draw(ui)
        if limit := self.run.config.seconds:
            left = format_ticks(max(ticks(limit) - self.run.tick, 0))
            ui.tag(
                12,
                124 if self.view.siege else 80,
                tr("Ends in {time}", time=left),
                theme.CREAM,
                anchor=0,
            )

    def draw_aside(self, ui: Ui) -> None:
        """In the top corners of its results."""
        draw_sent(ui, self.app, self.tracking.finish().record)

    def command(self, name: str) -> bool:
        if name == "pause" and not self.run.outcome:
            self.pause()
            return True
        if name == "hurry" and self.view.siege:
            self.hurry.turn()
            return True
        return self._input_mapper.tap(name) or super().command(name)

    def click(self) -> None:
        self._input_mapper.click(self.view)

    def _ask(self) -> None:
        if self.run.choice and not self.bot:
            screen = _SCREENS[type(self.run.choice)](self)
            if isinstance(screen, ReviveScreen) and screen.hopeless:
                self.answer(Answer("leave"))
            else:
                self.app.push(screen)

    def _again(self, make: Callable[[], RunConfig]) -> None:
        try:
            start_run(self.app, make, self.bot_name, self.again_on)
        except ConfigError:
            self.app.to_title()
            self.app.warn(tr("That hero or event is no longer open."))


def _assisted(app: App, make: Callable[[], RunConfig], on: bool) -> RunConfig:
    app.terms["assist"], config = on, make()
    build = app.profile.runs.suggested_build(config.hero) if on else None
    return config.model_copy(update={"assist": on, "suggested": build})
