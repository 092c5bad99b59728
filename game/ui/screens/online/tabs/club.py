"""The player's club: its wall, its boards and its members."""

from functools import partial

from game.online import MAX_TEXT_LENGTH, protocol
from game.ui.common.board_tabs import board_tabs
from game.ui.common.code_prompts import prompt_for_server_code
from game.ui.common.server.lists import NAME_STYLE, draw_empty_message, draw_row
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_date
from game.ui.i18n.language import phrase, tr
from game.ui.input.text_field import TextField
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes import QuestionRoute, ServerPromptRoute
from game.ui.screens.online.tabs.base import OnlineTab
from game.ui.screens.online.tabs.board_panel import ServerBoardPanel, board_names

WALL = "the wall"
"""The message wall's key among the boards' tabs. No board can have it as an id."""
_MESSAGE_STYLE = theme.BODY.sized(17)


class ClubTab(OnlineTab):
    label, icon = phrase("Club"), icons.BANNER

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.poll: PolledRequest[protocol.ClubInfo] = PolledRequest(self.online.club)
        self.board_panel: ServerBoardPanel | None = None
        self._messages, self._members = Paginator("messages", 5), Paginator("members", 6, gap=4)

    def update(self, seconds: float) -> None:
        if self.board_panel and self.poll.value:
            self.board_panel.poll.update(seconds)
        super().update(seconds)

    def draw_content(self, ui: Ui, box: Box) -> None:
        if not (club := self.poll.value):
            area = ui.section(box, tr("Club"))
            self._draw_no_club(ui, area) if self.poll.cause == "no_club" else self.draw_loading(
                ui, area
            )
            return
        ui.panel(table := box.column(0, 820), theme.SLATE, theme.NIGHT, 0.96)
        area, labels = table.inset(18, 0), {WALL: tr("Wall"), **board_names(self.app)}
        shown = self.board_panel.board if self.board_panel else WALL
        board_tabs(ui, area.row(14, 36), "board", self.content, labels, shown, self._show)
        area = area.row(62, box.h - 74)
        self.board_panel.draw(ui, area) if self.board_panel else self._draw_wall(ui, area, club)
        side = ui.section(box.column(832), club.name)
        self.draw_code(ui, side.row(2, 110), club.code)
        ui.text(tr("Members: {count}", count=len(club.members)), side.row(122, 22), theme.LABEL)
        for row, member in self._members.cells(ui, side.row(148, side.h - 194), club.members):
            self._draw_member(ui, row, member, club)
        ui.button(side.row(side.h - 42, 42), tr("Leave the club"), partial(self._leave, club))

    def _show(self, board: str) -> None:
        self.board_panel = None if board == WALL else ServerBoardPanel(self, board, "club")

    def _draw_no_club(self, ui: Ui, area: Box) -> None:
        ui.picture(self.icon, Box.around(area.cx, area.y + 100, 110, 110))
        text = tr("Gather a few players round boards and a wall of their own.")
        draw_empty_message(ui, area, tr("You are not in a club."), text)
        join, found = area.row(area.h / 2 + 50, 50).spread(2, 280, 20)
        ui.button(join, tr("Join a club"), self._join, main=True)
        ui.button(found, tr("Found a club"), self._create_club)

    def _draw_wall(self, ui: Ui, area: Box, club: protocol.ClubInfo) -> None:
        if not club.wall:
            draw_empty_message(ui, area, tr("Nothing is written on the wall yet."))
        for row, message in self._messages.cells(ui, area.row(0, area.h - 20), club.wall):
            text_box, author = row.inset(14, 0).row(32, row.h - 34), message.author
            cut = ui.measure(message.text, _MESSAGE_STYLE, text_box.w).height > text_box.h
            tooltip = partial(Tooltip, author.name, message.text) if cut else None
            own = self.me in (club.owner, author.id)
            remove = partial(self._remove_message, message) if own else None
            focused = draw_row(ui, FocusTarget(f"message {message.id}", row, remove, tip=tooltip))
            head = row.inset(14, 0).row(5, 26)
            colour = theme.GOLD if author.id == club.owner else theme.CREAM
            used_width = ui.text(
                author.name, head.column(0, 440), NAME_STYLE.sized(17).coloured(colour)
            )
            ui.text(
                format_date(message.posted),
                head.column(round(used_width) + 16, 140),
                theme.SMALL.sized(14),
            )
            style = theme.LABEL.coloured(theme.GOLD if focused else theme.STEEL)
            ui.text(tr("Remove") if own else "", head.column(-100), style, "right")
            ui.text(message.text, text_box, _MESSAGE_STYLE, wrap=True)
        ui.button(area.row(area.h - 42, 42).column(-260), tr("Write"), self._write, main=True)

    def _draw_member(
        self, ui: Ui, row: Box, member: protocol.PlayerInfo, club: protocol.ClubInfo
    ) -> None:
        note, colour = tr("Owner") if member.id == club.owner else "", theme.GOLD
        if club.owner == self.me != member.id:
            target = FocusTarget(f"member {member.id}", row, partial(self._remove_member, member))
            note, colour = tr("Remove"), theme.GOLD if draw_row(ui, target) else theme.STEEL
        else:
            ui.panel(row, theme.PANEL)
        ui.text(member.name, row.column(12, row.w - 104), NAME_STYLE.sized(17))
        ui.text(note, row.column(-88, 76), theme.LABEL.coloured(colour), "right")

    def _join(self) -> None:
        text = tr("Type or paste the code from a member's Club tab.")
        prompt_for_server_code(
            self.app, tr("Join a club"), text, self.online.join_club, self.poll.put
        )

    def _create_club(self) -> None:
        text, field = tr("What is it called?"), TextField(MAX_TEXT_LENGTH["name"])
        found = self.online.found_club
        self.app.router.push(
            ServerPromptRoute(tr("Found a club"), text, field, found, self.poll.put)
        )

    def _write(self) -> None:
        text, field = tr("Every member can read it."), TextField(MAX_TEXT_LENGTH["message"])
        self.app.router.push(
            ServerPromptRoute(tr("Write"), text, field, self.online.post, self._on_posted)
        )

    def _on_posted(self, club: protocol.ClubInfo) -> None:
        self.poll.put(club)
        self._messages = Paginator("messages", 5)

    def _remove_message(self, message: protocol.ClubMessage) -> None:
        text, remove_message = f"{message.author.name}\n{message.text}", self.online.remove_message
        self.confirm(tr("Remove this message?"), text, tr("Remove"), remove_message, message.id)

    def _remove_member(self, member: protocol.PlayerInfo) -> None:
        text = tr("{name} cannot come back, and the club gets a new code.", name=member.name)
        remove = self.online.remove_member
        self.confirm(tr("Remove this member?"), text, tr("Remove"), remove, member.id)

    def _leave(self, club: protocol.ClubInfo) -> None:
        text = tr("You will need its code to come back.")
        if club.owner == self.me:
            text = tr("It passes to its oldest member. If there is none, it ends.")
        leave = partial(self.request.start, self.online.leave_club, self._on_left)
        self.app.router.push(QuestionRoute(tr("Leave the club?"), text, tr("Leave"), leave))

    def _on_left(self, _: protocol.Acknowledgement) -> None:
        self.poll.put(None, "no_club")
        self.board_panel = None
