"""What a room adds to the HUD: who is playing, who is waited for, and the time that is left."""

import math
from collections.abc import Sequence

from game.online.rooms import LockstepRun, Member, RoomClient
from game.ui.common.rooms.room_text import member_name
from game.ui.common.seat_widgets import draw_badge
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import BLEED, Box
from game.ui.kit.widgets import Ui
from game.ui.screens.run.hud.time_limit import URGENT_SECONDS, draw_time_limit

ROSTER_ROW, NOTICE = Box(8, 64, 264, 21), Box(380, 120, 520, 92)
WAIT_SHOWN_AFTER = 0.5
"""A bot's answer, or the player's own, is back by then."""
_NAME_STYLE = theme.TextStyle("bold", 15, theme.WHITE, outline=True)


class RoomStatus:
    def __init__(
        self, app: AppContext, client: RoomClient, members: Sequence[Member], lockstep: LockstepRun
    ) -> None:
        self._app, self._client, self._lockstep = app, client, lockstep
        self._members = members
        self._own = client.state.you if client.state else 0
        self._waited = self._left = self._limit = 0.0
        self._is_shown = False

    def update(self, seconds: float, shown: int | None) -> None:
        """`shown` is the seat whose choice is on this player's screen, if any."""
        state, lockstep = self._client.state, self._lockstep
        if state and state.run and len(state.members) == len(self._members):
            self._members = state.members
        self._waited = self._waited + seconds if lockstep.run.choice else 0
        self._is_shown = shown is not None
        left = lockstep.seconds_left(self._own if shown is None else shown) or 0
        if 0 < math.ceil(left) < math.ceil(self._left) <= URGENT_SECONDS + 1:
            self._app.audio.play_cue("countdown")
        self._left, self._limit = left, max(left, self._limit) if left else 0

    def draw(self, ui: Ui, lower_by: int) -> None:
        """`lower_by` is the height of what else is under the left of the top bar."""
        lockstep, bot_plays = self._lockstep, not self._members[self._own].playing
        if self._client.reconnecting:
            text = tr("Trying again. A bot holds your hero meanwhile.")
            self._draw_notice(ui, tr("The connection broke"), text, theme.DANGER)
        elif lockstep.catching_up and bot_plays:
            ui.rect(BLEED, theme.INK, 0.6)
            text = tr("A bot holds your hero meanwhile.")
            self._draw_notice(ui, tr("Catching up…"), text, theme.SKY)
            ui.bar(NOTICE.row(NOTICE.h + 6, 16), lockstep.progress, theme.SKY)
        elif lockstep.catching_up:
            ui.tag(NOTICE.cx, NOTICE.y - 40, tr("Catching up…"), theme.SKY)
        elif self._waited > WAIT_SHOWN_AFTER:
            self._draw_wait(ui)
        self._draw_roster(ui, ROSTER_ROW.shifted(0, lower_by))

    def draw_time_limit(self, ui: Ui) -> None:
        """Draws a bar along the top of the screen, while the player has a choice to make."""
        if not self._left:
            return
        text = tr("A choice waits for you: {seconds} s left", seconds=math.ceil(self._left))
        if self._is_shown:
            text = tr("{seconds} s left", seconds=math.ceil(self._left))
        draw_time_limit(ui, self._left, self._limit, text)

    def _draw_wait(self, ui: Ui) -> None:
        left = {
            seat: seconds
            for seat, member in enumerate(self._members)
            if seat != self._own and not member.bot
            if (seconds := self._lockstep.seconds_left(seat)) is not None
        }
        if left:
            names = ", ".join(self._members[seat].name for seat in left)
            text = tr("Play goes on in {seconds} s at most.", seconds=math.ceil(max(left.values())))
            self._draw_notice(ui, tr("Waiting for {names}", names=names), text, theme.GOLD)

    def _draw_notice(self, ui: Ui, title: str, text: str, colour: theme.Colour) -> None:
        ui.panel(NOTICE, colour, theme.INK, 0.92)
        area = NOTICE.inset(14, 8)
        ui.text(title, area.row(0, 46), theme.HEADING.coloured(colour), "centre", wrap=True)
        ui.text(text, area.row(46, 28), theme.BODY.sized(17), "centre")

    def _draw_roster(self, ui: Ui, row: Box) -> None:
        for seat, member in enumerate(self._members):
            with ui.see_through(row):
                draw_badge(ui, row.x + 10, row.cy, seat, 1)
                name = tr("You") if seat == self._own else member_name(member)
                used = ui.text(name, row.column(26), _NAME_STYLE.coloured(theme.SEATS[seat]))
                if seat != self._own and (absence := _absence(member)):
                    ui.tag(row.x + used + 34, row.cy, absence, theme.ORANGE, anchor=0)
            row = row.shifted(0, row.h)
        with ui.see_through(row):
            used = ui.keycap(row.x, row.cy, "chat", 20, anchor=0)
            ui.text(tr("Chat"), row.column(used + 6), _NAME_STYLE)


def _absence(member: Member) -> str:
    if member.bot or member.playing:
        return ""
    if member.finished:
        return tr("Left: a bot plays")
    return tr("Catching up: a bot plays") if member.connected else tr("Dropped: a bot plays")
