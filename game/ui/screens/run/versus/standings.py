"""Every field of a match side by side: live while it goes on, and then as its result."""

from dataclasses import replace
from functools import partial

from game.online.api import ratings
from game.ui.common.rooms.entering import confirm_closing
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount, format_ticks
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.routes.rooms import LobbyRoute, VersusStandingsRoute, VersusWatchRoute
from game.ui.screen import Screen
from game.ui.screens.run.hud.versus_names import player_name
from game.ui.screens.run.versus.mini_field import ASPECT, draw_gauges, draw_mini_field

CARDS, BUTTONS = Box(24, 112, 1232, 526), Box(0, 658, 1280, 46)
GAP, WIDEST_CARD, CARD_TEXT = 12, 560, 112
BOT_SHARE = 0.6
VERDICT_SECONDS = 3
"""Between askings for the server's verdict."""


class VersusStandingsScreen(Screen):
    delays_input = True

    def __init__(self, app: AppContext, route: VersusStandingsRoute) -> None:
        super().__init__(app)
        self.match, self._results, self.shown_run = route.match, route.results, route.results.run
        ask = partial(ratings.match, app.online, self.match.id)
        self._verdict, self._was_finished = PolledRequest(ask, VERDICT_SECONDS), False

    def update(self, seconds: float) -> None:
        match, verdict = self.match, self._verdict.value
        match.advance(seconds, seconds * BOT_SHARE)
        if match.is_finished and not self._was_finished:
            self._was_finished, self.focus.name = True, "lobby"
            self.restart_input_delay()
            if self._has_won():
                self.app.audio.play_cue("unlock")
        awaited = not verdict or verdict.status == "pending"
        if match.standings.over and match.standings.rated and awaited:
            self._verdict.update(seconds)

    def update_covered(self, seconds: float) -> None:
        self.update(seconds)

    def draw(self, ui: Ui) -> None:
        match = self.match
        title, colour = self._title()
        ui.heading(title, self._subtitle(), colour, y=42)
        seats = list(range(len(match.setup.contestants)))
        if match.standings.over:
            seats.sort(key=match.standings.place)
        for box, seat in zip(_card_boxes(len(seats)), seats, strict=True):
            self._draw_card(ui, box, seat)
        lobby, own, menu = BUTTONS.spread(3, 300, 20)
        label = tr("Rematch") if match.is_finished else tr("Leave the match")
        press = None if match.client.failure else self._to_lobby
        ui.button(lobby, label, press, main=match.is_finished, name="lobby")
        ui.button(own, tr("Your run and rewards"), self._to_results, name="results")
        ui.button(menu, tr("Main menu"), self._ask_to_quit, name="menu")

    def _has_won(self) -> bool:
        standings = self.match.standings
        return standings.over and all(standings.place(seat) > 1 for seat in self.match.rivals())

    def _title(self) -> tuple[str, theme.Colour]:
        standings, place = self.match.standings, self.match.standings.place(self.match.seat)
        if self.match.lost:
            return tr("NO RESULT"), theme.MIST
        if not standings.over:
            return tr("YOU ARE OUT"), theme.DANGER
        if self._has_won():
            return tr("VICTORY"), theme.GOLD
        if place == 1:
            return tr("A DRAW"), theme.CREAM
        count = len(standings.fields)
        return tr("PLACE {place} OF {count}", place=place, count=count), theme.SILVER

    def _subtitle(self) -> str:
        standings, verdict = self.match.standings, self._verdict.value
        if self.match.lost:
            return tr("The room was lost. You are paid for your run as it stood.")
        if not standings.over:
            return tr("The match goes on. Choose a field to watch it.")
        if not standings.rated:
            return tr("The longest time survived wins. This match was unrated.")
        if not verdict or verdict.status == "pending":
            return tr("The server is checking every field before ratings move…")
        if verdict.status == "void":
            return tr("The server could not confirm this result, so no rating moves.")
        return tr("The server has confirmed this result.")

    def _draw_card(self, ui: Ui, box: Box, seat: int) -> None:
        match, colour = self.match, theme.RIVALS[seat]
        standing, focused = match.standings.fields[seat], False
        if match.is_playing(seat) and seat != match.seat and not match.is_finished:
            watch = partial(self.app.router.suspend_for, VersusWatchRoute(match, seat))
            focused = ui.focus.add(FocusTarget(f"field {seat}", box, watch))
        won = match.standings.over and match.standings.place(seat) == 1
        if focused or won:
            ui.shape("glow", box.inset(-70), colour, 0.5, light=True)
        ui.panel(box, theme.WHITE if focused else colour, theme.NIGHT, 0.97)
        inner = box.inset(10, 0)
        self._draw_header(ui, box.inset(2).row(0, 36), seat)
        field = inner.row(42, box.h - CARD_TEXT)
        draw_mini_field(ui, self.app, field, match, seat)
        if focused:
            ui.tag(field.right - 6, field.y + 18, tr("Watch"), theme.GOLD, anchor=1)
        below = Box(inner.x, field.bottom, inner.w, 70)
        if glimpse := standing.glimpse:
            draw_gauges(ui, below.row(3, 5), glimpse)
            reached = tr(
                "Wave {wave}, level {level}, {kills} kills",
                wave=glimpse.wave,
                level=glimpse.level,
                kills=format_amount(glimpse.kills),
            )
            ui.text(reached, below.row(14, 24), theme.SMALL.coloured(theme.SILVER))
        sent, received = match.sends_by(seat), match.sends_to(seat)
        line, used = below.row(38, 24), self._draw_rating(ui, below.row(38, 24), seat)
        traffic = tr("Sent {sent}, received {received}", sent=sent, received=received)
        ui.text(traffic, line.column(0, line.w - used - 6), theme.SMALL)

    def _draw_header(self, ui: Ui, header: Box, seat: int) -> None:
        standings, colour = self.match.standings, theme.RIVALS[seat]
        ui.shape("fade_right", header, colour, 0.3)
        line = header.inset(8, 0)
        used = ui.text(format_ticks(standings.fields[seat].tick), line, theme.HUD_LARGE, "right")
        if standings.over:
            ui.text(str(standings.place(seat)), line, theme.HUD_LARGE.coloured(colour))
            line = line.column(24)
        name = tr("You") if seat == self.match.seat else player_name(self.match.setup, seat)
        ui.text(name, line.column(0, line.w - used - 8), theme.HEADING.sized(20).coloured(colour))

    def _draw_rating(self, ui: Ui, line: Box, seat: int) -> float:
        """Returns the width that it took."""
        verdict = self._verdict.value
        for one in verdict.seats if verdict else ():
            if one.seat == seat and one.change is not None:
                colour = theme.LIME if one.change >= 0 else theme.DANGER
                words = (f"{one.rating} ", theme.WHITE), (f"{one.change:+}", colour)
                return ui.text(words, line, theme.HUD, "right")
        return 0

    def _to_lobby(self) -> None:
        self.match.leave()
        self.app.router.replace(LobbyRoute())

    def _to_results(self) -> None:
        self.match.leave()
        again = None if self.match.client.failure else self._to_lobby
        self.app.router.replace(replace(self._results, play_again=again))

    def _ask_to_quit(self) -> None:
        room = self.app.room
        if room and room.host and not (room.private or self.match.is_finished):
            confirm_closing(self.app, self._to_title)
        else:
            self._to_title()

    def _to_title(self) -> None:
        self.match.leave()
        self.app.to_title()


def _card_boxes(count: int) -> list[Box]:
    rows = 1 if count <= 3 else 2
    columns = -(-count // rows)
    width = min((CARDS.w + GAP) // columns - GAP, WIDEST_CARD)
    height = min(round((width - 20) / ASPECT) + CARD_TEXT, (CARDS.h + GAP) // rows - GAP)
    width = round((height - CARD_TEXT) * ASPECT) + 20
    top = (CARDS.h + GAP - rows * (height + GAP)) // 2
    return [
        box
        for row in range(rows)
        for box in CARDS.row(top + row * (height + GAP), height).spread(
            min(columns, count - row * columns), width, GAP
        )
    ]
