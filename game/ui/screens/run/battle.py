"""A run that the player or a bot is playing."""

from collections.abc import Callable
from functools import partial

from components.choices import (
    Answer,
    ReviveChoice,
)
from components.config import ConfigError, Input, RunConfig
from components.events import EndingReached, Event
from components.units import ticks
from game.configs import is_ranked
from game.online.figures.summaries import send_finished
from game.profile import RunSummary
from game.profile.play.lessons import Lesson
from game.profile.run_rules import allows_assist, with_assist
from game.replay import Replay
from game.ui.common.bots import make_bot
from game.ui.common.replays import watch_replay
from game.ui.common.rewards.ads import show_ad
from game.ui.common.run_options import offers_assist
from game.ui.common.server.upload_status import draw_run_upload, upload_run
from game.ui.common.starting_runs import start_run
from game.ui.context import AppContext
from game.ui.field.options import ENDED_SPEED
from game.ui.i18n.formatting import format_ticks
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.input.input_mapper import InputMapper
from game.ui.input.lineup import PlayerDevice
from game.ui.kit import theme
from game.ui.kit.kept_widgets import KeptWidgets
from game.ui.kit.redraw_timer import Turn
from game.ui.kit.widgets import Ui
from game.ui.routes.run import BattleRoute, ChoiceRoute, EndingRoute, PauseRoute, ResultsRoute
from game.ui.screens.run.hud.ad_offer import AdOfferButton
from game.ui.screens.run.hud.hints import Hints
from game.ui.screens.run.hud.lesson_prompt import LessonPrompt
from game.ui.screens.run.hud.toasts import Toasts
from game.ui.screens.run.run_screen import RunScreen
from game.ui.screens.run.sunrise import Sunrise

END_DELAY = 1.1
"""Seconds for which the field stays in view after the run ends."""


