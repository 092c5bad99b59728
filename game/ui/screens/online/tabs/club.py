"""The player's club: its wall, its boards and its members."""

from functools import partial

from game.online import MAX_TEXT_LENGTH, protocol
from game.ui.common.code_prompts import ask_code
from game.ui.common.server.lists import NAME, draw_nothing, draw_row
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_date
from game.ui.i18n.language import phrase, tr
from game.ui.input.text_field import TextField
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.tabs import tabs
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes import QuestionRoute, ServerPromptRoute
from game.ui.screens.online.tabs.base import OnlineTab
from game.ui.screens.online.tabs.board_panel import ServerBoardPanel, board_names

WALL = "the wall"
"""No board has this id."""
_MESSAGE = theme.BODY.sized(17)


class ClubTab(OnlineTab):
    label, icon = phrase("Club"), icons.BANNER

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.feed: PolledRequest[protocol.ClubInfo] = PolledRequest(self.online.club)
        self.ladder: ServerBoardPanel | None = None
        self._messages, self._members = Paginator("messages", 5), Paginator("members", 6, gap=4)

    def update(self, seconds: float) -> None:
        if self.ladder and self.feed.value:
            self.ladder.feed.update(seconds)
        super().update(seconds)

    def fill(self, ui: Ui, box: Box) -> None:
        if not (club := self.feed.value):
            room = ui.section(box, tr("Club"))
            self._outside(ui, room) if self.feed.cause == "no_club" else self.draw_wait(ui, room)
            return
        ui.panel(table := box.column(0, 820), theme.SLATE, theme.NIGHT, 0.96)
        room, labels = table.inset(18, 0), {WALL: tr("Wall"), **board_names(self.app)}
        shown = self.ladder.board if self.ladder else WALL
        tabs(ui, room.row(14, 36), "board", labels, shown, self._show)
        room = room.row(62, box.h - 74)
        self.ladder.draw(ui, room) if self.ladder else self._wall(ui, room, club)
        side = ui.section(box.column(832), club.name)
        self.draw_code(ui, side.row(2, 110), club.code)
        ui.text(tr("Members: {count}", count=len(club.members)), side.row(122, 22), theme.LABEL)
        for row, member in self._members.cells(ui, side.row(148, side.h - 194), club.members):
            self._member(ui, row, member, club)
        ui.button(side.row(side.h - 42, 42), tr("Leave the club"), partial(self._leave, club))

    def _show(self, board: str) -> None:
        self.ladder = None if board == WALL else ServerBoardPanel(self, board, "club")

    def _outside(self, ui: Ui, room: Box) -> None:
        ui.picture(self.icon, Box.around(room.cx, room.y + 100, 110, 110))
        words = tr("Gather a few players round boards and a wall of their own.")
        draw_nothing(ui, room, tr("You are not in a club."), words)
        join, found = room.row(room.h / 2 + 50, 50).spread(2, 280, 20)
        ui.button(join, tr("Join a club"), self._join, main=True)
        ui.button(found, tr("Found a club"), self._found)

    def _wall(self, ui: Ui, room: Box, club: protocol.ClubInfo) -> None:
        if not club.wall:
            draw_nothing(ui, room, tr("Nothing is written on the wall yet."))
        for row, message in self._messages.cells(ui, room.row(0, room.h - 20), club.wall):
            words, author = row.inset(14, 0).row(32, row.h - 34), message.author
            cut = ui.measure(message.text, _MESSAGE, words.w).height > words.h
            tip = partial(Tooltip, author.name, message.text) if cut else None
            own = self.me in (club.owner, author.id)
            remove = partial(self._erase, message) if own else None
            focused = draw_row(ui, FocusTarget(f"message {message.id}", row, remove, tip=tip))
            head = row.inset(14, 0).row(5, 26)
            colour = theme.GOLD if author.id == club.owner else theme.CREAM
            taken = ui.text(author.name, head.column(0, 440), NAME.sized(17).coloured(colour))
            ui.text(
                format_date(message.posted),
                head.column(round(taken) + 16, 140),
                theme.SMALL.sized(14),
            )
            style = theme.LABEL.coloured(theme.GOLD if focused else theme.STEEL)
            ui.text(tr("Remove") if own else "", head.column(-100), style, "right")
            ui.text(message.text, words, _MESSAGE, wrap=True)
        ui.button(room.row(room.h - 42, 42).column(-260), tr("Write"), self._write, main=True)

    def _member(
        self, ui: Ui, row: Box, member: protocol.PlayerInfo, club: protocol.ClubInfo
    ) -> None:
        note, colour = tr("Owner") if member.id == club.owner else "", theme.GOLD
        if club.owner == self.me != member.id:
            target = FocusTarget(f"member {member.id}", row, partial(self._expel, member))
            note, colour = tr("Remove"), theme.GOLD if draw_row(ui, target) else theme.STEEL
        else:
            ui.panel(row, theme.PANEL)
        ui.text(member.name, row.column(12, row.w - 104), NAME.sized(17))
        ui.text(note, row.column(-88, 76), theme.LABEL.coloured(colour), "right")

    def _join(self) -> None:
        words = tr("Type or paste the code from a member's Club tab.")
        ask_code(self.app, tr("Join a club"), words, self.online.join_club, self.feed.put)

    def _found(self) -> None:
        words, field = tr("What is it called?"), TextField(MAX_TEXT_LENGTH["name"])
        found = self.online.found_club
        self.app.router.push(
            ServerPromptRoute(tr("Found a club"), words, field, found, self.feed.put)
        )

    def _write(self) -> None:
        words, field = tr("Every member can read it."), TextField(MAX_TEXT_LENGTH["message"])
        self.app.router.push(
            ServerPromptRoute(tr("Write"), words, field, self.online.post, self._posted)
        )

    def _posted(self, club: protocol.ClubInfo) -> None:
        self.feed.put(club)
        self._messages = Paginator("messages", 5)

    def _erase(self, message: protocol.ClubMessage) -> None:
        words, erase = f"{message.author.name}\n{message.text}", self.online.remove_message
        self.confirm(tr("Remove this message?"), words, tr("Remove"), erase, message.id)

    def _expel(self, member: protocol.PlayerInfo) -> None:
        words = tr("{name} cannot come back, and the club gets a new code.", name=member.name)
        expel = self.online.remove_member
        self.confirm(tr("Remove this member?"), words, tr("Remove"), expel, member.id)

    def _leave(self, club: protocol.ClubInfo) -> None:
        words = tr("You will need its code to come back.")
        if club.owner == self.me:
            words = tr("It passes to its oldest member. If there is none, it ends.")
        leave = partial(self.errand.start, self.online.leave_club, self._left)
        self.app.router.push(QuestionRoute(tr("Leave the club?"), words, tr("Leave"), leave))

    def _left(self, _: protocol.Acknowledgement) -> None:
        self.feed.put(None, "no_club")
        self.ladder = None
