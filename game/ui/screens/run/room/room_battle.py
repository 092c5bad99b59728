"""A room's co-op run. It never pauses: it goes on under every menu and choice."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import perf_counter

from components.config import ConfigError, Input
from game.online.rooms import LockstepRun, RunEnding
from game.online.rooms.lockstep import FRAME_BUDGET_SECONDS
from game.prediction import HeroPrediction
from game.profile.play.lessons import Lesson
from game.run import Run
from game.seats import Seat
from game.ui.common.rooms.entering import update_room_file
from game.ui.common.rooms.room_text import member_name, mismatch_lines, refusal_lines
from game.ui.context import AppContext
from game.ui.field.frame_context import HeroPlace
from game.ui.i18n.language import tr
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import NoticeRoute
from game.ui.routes.rooms import LobbyRoute, RoomMenuRoute
from game.ui.routes.run import BattleRoute, ResultsRoute
from game.ui.screens.run.battle import BattleScreen
from game.ui.screens.run.hud.party_prompts import PartyPrompts
from game.ui.screens.run.room.room_choices import RoomChoices
from game.ui.screens.run.room.room_status import RoomStatus
from systems.maths import clamp

CATCH_UP_BUDGET_SECONDS, LONGEST_BUDGET_SECONDS = 0.08, 0.5
"""For each frame's ticks: while there is only a progress bar to watch, and at the most."""


class _OwnSeat(Seat):
    def __init__(self, run: Run, number: int, read: Callable[[], Input]) -> None:
        super().__init__(run, number)
        self._read = read

    def next_input(self) -> Input:
        return self._read()


class RoomBattleScreen(BattleScreen):
    """Its `run` is as this player's seat sees it. Opening it may raise `ConfigError`."""

    def __init__(self, app: AppContext) -> None:
        assert app.room and app.room.client.run and app.room.client.state
        begun, state = app.room.client.run, app.room.client.state
        self._visit, self._client = app.room, app.room.client
        if not (config := begun.config) or len(config.heroes) != len(begun.members):
            raise ConfigError("its heroes are not the room's players")
        whole = Run(app.untranslated_content, config)
        run = whole.for_seat(state.you)
        session = self._visit.session = app.profile.runs.begin_in_room(run, begun.id)
        super().__init__(app, BattleRoute(run, lambda: config, session=session))
        self.lockstep = LockstepRun(self._client, whole, _OwnSeat(whole, state.you, self._controls))
        self._choices = RoomChoices(self, self.lockstep)
        self._status = RoomStatus(app, self._client, begun.members, self.lockstep)
        self._prediction = HeroPrediction(run)
        self._prompts = PartyPrompts(app, run, pointed=[run.view])
        self._names = [member_name(member) for member in begun.members]
        self._played_at = perf_counter()
        self._covered = self._was_waiting = False
        if not self._visit.host:
            update_room_file(app, ticket=self._client.ticket, seated_at=app.profile.now)

    def update(self, seconds: float) -> None:
        self._covered = False
        if not (ending := self.lockstep.ending):
            self._play(seconds)
            self.animate(seconds)
            self.play_music()
            self._open_choice()
        elif ending.cause == "over":
            super().update(seconds)
        else:
            self.finish()

    def update_covered(self, seconds: float) -> None:
        self._covered = True
        self._play(seconds)
        if not self.lockstep.run.choice:
            self.animate(seconds)
        if self.lockstep.ending:
            self.session.finish()
        if self._choices.must_close:
            self.app.router.close_overlays()

    def animate(self, seconds: float, speed: float = 1) -> None:
        super().animate(seconds, speed)
        self._prompts.update(seconds)

    def lesson(self) -> Lesson | None:
        return None

    def pause(self) -> None:
        self.app.audio.play_cue("pause")
        self.app.router.push(RoomMenuRoute(self.run, self.finish))

    def interrupt(self) -> None:
        """Looking at another window pauses nothing, and so opens no menu."""

    def resume(self) -> None:
        self._choices.closed()
        super().resume()

    def on_close(self) -> None:
        """However it ends, the run is paid for, and the room is told that the seat is free."""
        self.session.finish()
        self._visit.session = self.app.field.hero_place = None
        self._client.finish()
        failure = self._client.failure
        if not self._visit.host and not (failure and failure.cause in ("lost", "replaced")):
            update_room_file(self.app, ticket=None)

    def finish(self) -> None:
        ending = self.lockstep.ending
        super().finish()
        if ending and ending.cause != "over":
            self.app.router.push(self._explanation(ending))

    def results_route(self) -> ResultsRoute:
        again = None if self._client.failure else partial(self.app.router.replace, LobbyRoute())
        route = super().results_route()
        return replace(route, play_again=again, toggle_assist=None, names=self._names)

    def draw_controls(self, ui: Ui) -> None:
        self.hud.draw_pause_button(ui, self.pause)
        if not self.view.siege:  # A Siege's one control is fast-forward, and the clock is shared.
            self.mode_hud.draw_controls(ui, self.command)
        self._prompts.draw_keys(ui, self.view)
        self._prompts.draw(ui)
        self.toasts.draw(ui)
        self._status.draw(ui, self.mode_hud.extra_height + 30 * bool(self.run.config.seconds))

    def draw_over(self, ui: Ui) -> None:
        self._status.draw_time_limit(ui)

    def draw_notices(self, ui: Ui, hint_y: float) -> None:
        self.toasts.draw(ui)

    def _play(self, seconds: float) -> None:
        lockstep, behind = self.lockstep, self.lockstep.catching_up
        # A machine that draws slowly must still play sixty ticks a second, so they may take longer
        # than the drawing did.
        least = CATCH_UP_BUDGET_SECONDS if behind else FRAME_BUDGET_SECONDS
        budget = clamp(3 * (perf_counter() - self._played_at), least, LONGEST_BUDGET_SECONDS)
        for events in lockstep.advance(seconds, budget):
            if behind:
                self.session.observe(events)
            else:
                self.on_events(events)
        self._played_at = perf_counter()
        self.app.field.take_hit_stop()
        self.app.interpolation, waiting = lockstep.blend, lockstep.run.choice is not None
        still = waiting or behind or lockstep.ending
        self._prediction.update(
            seconds, [] if still else lockstep.unplayed_inputs(), lockstep.blend
        )
        self.app.field.hero_place = HeroPlace(self.view.hero.seat, *self._prediction.place)
        if self._was_waiting and not (waiting or behind):
            self._prompts.point_out_heroes()
        self._was_waiting = waiting or behind
        self._status.update(seconds, self._choices.seat)

    def _controls(self) -> Input:
        """The hero stands still while the keys belong to a menu or the chat."""
        return Input() if self._covered else self.player_input()

    def _open_choice(self) -> None:
        if self._choices.open_due(self._ending_due):
            self._ending_due = False

    def _explanation(self, ending: RunEnding) -> NoticeRoute:
        paid = [tr("You are paid for the run as it stood.")] * self.session.earns
        if ending.cause == "mismatch":
            return NoticeRoute(tr("The games fell out of step"), mismatch_lines(ending) + paid)
        failure, ticket, lines = self._client.failure, self._client.ticket, []
        if failure:
            lines = refusal_lines(self.run.content, failure, ticket.address, ticket.code)
        if failure and failure.cause == "lost" and not self._visit.host:
            paid.append(
                tr("If the others play on, Rejoin on the title screen gets your seat back.")
            )
        closed = failure and failure.cause == "closed"
        title = tr("The room has closed") if closed else tr("The room is lost")
        return NoticeRoute(title, lines + paid)
