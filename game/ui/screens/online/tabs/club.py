"""The player's club: its chat, its boards, its goal and its members."""

from functools import partial

from game.online import MAX_TEXT_LENGTH, protocol
from game.ui.common.board_tabs import board_tabs
from game.ui.common.code_prompts import prompt_for_server_code
from game.ui.common.server.lists import NAME_STYLE, draw_empty_message, draw_row
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import phrase, tr
from game.ui.input.text_field import TextField
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.dialogs import QuestionRoute, ServerPromptRoute
from game.ui.screens.online.tabs.base import OnlineTab
from game.ui.screens.online.tabs.board_panel import ServerBoardPanel, board_names
from game.ui.screens.online.tabs.club_chat import ClubChat
from game.ui.screens.online.tabs.club_goal import draw_club_goal

CHAT = "club chat"
"""The first tab. No board's id has a space."""
GOAL_HEIGHT = 170


class ClubTab(OnlineTab):
    label, icon = phrase("Club"), icons.BANNER

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.chat = ClubChat(app)
        self.poll: PolledRequest[protocol.ClubInfo] = self.chat.club
        self.board_panel: ServerBoardPanel | None = None
        self._members = Paginator("members", 5, gap=4)

    def update(self, seconds: float) -> None:
        if self.board_panel and self.poll.value:
            self.board_panel.poll.update(seconds)
        self.chat.update(seconds)
        self.request.update()

    def draw_content(self, ui: Ui, box: Box) -> None:
        if not (club := self.poll.value):
            area = ui.section(box, tr("Club"))
            if self.poll.cause == "no_club":
                self._draw_no_club(ui, area)
            else:
                self.draw_loading(ui, area)
            return
        ui.panel(table := box.column(0, 820), theme.SLATE, theme.NIGHT, 0.96)
        area, labels = table.inset(18, 0), {CHAT: tr("Chat"), **board_names(self.app)}
        shown = self.board_panel.board if self.board_panel else CHAT
        board_tabs(ui, area.row(14, 36), "board", self.content, labels, shown, self._show)
        area = area.row(62, box.h - 74)
        if self.board_panel:
            self.board_panel.draw(ui, area)
        else:
            self.chat.draw(ui, area)
        side = box.column(832)
        if club.goal:
            draw_club_goal(ui, self.app, side.row(0, GOAL_HEIGHT), club.goal, self.me)
            side = side.row(GOAL_HEIGHT + 12, side.h - GOAL_HEIGHT - 12)
        self._draw_members(ui, ui.section(side, club.name), club)

    def _show(self, board: str) -> None:
        self.board_panel = None if board == CHAT else ServerBoardPanel(self, board, "club")

    def _draw_no_club(self, ui: Ui, area: Box) -> None:
        ui.picture(self.icon, Box.around(area.cx, area.y + 100, 110, 110))
        text = tr("Gather a few players round a chat, a weekly goal and boards of their own.")
        draw_empty_message(ui, area, tr("You are not in a club."), text)
        join, found = area.row(area.h / 2 + 50, 50).spread(2, 280, 20)
        ui.button(join, tr("Join a club"), self._join, main=True)
        ui.button(found, tr("Found a club"), self._create_club)

    def _draw_members(self, ui: Ui, area: Box, club: protocol.ClubInfo) -> None:
        self.draw_code(ui, area.row(2, 38), club.code)
        shares = club.goal.shares if club.goal else {}
        members = sorted(club.members, key=lambda member: -shares.get(member.id, 0))
        for row, member in self._members.cells(ui, area.row(50, area.h - 92), members):
            menu = None if member.id == self.me else partial(self._open_member, member, club)
            draw_row(ui, FocusTarget(f"member {member.id}", row, menu))
            colour = theme.LIME if member.id == self.me else theme.CREAM
            name, style = row.column(12, row.w - 160), NAME_STYLE.sized(17).coloured(colour)
            width = ui.text(member.name, name, style)
            if member.id == club.owner:
                style = theme.LABEL.sized(14).coloured(theme.GOLD)
                ui.text(tr("Owner"), row.column(round(width) + 20, 60), style)
            share = f"+{format_amount(shares[member.id])}" if member.id in shares else ""
            ui.text(share, row.column(-84, 74), theme.LABEL, "right")
        last = area.row(area.h - 36, 36)
        ui.text(tr("Members: {count}", count=len(members)), last.column(0, 130), theme.LABEL)
        ui.button(last.column(140), tr("Leave the club"), partial(self._leave, club))

    def _open_member(self, member: protocol.PlayerInfo, club: protocol.ClubInfo) -> None:
        owners = {tr("Remove"): partial(self._remove_member, member)}
        self.chat.open_player_menu(member.id, member.name, owners if club.owner == self.me else {})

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
