"""The lobby's seats: who has each, with which hero, and whether they are ready."""

from functools import partial

from data.schema.fields import in_order
from game.online.rooms import Loadout, Member, RoomState
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.rooms.room_text import member_name
from game.ui.common.server.lists import NAME_STYLE, draw_row
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.tabs import adjacent_option
from game.ui.kit.widgets import Ui
from game.ui.room_visit import RoomVisit

TALLEST_ROW, GAP = 58, 4


class SeatList:
    """The leader adds, changes and removes bots here. A press on a person opens their menu."""

    def __init__(self, app: AppContext, visit: RoomVisit) -> None:
        self._app, self._client, self._chat = app, visit.client, visit.chat
        owns = app.profile.collection.owns
        self._heroes = [name for name in in_order(app.content.hero) if owns(f"hero.{name}")]

    def draw(self, ui: Ui, box: Box, state: RoomState) -> None:
        seats = state.settings.seats
        area = ui.section(box, tr("Players"))
        ui.text(f"{len(state.members)} / {seats}", area.row(-42, 28), theme.HUD, "right")
        height = min(TALLEST_ROW, (area.h + GAP) // seats - GAP)
        for seat in range(seats):
            row = area.row(seat * (height + GAP), height)
            if seat < len(state.members):
                self._draw_member(ui, row, seat, state)
            elif seat == len(state.members) and state.is_leader and not state.run:
                ui.button(row, tr("Add a bot"), partial(self.add_bots, state, 1), name="add a bot")
            else:
                ui.panel(row, theme.PANEL, theme.INK, 0.8)
                ui.text(tr("An open seat"), row, theme.SMALL.coloured(theme.STEEL), "centre")

    def add_bots(self, state: RoomState, count: int) -> None:
        """Each gets the hero that the fewest have."""
        taken = [member.loadout.hero for member in state.members]
        for _ in range(count):
            taken.append(min(self._heroes, key=taken.count))
            self._client.add_bot(Loadout(hero=taken[-1]))

    def _draw_member(self, ui: Ui, row: Box, seat: int, state: RoomState) -> None:
        member, colour = state.members[seat], theme.RIVALS[seat]
        manages_bot = member.bot and state.is_leader and not state.run
        if manages_bot:
            self._draw_bot_controls(ui, row, seat, member)
        elif member.bot or seat == state.you:
            ui.panel(row, theme.PANEL)
        else:
            draw_row(ui, FocusTarget(f"seat {seat}", row, partial(self._open_menu, seat, state)))
        ui.rect(row.inset(2).column(0, 6), colour)
        ui.picture(hero_sprite(self._app, member.loadout.hero), row.inset(2).column(10, 54))
        words = Box(row.x + 72, row.cy - 22, 250, 44)
        ui.text(member_name(member), words.row(0, 24), NAME_STYLE.coloured(colour))
        notes = [entry_of(self._app.content, f"hero.{member.loadout.hero}").name]
        notes += [tr("You")] * (seat == state.you) + [tr("Leader")] * (seat == state.leader)
        ui.text("  ·  ".join(notes), words.row(24, 20), theme.SMALL.sized(15))
        if not manages_bot:
            ui.tag(row.right - 10, row.cy, *_state_tag(member, state), anchor=1)

    def _draw_bot_controls(self, ui: Ui, row: Box, seat: int, bot: Member) -> None:
        """Left and right change its hero, and a press removes it."""
        name, remove = f"seat {seat}", partial(self._client.remove, seat)
        turn = partial(self._turn_bot, seat, bot)
        focused = draw_row(ui, FocusTarget(name, row, remove, turn))
        ui.focus.add(FocusTarget(name, row, partial(turn, 1), mouse_only=True))
        button = Box(row.right - 112, row.cy - 15, 104, 30)
        ui.focus.add(FocusTarget(name, button, remove, mouse_only=True))
        ui.panel(button, theme.GOLD if focused else theme.STEEL, theme.SLATE)
        ui.text(tr("Remove"), button, theme.LABEL.coloured(theme.WHITE), "centre")
        for step, x in ((-1, button.x - 48), (1, button.x - 24)):
            ui.shape("arrow", Box(x, row.cy - 7, step * 8, 14), theme.SILVER)
            area = Box.around(x + step * 4, row.cy, 32, row.h)
            ui.focus.add(FocusTarget(name, area, partial(turn, step), mouse_only=True))

    def _turn_bot(self, seat: int, bot: Member, step: int) -> None:
        hero = bot.loadout.hero if bot.loadout.hero in self._heroes else self._heroes[0]
        self._client.set_bot(seat, Loadout(hero=adjacent_option(self._heroes, hero, step)))

    def _open_menu(self, seat: int, state: RoomState) -> None:
        member = state.members[seat]
        remove = {tr("Remove from the room"): partial(self._remove, member)}
        extra = remove if state.is_leader and not state.run else {}
        self._chat.open_member_menu(member, extra)

    def _remove(self, member: Member) -> None:
        """The seats may have closed up while the menu was open."""
        state, who = self._client.state, (member.name, member.player)
        for seat, one in enumerate(state.members) if state else ():
            if state and seat != state.you and not one.bot and (one.name, one.player) == who:
                self._client.remove(seat)
                return


def _state_tag(member: Member, state: RoomState) -> tuple[str, theme.Colour]:
    if not member.connected:
        return tr("Dropped"), theme.DANGER
    if state.run:
        return (tr("Waiting"), theme.MIST) if member.finished else (tr("Playing"), theme.SKY)
    return (tr("Ready!"), theme.LIME) if member.ready else (tr("Choosing"), theme.MIST)
