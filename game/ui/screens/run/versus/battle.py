"""The player's own field in a versus match. It never pauses, and its choices have a time limit."""

import math

from components.choices import Answer
from components.config import Input
from components.events import Event, MenaceEarned, SendMade
from components.units import ticks
from game.online.rooms.room_match import RoomMatch
from game.profile.play.lessons import Lesson
from game.ui.common.rooms.entering import update_room_file
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount, format_ticks
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.routes.rooms import RoomMenuRoute, VersusStandingsRoute
from game.ui.routes.run import BattleRoute
from game.ui.screens.run.battle import END_DELAY, BattleScreen
from game.ui.screens.run.hud.message import BannerMessage
from game.ui.screens.run.hud.time_limit import URGENT_SECONDS, draw_time_limit
from game.ui.screens.run.hud.versus_names import player_name
from game.ui.screens.run.versus.rival_panels import RivalPanels
from game.ui.screens.run.versus.send_bar import SendBar

BOT_SHARE = 0.3
"""Of a frame's time, the most that the bots' fields may take."""
CATCH_UP_SECONDS = 0.05
"""Of each frame."""


class VersusBattleScreen(BattleScreen):
    def __init__(self, app: AppContext) -> None:
        assert app.room
        self._visit, match = app.room, RoomMatch(app.untranslated_content, app.room.client)
        self.match, self._field, run = match, match.own, match.own.run
        session = self._visit.session = app.profile.runs.begin_in_room(run, match.id)
        super().__init__(app, BattleRoute(run, lambda: run.config, session=session))
        self.versus_setup = match.setup
        self.rivals = RivalPanels(app, match)
        self.send_bar = SendBar(app, self.view, self.rivals)
        self.mode_hud.right_inset = self.rivals.width + 8
        self._rivals_in = set(match.rivals())
        self._covered = self._shows_choice = False
        if not self._visit.host:
            update_room_file(app, ticket=match.client.ticket, seated_at=app.profile.now)

    def update(self, seconds: float) -> None:
        self._play(seconds)
        self._open_choice()

    def update_covered(self, seconds: float) -> None:
        self._covered = True
        self._play(seconds)

    def tick(self) -> bool:
        if not self._field.may_step:
            return False
        pressed = Input() if self._covered else self.player_input()
        self.on_events(self._field.step(pressed._replace(send=self.send_bar.take_order())))
        if self.run.tick == ticks(self.content.rules.versus.overtime):
            detail = tr("The night now grows stronger by the clock")
            self.banners.banners.append(BannerMessage(tr("Overtime"), theme.DANGER, detail))
        return True

    def answer(self, answer: Answer) -> None:
        if self._field.is_live:
            self.on_events(self._field.answer(answer))

    def on_events(self, events: list[Event]) -> None:
        super().on_events(events)
        self.send_bar.on_events(events)
        self.banners.notes += filter(None, map(self._note_for, events))

    def lesson(self) -> Lesson | None:
        """Its prompt would cover the warnings of sends."""
        return None

    def resume(self) -> None:
        self._covered = self._shows_choice = False
        super().resume()

    def pause(self) -> None:
        self.app.audio.play_cue("pause")
        leaving = tr("You give up the match, and keep the time that you have survived.")
        self.app.router.push(RoomMenuRoute(self.run, self._field.give_up, leaving))

    def interrupt(self) -> None:
        """A match has no pause."""

    def on_close(self) -> None:
        """A player who has lost the room keeps their ticket, to rejoin with."""
        self.session.finish()
        self._visit.session = None
        if not (self._visit.host or self.match.lost):
            update_room_file(self.app, ticket=None)

    def finish(self) -> None:
        self.app.router.replace(VersusStandingsRoute(self.match, self.results_route()))
        self.app.audio.play_music("menu")

    def command(self, name: str) -> bool:
        if name == "hurry":
            self.rivals.next_target()
            return True
        return self.send_bar.command(name) or super().command(name)

    def draw_controls(self, ui: Ui) -> None:
        self.rivals.draw(ui)
        self.send_bar.draw(ui)
        super().draw_controls(ui)
        if status := self._status():
            box = Box.around(640, 200, 560, 44)
            with ui.see_through(box):
                ui.panel(box, theme.GOLD, theme.INK, 0.9)
                ui.text(status, box.inset(12, 0), theme.HEADING, "centre")

    def draw_over(self, ui: Ui) -> None:
        """Draws the time that is left for the open choice."""
        if self.run.choice and self._field.is_live:
            left = self._field.seconds_to_choose
            text = tr("{seconds} s left", seconds=math.ceil(left))
            draw_time_limit(ui, left, self._field.choice_limit, text)

    def _play(self, seconds: float) -> None:
        match, field, had = self.match, self._field, self._field.seconds_to_choose
        match.advance(seconds, seconds * BOT_SHARE)
        for events in match.catch_up(CATCH_UP_SECONDS):
            self.session.observe(events)
        self.send_bar.update(seconds)
        self._announce_rivals_out()
        if field.is_out:
            self._end(seconds)
        elif not self.run.choice:
            # An effect may slow the field, but the referee lets none run ahead of the clock.
            self.advance(seconds, 1 / max(self.view.stat("game_speed"), 1), self.tick)
        elif field.is_live and not field.seconds_to_choose:
            self._time_out()
        elif math.ceil(field.seconds_to_choose) < math.ceil(had) <= URGENT_SECONDS + 1:
            self.app.audio.play_cue("countdown")

    def _open_choice(self) -> None:
        if self._field.is_live and self.run.choice and not self._shows_choice:
            self._shows_choice = True
            super()._open_choice()

    def _time_out(self) -> None:
        self.answer(self._field.late_answer())
        if self._shows_choice:
            self.app.router.close_overlays()

    def _end(self, seconds: float) -> None:
        self.pay_out()
        self.animate(seconds)
        self._seconds_since_end += seconds
        if self._seconds_since_end >= END_DELAY or self._covered:
            self.finish()

    def _announce_rivals_out(self) -> None:
        for seat in sorted(self._rivals_in):
            if self.match.standings.fields[seat].state not in ("playing", "stood"):
                self._rivals_in.remove(seat)
                title = tr("{name} is out", name=player_name(self.match.setup, seat))
                self.banners.banners.append(BannerMessage(title, theme.RIVALS[seat]))
                self.app.audio.play_cue("rival_out")

    def _note_for(self, event: Event) -> BannerMessage | None:
        if type(event) is SendMade:
            send, target = self.content.send[event.order.send], event.order.target
            name = player_name(self.match.setup, target)
            text = tr("{send} to {name}", send=send.name, name=name)
            return BannerMessage(text, theme.RIVALS[target], icon=icon_of(send))
        if type(event) is MenaceEarned and event.by != "combo":
            text = tr("+{amount} menace", amount=format_amount(event.amount))
            return BannerMessage(text, theme.PINK)
        return None

    def _status(self) -> str:
        field, fields = self._field, self.match.standings.fields
        if field.is_out:
            return ""
        if field.catching_up:
            done = self.run.tick / max(fields[self.match.seat].tick, 1)
            return tr("Catching up: {done}", done=f"{done:.0%}")
        if field.waits_for_referee or self.match.client.reconnecting:
            return tr("Waiting for the room…")
        best = max(fields[seat].tick for seat in self.match.rivals())
        if self._rivals_in or best <= self.run.tick:
            return ""
        return tr("Survive past {time} to win", time=format_ticks(best))