class BattleScreen(RunScreen):
    challenge: str | None = None
    """The id of the challenge that this run answers."""
    may_save = True
    """Whether the pause screen offers to save and quit."""
    pause_route: type[PauseRoute] = PauseRoute

    def __init__(self, app: AppContext, route: BattleRoute) -> None:
        super().__init__(app, route.run)
        run, bot = route.run, route.bot
        self.session = route.session or app.profile.runs.begin(run, watching=True)
        self.toasts, self.hints = Toasts(app), Hints(app, self.session)
        self.lesson_prompt, self._ad_offer = LessonPrompt(app), AdOfferButton(app, run)
        self.make_config, self.bot_name, self._again_on = route.make_config, bot, route.again_on
        self.bot = make_bot(app, bot, run.config.seed) if bot else None
        self.ranked = is_ranked(run.content, run.config)
        self.input_mapper = InputMapper(app.input_state)
        self._kept_controls = KeptWidgets(Turn.HUD)
        self._seconds_since_end = 0.0
        self._sunrise: Sunrise | None = None
        self._ending_due = self._figures_sent = False

    def update(self, seconds: float) -> None:
        if self.run.outcome:
            self.pay_out()  # At once, so that closing the window now loses nothing.
            self.animate(seconds, 1 if self._sunrise else ENDED_SPEED)
            self._seconds_since_end += seconds
            if self._sunrise:
                self._sunrise.update(seconds)
            if self._sunrise.is_over if self._sunrise else self._seconds_since_end >= END_DELAY:
                self.finish()
            return
        speed = 1 if self.ranked else self.app.settings.game_speed
        self.advance(seconds, speed * self.mode_hud.speed, self.tick)
        self._open_choice()

    def tick(self) -> bool:
        """Plays one tick. Returns False if the run is waiting at a choice, or is over."""
        run = self.run
        while self.bot and run.choice:
            self.answer(self.bot.choose(run))
        if run.choice or run.outcome:
            return False
        if self.bot:
            controls = self.bot.act(run)
        else:
            controls = self.player_input()._replace(spot=self._ad_offer.take_claim())
        self.on_events(run.step(controls, self.debug_overlay.timings))
        return True

    def player_input(self) -> Input:
        controls = self.input_mapper.next_input(self.view, self.app.bindings)
        if self.app.settings.automatic_ultimate and self.view.ultimate_would_land():
            return controls._replace(ultimate=True)
        return controls

    def on_events(self, events: list[Event]) -> None:
        super().on_events(events)
        self.session.observe(events)
        self._ending_due |= any(type(event) is EndingReached for event in events)
        if not self._sunrise and self.view.ends_in_dawn():
            self._sunrise = Sunrise(self.app)
        self.toasts.add(self.session.take_toasts())

    def animate(self, seconds: float, speed: float = 1) -> None:
        super().animate(seconds, speed)
        self.toasts.update(seconds)
        self.hints.update(seconds)
        self.lesson_prompt.update(seconds, self.lesson())
        if self.session.earns:
            self._ad_offer.update(seconds)
            self.toasts.add(self.app.profile.take_notices())

    def lesson(self) -> Lesson | None:
        return self.session.lesson

    def answer(self, answer: Answer) -> None:
        self.on_events(self.run.answer(answer))

    def deciding_device(self) -> PlayerDevice | None:
        """In a party, the device of the player who answers `run.choice`."""
        return None

    def resume(self) -> None:
        self.input_mapper.reset()
        self.focus.name = ""
        self._open_choice()

    def pause(self) -> None:
        self.app.audio.play_cue("pause")
        can_save = self.may_save and self.session.can_continue
        self.app.router.push(
            self.pause_route(self.run, self.finish, self.app.to_title if can_save else None)
        )

    def interrupt(self) -> None:
        if not self.run.outcome and not self.bot:
            self.pause()

    def pay_out(self) -> RunSummary:
        """Pays the run's rewards, and uploads it. Calling it again only returns the summary."""
        summary = self.session.finish()
        upload_run(self.app, summary.record, self.run, self.challenge)
        if summary.record and self.app.online.account and not self._figures_sent:
            self._figures_sent = True
            send_finished(self.app.online, summary.record)
        return summary

    def finish(self) -> None:
        """Ends the run, and goes to its results."""
        app, results = self.app, self.results_route()
        app.field.dawn = 1.0
        app.router.replace(results)
        app.audio.play_music("menu")
        if results.summary and app.profile.ads.unprompted_due():
            show_ad(app, "unprompted")

    def results_route(self) -> ResultsRoute:
        app, replay = self.app, Replay.of(self.run)
        summary, config = self.pay_out(), self.run.config
        assist_due = offers_assist(app)
        offer_assist = allows_assist(self.run.content, config) and (config.assist or assist_due)
        return ResultsRoute(
            summary.record.result if summary.record else replay.result,
            self.run,
            self.mode_hud.last_hits(),
            self.mode_hud.loot_found(),
            summary if summary.record else None,
            play_again=partial(self._play_again, self.make_config),
            toggle_assist=partial(self._play_again, self._toggled_assist) if offer_assist else None,
            watch_replay=partial(watch_replay, app, replay, come_back=True),
            draw_corners=self.draw_results_corners,
        )

    def pay_and_restart(self) -> None:
        """Pays the run's rewards, and starts the next run without showing the results."""
        self.pay_out()
        self._play_again(self.make_config)

    def draw(self, ui: Ui) -> None:
        if self._sunrise:
            self._sunrise.draw(ui)
            return
        super().draw(ui)
        self.draw_in_turn(ui, self._kept_controls, self.draw_controls)
        if limit := self.run.config.seconds:
            left = format_ticks(max(ticks(limit) - self.run.tick, 0))
            ui.tag(
                12,
                80 + self.mode_hud.extra_height,
                tr("Ends in {time}", time=left),
                theme.CREAM,
                anchor=0,
            )

    def draw_controls(self, ui: Ui) -> None:
        """Draws the buttons, hints and offers that a player has, and a replay lacks."""
        self.hud.add_mouse_controls(ui, self.command)
        self.mode_hud.draw_controls(ui, self.command)
        self.hints.draw(ui)
        self.toasts.draw(ui)
        self.lesson_prompt.draw(ui)
        self._ad_offer.draw(ui)

    def draw_top_bar(self, ui: Ui) -> None:
        self.hud.draw_top(ui)
        self.hud.draw_pause_button(ui, self.pause)

    def draw_notices(self, ui: Ui, hint_y: float) -> None:
        self.toasts.draw(ui)
        self.hints.draw(ui, hint_y)

    def draw_results_corners(self, ui: Ui) -> None:
        """Draws in the top corners of this run's results screen."""
        draw_run_upload(ui, self.app, self.session.finish().record)

    def capture(self, control: Control) -> bool:
        if self._sunrise:
            self._sunrise.skip()
        return self._sunrise is not None

    def command(self, name: str) -> bool:
        if name == "pause" and not self.run.outcome:
            self.pause()
            return True
        return self.mode_hud.command(name) or self.input_mapper.tap(name) or super().command(name)

    def click(self) -> None:
        self.input_mapper.click(self.view)

    def _open_choice(self) -> None:
        """Opens the screen of the choice at which the run is waiting, if any."""
        if self.bot or not self.run.choice:
            return
        self.app.field.end_flash()
        if isinstance(self.run.choice, ReviveChoice) and not self._can_pay_for_revive():
            self.answer(Answer("leave"))
        elif self._ending_due:
            self._ending_due = False
            # The choice opens when the ending closes, and this screen resumes.
            self.app.router.push(EndingRoute(self.run))
        else:
            self.app.router.push(ChoiceRoute(self))

    def _can_pay_for_revive(self) -> bool:
        by_ad = self.run.can(Answer("spot")) and self.app.profile.ads.available()
        return by_ad or self.run.can(Answer("accept")) or self.session.can_revive_with_gems()

    def _toggled_assist(self) -> RunConfig:
        on = self.app.run_choices["assist"] = not self.run.config.assist
        return with_assist(self.app.profile, self.make_config(), on)

    def _play_again(self, make_config: Callable[[], RunConfig]) -> None:
        try:
            start_run(self.app, make_config, self.bot_name, self._again_on)
        except ConfigError:
            self.app.to_title()
            self.app.warn(tr("That hero or event is no longer open."))
